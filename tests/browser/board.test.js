import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { EXAMPLE, HOSTS } from "./hosts.js";
import { PHONE, board, onBothHosts, program } from "./player.js";

const SOLUTION = program(EXAMPLE, "solve");
const OTHER = program("", "generate", "--seed", "1");
const X_WING = readFileSync("../../puzzles/gr23xwing", "utf8");
const AMBIGUOUS = SOLUTION.replace(/[12]/g, ".");
const TYPO =
  "890070010620003050004000000060040200000085430000100000002700500900200800500400000";
const SIZE = 9;
const nameOf = (index) =>
  `r${Math.floor(index / SIZE) + 1}c${(index % SIZE) + 1}`;
const indexOf = (name) => SIZE * (Number(name[1]) - 1) + Number(name[3]) - 1;

await onBothHosts((kind, check, address) => {
  describe(`${kind}: hints and moves`, () => {
    check(
      "a hint is applied, and stays until it has been carried out by hand",
      null,
      async (player) => {
        await player.paste(X_WING);
        await player.control("hint", "hint", "hint");
        const heading = await player.text("#panels h3");
        const [, digit, cells] = /Remove (\d) from (.*)\./.exec(
          await player.text("#panels"),
        );
        const victims = cells.match(/r\dc\d/g);
        await player.control("apply");
        assert.notEqual(await player.text("#panels h3"), heading);
        await player.control("undo");
        assert.ok(victims.length > 2);
        for (const victim of victims) {
          assert.equal(await player.text("#panels h3"), heading);
          await player.click(victim, Number(digit), "right");
        }
        assert.notEqual(await player.text("#panels h3"), heading);
        await player.control("apply");
        assert.equal(await player.count(".supplied text"), 1);
        assert.equal(await player.text("#panels"), "");
      },
    );

    check(
      "without candidates, a held digit and links show some, and a removal leaves a trace",
      EXAMPLE,
      async (player) => {
        await player.settled(player.page.keyboard.down("7"));
        assert.deepEqual(
          new Set(
            await player.page
              .locator("#picture .candidate text")
              .allTextContents(),
          ),
          new Set(["7"]),
        );
        await player.settled(player.page.keyboard.up("7"));
        assert.equal(await player.count(".candidate text"), 0);
        await player.press("l");
        assert.ok((await player.count(".strong path")) > 10);
        await player.click("r1c1", 7, "right");
        await player.press("l");
        assert.equal(await player.count(".gone text"), 1);
        await player.click("r1c1", 7, "right");
        assert.equal(await player.count(".gone text"), 0);
      },
    );

    check(
      "a pattern's sets show their digits without candidates",
      EXAMPLE,
      async (player) => {
        await player.control("patterns");
        await player.settled(
          player.page.click('#groups button:has-text("ALS-XZ")'),
        );
        const cells = new Set(
          (await player.text("#panels p")).match(/r\dc\d/g),
        );
        const shown = await Promise.all([...cells].map(player.shows));
        await player.press("c");
        assert.ok(cells.size > 1);
        assert.deepEqual(
          shown,
          await Promise.all([...cells].map(player.shows)),
        );
      },
    );

    check(
      "only what is shown can be hit, and selecting a cell places nothing",
      EXAMPLE,
      async (player) => {
        await player.control("guard", "candidates");
        await player.click("r3c2", 5);
        assert.equal(await player.shows("r3c2"), "5 7 8");
        await player.control("filtering");
        await player.settled(player.page.click('#pad [value="7"]'));
        await player.click("r3c2", 5);
        await player.click("r3c2", 8, "right");
        await player.control("filtering", "solution");
        await player.click("r3c2", 5);
        await player.click("r3c2", 8, "right");
        await player.control("solution");
        assert.equal(await player.shows("r3c2"), "5 7 8");
        await player.click("r3c2", 5);
        assert.equal(await player.shows("r3c2"), "5");
      },
    );

    check(
      "a picture that is changed in place is the same as one drawn afresh",
      EXAMPLE,
      async (player) => {
        const fresh = await board(address, EXAMPLE);
        const shapes = async ({ page }) =>
          (await page.innerHTML("#picture")).replaceAll("\n", "");
        const commands =
          "candidates hint hint hint apply undo dismiss links logic undo";
        let before = await shapes(player);
        let changes = 0;
        for (const command of commands.split(" ")) {
          await fresh.page.$eval("#picture", (picture) =>
            picture.replaceChildren(),
          );
          await fresh.control(command);
          await player.control(command);
          const after = await shapes(player);
          assert.equal(after, await shapes(fresh), command);
          if (after !== before) changes++;
          before = after;
        }
        assert.ok(changes > 5);
        await fresh.page.context().close();
      },
    );

    check(
      "removals outlast a digit that is erased, a reload, and Delete among the givens",
      EXAMPLE,
      async (player) => {
        await player.control("guard", "candidates");
        await player.click("r1c1", 7, "right");
        await player.click("r3c2", 8, "right");
        await player.click("r3c2");
        await player.press("7");
        await player.settled(player.page.reload());
        await player.click("r3c2");
        await player.press("Delete");
        await player.control("enter");
        await player.press("Delete");
        assert.deepEqual(
          [await player.shows("r1c1"), await player.shows("r3c2")],
          ["1", "5 7"],
        );
      },
    );

    check(
      "a wrong move is refused, or else shaded by the last hint and mended",
      EXAMPLE,
      async (player) => {
        await player.click("r1c1");
        await player.press("7");
        assert.match(await player.text("#notice.refused"), /r1c1 is not 7/);
        await player.control("guard");
        await player.press("7", "h", "h");
        assert.equal(await player.count(".conflict rect"), 0);
        await player.press("h");
        assert.match(await player.text(), /7 in r1c1 is wrong/);
        assert.equal(await player.count(".conflict rect"), 1);
        await player.press("a");
        assert.equal(await player.line(), EXAMPLE);
      },
    );

    check(
      "the wheel turns patterns only while one is shown, and each starts at its top",
      EXAMPLE,
      async (player) => {
        await player.cell("r5c5").hover();
        await player.settled(
          player.page.mouse
            .wheel(0, 100)
            .then(() => player.page.waitForTimeout(200)),
        );
        assert.equal(await player.text("#panels"), "");
        await player.press("ArrowRight", "s", "ArrowLeft");
        assert.equal(await player.page.inputValue("#choices"), "0");
        const scrolled = await player.page.$eval("#story", (story) => {
          story.scrollTop = 60;
          return story.scrollTop;
        });
        assert.ok(scrolled > 0);
        await player.page.mouse.wheel(0, 100);
        await player.page.waitForFunction(
          () => document.getElementById("choices").value === "1",
        );
        assert.equal(
          await player.page.$eval("#story", (story) => story.scrollTop),
          0,
        );
        await player.press("k");
        assert.ok((await player.count(".key")) > 0);
      },
      { viewport: { width: 800, height: 420 } },
    );

    check(
      "a puzzle is played to the end on a phone, and no message moves anything",
      EXAMPLE,
      async (player) => {
        const places = () =>
          player.page.$$eval("#board, #pad, #actions", (parts) =>
            parts.map((part) => JSON.stringify(part.getBoundingClientRect())),
          );
        const before = await places();
        for (let level = 0; level < 3; level++)
          await player.settled(player.page.tap('[data-command="hint"]'));
        assert.deepEqual(await places(), before);
        assert.ok(
          await player.page.evaluate(
            () =>
              document.documentElement.scrollWidth <= 360 &&
              document.documentElement.scrollHeight <= 640,
          ),
        );
        for (const [index, given] of [...EXAMPLE].entries()) {
          if (given !== ".") continue;
          await player.cell(nameOf(index)).tap();
          await player.page.tap(`#pad [value="${SOLUTION[index]}"]`);
        }
        await player.settled();
        assert.match(await player.text("#finish"), /Solved. Well done!/);
        assert.deepEqual(await places(), before);
      },
      PHONE,
    );
  });

  describe(`${kind}: learning`, () => {
    check(
      "pencil marks are kept in the link, and hints respect them",
      EXAMPLE,
      async (player) => {
        await player.click("r3c7");
        await player.control("centre");
        await player.press("6", "8");
        await player.click("r1c1");
        await player.control("corner");
        await player.press("1", "7", "7");
        const copy = await board(player.page.url());
        assert.deepEqual(
          [
            await copy.text('[aria-label^="r3c7"] .centre'),
            await copy.text('[aria-label^="r1c1"] .corner'),
          ],
          ["68", "1"],
        );
        await copy.control("patterns");
        assert.doesNotMatch(await copy.page.textContent("#choices"), /r3c7≠3/);
        await player.control("centre");
        await player.click("r3c2");
        await player.press("5", "7", "h", "h", "h");
        assert.match(await player.text(), /8 in r3c2 was removed by mistake/);
      },
    );

    check(
      "the walkthrough is stepped through, and a cell is explained",
      EXAMPLE,
      async (player) => {
        await player.control("walkthrough");
        await player.field("#choices", "9");
        assert.equal(await player.line(), EXAMPLE);
        await player.control("next", "previous", "apply");
        assert.equal(await player.page.inputValue("#choices"), "10");
        assert.notEqual(await player.line(), EXAMPLE);
        await player.control("restart");
        await player.click("r5c7");
        await player.control("why");
        assert.match(
          await player.page.textContent("#choices option:last-child"),
          /r5c7=9/,
        );
      },
    );

    check(
      "practice judges removals and patterns, and any instance counts",
      null,
      async (player) => {
        await player.field("#technique", "naked-pair");
        await player.control("practise");
        const { steps } = JSON.parse(
          program(
            await player.shown(),
            "steps",
            "--techniques",
            "naked-pair",
            "--json",
          ),
        );
        const { remove, premises } = steps.at(-1);
        const mark = (candidate) =>
          player.click(candidate.slice(1), Number(candidate[0]));
        const solution = program(await player.shown(), "solve");
        const cell = premises[0];
        await mark(solution[indexOf(cell)] + cell);
        await player.control("check");
        assert.equal(await player.page.getAttribute("#note", "class"), "wrong");
        await player.control("undo");
        for (const candidate of remove) await mark(candidate);
        await player.control("check");
        assert.equal(await player.text("#note"), "That is right.");
        await player.control("byPattern");
        for (const [index, verdict] of ["partly", "right"].entries()) {
          await player.click(premises[index]);
          await player.control("check");
          assert.equal(
            await player.page.getAttribute("#note", "class"),
            verdict,
          );
        }
        await player.control("another", "hint", "hint", "hint");
        assert.match(await player.text("#panels h3"), /pair/);
      },
    );

    check(
      "a small killer is made, linked to, and explained in another language",
      null,
      async (player) => {
        await player.field("#size", "6");
        await player.field("#demand", "");
        await player.page.check('[value="killer"]');
        await player.control("random");
        assert.deepEqual(
          [
            await player.page.locator("#cells button").count(),
            await player.page.locator("#pad [value]:visible").count(),
          ],
          [36, 6],
        );
        assert.equal(program(player.page.url(), "solve").length, 36);
        await player.field("#language", "de");
        await player.field("#notation", "a1");
        await player.page.keyboard.press("Escape");
        await player.settled(player.page.reload());
        assert.match(await player.text(), /Die Ziffern in einem Käfig ergeben/);
        await player.press("w");
        assert.match(await player.text("#panels"), /\b[A-F][1-6]\b/);
        assert.equal(await player.text('[data-command="hint"]'), "Tipp");
        await player.press("f");
        assert.match(await player.text("#finish"), /Gelöst/);
      },
    );

    check(
      "the walkthrough downloads in each format, even after Solve",
      EXAMPLE,
      async (player) => {
        await player.field("#paper", "a5");
        await player.control("solve");
        for (const [format, expected] of [
          ["pdf", /^%PDF[^]*419.53 595.28/],
          ["ps", /^%!PS[^]*Pointing/],
          ["svg", /^<svg[^]*Pointing/],
          ["html", /Pointing/],
        ]) {
          const [download] = await Promise.all([
            player.page.waitForEvent("download"),
            player.control(format),
          ]);
          assert.match(readFileSync(await download.path(), "latin1"), expected);
        }
      },
    );

    check(
      "each of the other keys does its job",
      EXAMPLE,
      async (player) => {
        for (const expected of [44, 0]) {
          await player.press("F");
          assert.equal(await player.count(".supplied text"), expected);
        }
        await player.press("f", "u");
        assert.equal((await player.line()).split(".").length, 2);
        await player.press("y");
        assert.equal(await player.line(), SOLUTION);
        await player.press("U", "o");
        assert.ok((await player.text("#notice")).endsWith(EXAMPLE));
        await player.press("O");
        assert.match(await player.text("#notice"), / 241408[0-9a-f]{237}$/);
        await player.press("C");
        const canonical = await player.line();
        await player.press("p");
        assert.notEqual(await player.line(), canonical);
        await player.press("C");
        assert.equal(await player.line(), canonical);
        await player.press("G");
        assert.match(await player.line(), /^\d{81}$/);
        await player.press("?");
        assert.match(await player.text("dialog[open]"), /Restart/);
        assert.ok(
          await player.page.$eval(
            "#help",
            (list) =>
              list.scrollHeight > list.clientHeight && list.scrollTop === 0,
          ),
        );
      },
      { viewport: { width: 800, height: 420 } },
    );
  });

  describe(`${kind}: nothing is lost`, () => {
    check(
      "Restart keeps a puzzle that was typed or made",
      null,
      async (player) => {
        await player.settled(player.page.keyboard.type(EXAMPLE));
        await player.control("play", "logic", "restart");
        assert.equal(await player.line(), EXAMPLE);
        await player.control("random");
        const made = await player.line();
        await player.control("solve", "restart");
        assert.equal(await player.line(), made);
      },
    );

    check(
      "a reload keeps the moves and the switches, and Back returns to the game",
      EXAMPLE,
      async (player) => {
        await player.press("c");
        await player.click("r1c1");
        await player.press("1", "r");
        assert.notEqual((await player.line()).slice(1), EXAMPLE.slice(1));
        await player.page.goBack();
        await player.page.waitForSelector('[aria-label="r1c1, 1"]');
        await player.settled(player.page.reload());
        assert.equal(await player.line(), "1" + EXAMPLE.slice(1));
        await player.control("undo");
        assert.equal(await player.shows("r1c1"), "1 7");
      },
    );

    check(
      "a reload keeps moves that were typed at once",
      null,
      async (player) => {
        await player.settled(player.page.keyboard.type(EXAMPLE));
        await player.settled(player.page.reload());
        assert.equal(await player.line(), EXAMPLE);
      },
    );

    check(
      "a move is stored though the address is refused",
      EXAMPLE,
      async (player) => {
        await player.page.evaluate(() => {
          history.replaceState = () => {
            throw new Error("too often");
          };
        });
        await player.click("r1c1");
        await player.press("1");
        await player.settled(player.page.goto(address));
        assert.equal(await player.line(), "1" + EXAMPLE.slice(1));
      },
    );

    check(
      "a slow search can be cancelled, and does not replace a later puzzle",
      EXAMPLE,
      async (player) => {
        await player.field("#demand", "technique:hidden-quad");
        await player.page.check('[value="anti-king"]');
        await player.page.click('#new [data-command="random"]');
        await player.paste(OTHER);
        assert.equal(await player.line(), OTHER);
        // No 6x6 puzzle needs one, so the search goes on until it is cancelled.
        await player.field("#demand", "technique:jellyfish");
        await player.page.selectOption("#size", "6");
        await player.page.uncheck('[value="anti-king"]');
        await player.page.click('#new [data-command="random"]');
        await player.settled(player.page.click('[data-command="cancel"]'));
        assert.doesNotMatch(await player.text(), /Looking/);
        assert.equal(await player.line(), OTHER);
      },
    );

    check("a cut-off link leaves the game going", EXAMPLE, async (player) => {
      await player.page.goto(player.page.url().slice(0, -60));
      await player.page.waitForSelector('#notice:has-text("damaged")');
      await player.click("r1c1");
      await player.press("1");
      assert.equal(await player.line(), "1" + EXAMPLE.slice(1));
    });
  });

  describe(`${kind}: entering`, () => {
    check(
      "typing moves on, whatever the tool, the clicks or the focus",
      EXAMPLE,
      async (player) => {
        await player.control("removing", "enter");
        await player.click("r1c2");
        await player.press("4");
        assert.equal(await player.line(), EXAMPLE);
        await player.control("clear");
        await player.settled(player.page.keyboard.type("53..7"));
        assert.equal(await player.line(), "53..7".padEnd(81, "."));
        await player.click("r2c1");
        await player.click("r2c1");
        await player.press(
          "6",
          "Space",
          "r",
          "8",
          "Tab",
          "9",
          "5",
          "Backspace",
          "Control+z",
        );
        assert.equal(await player.line(), "53..7....6.895".padEnd(81, "."));
        assert.equal(await player.count(".conflict rect"), 0);
        await player.press("Control+z", "Control+y");
        await player.click("r9c1");
        await player.press("5");
        assert.equal(await player.count(".conflict rect"), 2);
      },
    );

    check(
      "a picture is chosen, dropped or pasted, and shown beside the grid with its doubts",
      null,
      async (player) => {
        const picture = async (puzzle) => {
          const { page } = await board(address, puzzle);
          return page
            .locator("#board")
            .screenshot()
            .finally(() => page.close());
        };
        const hand = (type, bytes) =>
          player.settled(
            player.page.evaluate(
              ([name, content]) => {
                const data = new DataTransfer();
                data.items.add(
                  new File([new Uint8Array(content)], "grid.png", {
                    type: "image/png",
                  }),
                );
                dispatchEvent(
                  name === "drop"
                    ? new DragEvent(name, { dataTransfer: data })
                    : new ClipboardEvent(name, { clipboardData: data }),
                );
              },
              [type, [...bytes]],
            ),
          );
        await player.settled(
          player.page.setInputFiles("#file", {
            name: "grid.png",
            mimeType: "image/png",
            buffer: await picture(EXAMPLE),
          }),
        );
        assert.equal(await player.line(), EXAMPLE);
        assert.equal(
          await player.page.$eval("#photo img", (image) =>
            image.decode().then(() => image.naturalWidth),
          ),
          450,
        );
        await player.page.setViewportSize(PHONE.viewport);
        const [image, panel] = await Promise.all(
          ["#photo img", "#panel"].map((selector) =>
            player.page.locator(selector).boundingBox(),
          ),
        );
        assert.ok(
          image.height > 100 &&
            image.y + image.height <= panel.y + panel.height,
          "a phone shows the whole picture",
        );
        await hand("drop", await picture(OTHER));
        assert.equal(await player.line(), OTHER);
        await hand("paste", await picture("4" + EXAMPLE.slice(1)));
        assert.match(await player.text(), /Check the outlined cells/);
        assert.equal(
          await player.page.getAttribute(
            '.doubtful[aria-current="true"]',
            "aria-label",
          ),
          "r1c1, 4",
        );
        await player.press(".");
        assert.ok(
          (await player.page.isVisible("#photo img")) &&
            (await player.line()) === EXAMPLE,
        );
        await hand("drop", Buffer.from("not a picture"));
        assert.match(await player.text("#notice"), /not a PNG, JPEG or WebP/);
      },
    );

    check(
      "several solutions and a typo are shaded",
      AMBIGUOUS,
      async (player) => {
        await player.control("solve");
        assert.match(await player.text(), /one of several solutions/);
        assert.ok((await player.count(".conflict rect")) >= 4);
        await player.paste(TYPO);
        assert.match(await player.text(), /No solution.*r8c7/);
        assert.ok((await player.count(".conflict rect")) > 0);
      },
    );

    check(
      "correcting a given drops the filled digits, and a new puzzle is not spoiled",
      "1" + EXAMPLE.slice(1),
      async (player) => {
        await player.control("solve", "enter");
        await player.click("r1c1");
        await player.press("Delete");
        assert.equal(await player.line(), EXAMPLE);
        await player.control("solution");
        await player.paste(OTHER);
        assert.equal(await player.count(".supplied text"), 0);
      },
    );

    check(
      "a second puzzle, a collection, pencil marks and the board's own link are loaded",
      null,
      async (player) => {
        for (const puzzle of [EXAMPLE, OTHER]) {
          await player.page.click('header [data-opens="new"]');
          await player.page.click("#text");
          await player.paste(puzzle);
          await player.page.keyboard.insertText(puzzle);
          await player.control("load");
          assert.equal(await player.line(), puzzle);
        }
        await player.paste(`${OTHER}\n${EXAMPLE}`);
        assert.match(await player.text(), /puzzle 1 of the 2/);
        await player.control("next", "solve");
        const link = player.page.url();
        await player.paste(
          program(EXAMPLE, "steps", "--apply", "1", "--to", "pencil-marks"),
        );
        assert.equal(await player.shows("r3c7"), "6 8");
        await player.paste(link);
        assert.equal(await player.count(".supplied text"), 44);
        await player.paste(`${EXAMPLE} ${EXAMPLE}`);
        assert.match(await player.text("#notice"), /on its own line\.$/);
      },
    );
  });
});

test("with the server stopped, Undo says so and changes nothing", async () => {
  const { address, stop } = await HOSTS.served();
  const player = await board(address, EXAMPLE);
  await player.click("r1c1");
  await player.press("1");
  const link = player.page.url();
  await stop();
  await player.control("undo");
  assert.match(await player.text("#notice"), /server has stopped/);
  assert.ok(
    player.page.url() === link &&
      (await player.page.isEnabled('[data-command="undo"]')),
  );
});

test("the server's own language is the board's at first", async () => {
  const { address } = await HOSTS.served("--lang", "zh");
  const player = await board(address);
  assert.equal(await player.text('[data-command="hint"]'), "提示");
});

test("the static board loads under 1.6 MB, and then works offline", async (context) => {
  const { address, stop, sent } = await HOSTS.static();
  const player = await board(address, EXAMPLE);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const bytes = [...sent.values()].reduce(
    (sum, file) => sum + gzipSync(file).length,
    0,
  );
  context.diagnostic(`${bytes} bytes, compressed`);
  assert.ok(
    [...sent.keys()].some((name) => name.startsWith("engine-")) &&
      bytes < 1_600_000,
  );
  stop();
  await player.settled(player.page.goto(address));
  assert.equal(await player.line(), EXAMPLE);
  await player.press("f");
  assert.equal(await player.line(), SOLUTION);
  await player.control("pdf");
  assert.match(await player.text("#notice"), /when you are online/);
});
