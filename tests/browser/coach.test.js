import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { EXAMPLE, HOSTS, SITE } from "./hosts.js";
import { PHONE, board, onBothHosts, program } from "./player.js";

const HARD =
  ".2....1......6..5.7.8..........9..4..89..5......4...286.....3.1.45..6..9.7.1.....";
const SMALL_KILLER = [
  [4, "r1c1", "r1c2"],
  [3, "r1c3", "r2c3"],
  [7, "r1c4", "r2c4"],
  [2, "r2c1"],
  [9, "r2c2", "r3c2", "r3c1"],
  [7, "r3c3", "r4c3"],
  [3, "r3c4", "r4c4"],
  [5, "r4c1", "r4c2"],
];
const marksIn = (player, name, kind = "centre") =>
  player.text(`[aria-label^="${name},"] .${kind}`);

async function startSetting(player, size, rule) {
  await player.field("#size", size);
  if (rule) await player.page.check(`#variant [value="${rule}"]`);
  await player.control("clear");
}

await onBothHosts((kind, check, address) => {
  describe(`${kind}: setting`, () => {
    check(
      "a killer is tapped in on a phone, and a wrong sum is found and changed",
      null,
      async (player) => {
        const tap = (selector) => player.settled(player.page.tap(selector));
        await startSetting(player, "4", "killer");
        for (const [sum, ...cells] of SMALL_KILLER) {
          for (const cell of cells)
            await player.settled(player.cell(cell).tap());
          if (sum === 9)
            assert.match(
              await player.text("#status"),
              /9 cells are in no cage/,
            );
          await tap(`#pad [value="${sum === 5 ? 6 : sum}"]`);
        }
        await player.control("add");
        assert.match(await player.text("#status"), /No solution.*r4c1/);
        await player.settled(player.cell("r4c2").tap());
        await tap('#pad [value="5"]');
        await player.control("play");
        assert.equal(await player.text("#status"), "One solution.");
        assert.equal(program(player.page.url(), "solve").length, 16);
      },
      PHONE,
    );

    check(
      "clues are dragged, drawn by keyboard and removed",
      null,
      async (player) => {
        await startSetting(player, "6", "thermometer");
        await player.drag("r1c1", "r2c2", "r2c3");
        await player.control("add");
        await player.field("#clue-tool", "cage");
        await player.press("ArrowDown", "Shift+ArrowRight", "1", "0", "Enter");
        const typed = () =>
          program(player.page.url(), "convert", "--to", "grid");
        assert.match(typed(), /a=10[^]*thermometer: r1c1 r2c2 r2c3/);
        await player.press("1", "2", "Enter");
        assert.match(await player.text("#notice"), /12/);
        await player.press("Delete");
        assert.doesNotMatch(typed(), /cages/);
      },
    );

    check(
      "a refused sum makes way for the next, and Escape drops a cage that is half drawn",
      null,
      async (player) => {
        await startSetting(player, "6", "killer");
        await player.drag("r1c1", "r1c2");
        await player.press("4", "0", "Enter");
        assert.match(await player.text("#notice"), /40/);
        await player.press("4", "Enter");
        await player.drag("r3c1", "r3c2");
        await player.press("4", "0", "Escape");
        await player.drag("r2c1", "r2c2");
        await player.press("7", "Enter");
        assert.match(
          program(player.page.url(), "convert", "--to", "grid"),
          /a a \. \. \. \.\nb b \. \. \. \.\n\. \.[^]*a=4 b=7/,
        );
      },
    );

    check(
      "a jigsaw's regions are drawn, and its digits are givens",
      null,
      async (player) => {
        await startSetting(player, "4", "jigsaw");
        await player.drag("r2c1", "r1c1", "r1c2", "r1c3");
        assert.match(await player.text("#status"), /2 more regions/);
        await player.drag("r1c4", "r2c4", "r2c3", "r2c2");
        await player.drag("r4c1", "r3c1", "r3c2", "r3c3");
        assert.match(
          program(player.page.url(), "convert", "--to", "grid"),
          /a a a b\na b b b\nc c c d/,
        );
        await player.paste("aaab\nabbb\ncccd\ncddd");
        await player.press("1");
        await player.control("zero");
        await player.press("2");
        assert.equal(await player.count(".given text"), 2);
        assert.ok((await player.line()).startsWith("1.2"));
      },
    );

    check(
      "a digit after a hint is an entry, and text that cannot be read is kept",
      null,
      async (player) => {
        assert.match(await player.text("#welcome"), /Play any Sudoku/);
        await player.settled(player.page.keyboard.type(EXAMPLE));
        await player.press("Escape", "h");
        await player.click("r1c1");
        await player.press("1");
        assert.equal(await player.count(".entry text"), 1);
        await player.paste(EXAMPLE.slice(1));
        assert.equal(await player.page.inputValue("#text"), EXAMPLE.slice(1));
      },
    );
  });

  describe(`${kind}: coaching`, () => {
    check(
      "a hint shades where to look, and leads to a lesson and to practice that keeps the game",
      EXAMPLE,
      async (player) => {
        await player.control("hint");
        assert.ok((await player.count(".house rect")) > 0);
        assert.match(await player.text("#legend"), /where to look/);
        await player.control("hint", "lesson");
        assert.match(await player.text("#lesson"), /How to spot it/);
        const technique = await player.page.inputValue("#technique");
        await player.control("practise", "hint");
        assert.match(await player.text("#note"), /^Look at/);

        const { steps } = JSON.parse(
          program(
            await player.shown(),
            "steps",
            "--techniques",
            technique,
            "--json",
          ),
        );
        const [answer] = steps[0].remove;
        await player.click(answer.slice(1), Number(answer[0]));
        await player.press("Delete");
        const shown = await player.shows(answer.slice(1));
        await player.press(
          [..."123456789"].find((digit) => !shown.includes(digit)),
        );
        for (const one of steps[0].remove) {
          if (one !== answer) await player.click(one.slice(1), Number(one[0]));
        }
        await player.control("check");
        assert.equal(await player.page.getAttribute("#note", "class"), "right");
        await player.control("resume");
        await player.settled(player.page.reload());
        assert.equal(await player.line(), EXAMPLE);
        assert.match(
          await player.page.textContent(`#technique [value="${technique}"]`),
          /✓1/,
        );
      },
    );

    check(
      "a review finds the hint, the guess and the mistake, and goes back",
      EXAMPLE,
      async (player) => {
        await player.control("hint", "dismiss", "guard");
        await player.click("r1c1");
        await player.press("1");
        await player.click("r3c7");
        await player.press("3");
        assert.equal(await player.text("#status"), "One solution.");
        await player.control("review");
        assert.match(
          await player.text("#review"),
          /took a hint[^]*1 in r1c1 was right, but[^]*first mistake was the 3 in r3c7[^]*learn next/,
        );
        await player.control("rewind");
        assert.equal(await player.line(), "1" + EXAMPLE.slice(1));
        await player.click("r1c1");
        await player.control("why");
        assert.match(
          await player.page.textContent("#choices option:last-child"),
          /r1c1=1/,
        );
        await player.control("solve");
        assert.equal(await player.text("#verdict"), "Solved.");
      },
    );

    check(
      "marks outlast a wrong digit, and crossing out",
      HARD,
      async (player) => {
        await player.control("guard", "centre");
        await player.click("r1c8");
        await player.press("9");
        await player.control("hint");
        assert.doesNotMatch(await player.text(), /mistake|removed/);
        await player.press("3", "6", "7", "8");
        await player.control("placing");
        await player.click("r1c1");
        await player.press("9");
        assert.equal(await marksIn(player, "r1c8"), "3678");
        await player.press("Delete");
        assert.equal(await marksIn(player, "r1c8"), "36789");

        await player.control("centre");
        await player.press("3", "4", "5", "Shift+Digit2");
        assert.equal(await marksIn(player, "r1c1"), "345");
        await player.press("Shift+Digit3", "3");
        assert.equal(await marksIn(player, "r1c1"), "345");
        assert.doesNotMatch(player.page.url(), /out=/);
      },
    );

    check(
      "a download heeds the marks, and pasted marks show",
      EXAMPLE,
      async (player) => {
        await player.paste(
          program(EXAMPLE, "steps", "--apply", "1", "--to", "pencil-marks"),
        );
        await player.control("candidates");
        assert.equal(await marksIn(player, "r3c7"), "68");
        await player.paste(`v=1&bd=${EXAMPLE}&centre=3768`);
        const [download] = await Promise.all([
          player.page.waitForEvent("download"),
          player.control("html"),
        ]);
        assert.doesNotMatch(
          readFileSync(await download.path(), "utf8").replace(/<[^>]*>/g, ""),
          /Remove 3 from r3c7/,
        );
      },
    );

    check(
      "Undo changes the picture of a walkthrough, and a damaged link spares the game",
      EXAMPLE,
      async (player) => {
        await player.control("walkthrough");
        await player.field("#choices", "9");
        await player.control("apply", "undo", "undo");
        assert.equal(await player.page.inputValue("#choices"), "8");
        const line = await player.line();
        const other = await player.page.context().newPage();
        await other.goto(`${address}#v=1&bd=123`);
        await other.waitForSelector('#notice:has-text("damaged")');
        await player.settled(player.page.goto(address));
        assert.equal(await player.line(), line);
      },
    );

    check(
      "moves go on during a search, which Cancel ends alone",
      EXAMPLE,
      async (player) => {
        await player.field("#demand", "technique:jellyfish");
        await player.page.selectOption("#size", "6");
        await player.page.click('#new [data-command="random"]');
        await player.cell("r1c1").click();
        await player.page.keyboard.press("1");
        await player.page.waitForSelector('[aria-label="r1c1, 1"]');
        assert.equal(
          await player.page.getAttribute("body", "aria-busy"),
          "true",
        );
        await player.settled(player.page.click('[data-command="cancel"]'));
        assert.equal(await player.line(), "1" + EXAMPLE.slice(1));
      },
    );

    check(
      "on a phone long words show that they go on, and can take more room",
      HARD,
      async (player) => {
        assert.ok(await player.page.isVisible('[data-command="redo"]'));
        assert.match(await player.text("#tools"), /Ziffer\s+.*Ecke/s);
        await player.control("patterns", "previous");
        const height = async () =>
          (await player.page.locator("#story").boundingBox()).height;
        const before = await height();
        await player.control("reading");
        assert.ok((await height()) > before + 100);
      },
      { ...PHONE, locale: "de-AT" },
    );
  });
});

describe("the static board's copy for use offline", () => {
  const isControlled = () => navigator.serviceWorker.controller;

  test("a bad reply is not kept", async () => {
    const host = await HOSTS.static();
    const player = await board(`${host.address}index.html`, EXAMPLE);
    await player.page.waitForFunction(isControlled);
    host.edit = () => "<p>Sign in to use this network</p>";
    await player.control("pdf");
    assert.match(await player.text("#notice"), /when you are online/);
    host.edit = (name, file) => file;
    await player.control("pdf");
    assert.match(await player.text("#notice"), /downloaded/);
  });

  test("an update takes over whole, once the old pages are closed", async () => {
    const host = await HOSTS.static();
    const { page } = await board(host.address, EXAMPLE);
    await page.waitForFunction(isControlled);

    const checksum = (text) =>
      createHash("sha256").update(text).digest("hex").slice(0, 16);
    const oldStyle = readFileSync(join(SITE, "board.css"), "utf8");
    const newStyle = `${oldStyle}body { --version: 2; }`;
    host.edit = (name, file) => {
      if (name === "board.css") return newStyle;
      if (name !== "offline.js") return file;
      return String(file)
        .replace(checksum(oldStyle), checksum(newStyle))
        .replace('VERSION = "', 'VERSION = "2');
    };
    const version = (one) =>
      one.evaluate(() =>
        getComputedStyle(document.body).getPropertyValue("--version"),
      );
    await page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting)
        await new Promise((resolve) => setTimeout(resolve, 50));
    });
    await page.reload();
    assert.equal(await version(page), "");

    await page.goto("about:blank");
    host.stop();
    for (let tries = 0; tries < 50 && (await version(page)) !== "2"; tries++) {
      await page.goto("about:blank");
      await page.waitForTimeout(200);
      await page.goto(host.address);
    }
    assert.equal(await version(page), "2");
    await page.waitForSelector('[aria-label="r1c2, 4"]');
  });
});
