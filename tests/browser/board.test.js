import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { EXAMPLE, PROGRAM, open } from "./browser.js";

const server = spawn(PROGRAM, ["serve", EXAMPLE, "--no-open", "--port", "0"]);
after(() => server.kill());
const address = String((await once(server.stdout, "data"))[0]).trim();

async function board(url = address, options = {}) {
  const page = await open(url, options);
  const idle = () => page.waitForSelector('body[aria-busy="false"]');
  const settled = async (action) => {
    await action;
    await idle();
  };
  await idle();
  return {
    page,
    settled,
    press: (key) => settled(page.keyboard.press(key)),
    control: (command) => settled(page.click(`[data-command="${command}"]`)),
    cell: (index) => page.locator("#cells button").nth(index),
    text: (selector) => page.locator(selector).first().textContent(),
    count: (selector) => page.locator(`#picture ${selector}`).count(),
    line: () => page.$$eval("#cells button", (cells) => cells.map((cell) => /, (\d)$/.exec(cell.ariaLabel)?.[1] ?? ".").join("")),
  };
}

test("entering: typing, clashes, pasting and solving", async () => {
  const { page, press, control, cell, text, count, line } = await board(address.split("#")[0]);
  await cell(0).click();
  for (const key of ["5", "r", "ArrowRight", "5"]) await press(key);
  assert.equal(await line(), "55".padEnd(81, "."));
  assert.equal(await count(".conflict rect"), 2);
  await press("Delete");
  assert.equal(await text("#status"), "Several solutions.");
  await page.fill("#text", EXAMPLE.replace(/.{9}/g, "$&\n"));
  await control("load");
  assert.equal(await text("#status"), "One solution.");
  await control("solve");
  assert.deepEqual([await count(".given text"), await count(".supplied text")], [37, 44]);
});

test("playing: a refused move, clicks on candidates, undo, redo and reload", async () => {
  const { page, settled, press, control, cell, text, line } = await board();
  await cell(0).click();
  await press("7");
  assert.match(await text("#note.refused"), /r1c1 is not 7/);
  await control("guard");
  await press("7");
  assert.equal((await line())[0], "7");
  for (const key of ["h", "h", "h"]) await press(key);
  assert.match(await text("#note"), /7 in r1c1 is wrong/);
  for (const key of ["u", "c"]) await press(key);
  const { height } = await cell(0).boundingBox();
  await settled(cell(0).click({ button: "right", position: { x: 8, y: height - 8 } }));
  assert.equal(await cell(0).getAttribute("aria-label"), "r1c1, candidates 1");
  await settled(cell(0).click({ position: { x: 8, y: 8 } }));
  for (const key of ["u", "y"]) await press(key);
  await settled(page.reload());
  assert.equal(await line(), "1" + EXAMPLE.slice(1));
});

test("touch can place and remove", async () => {
  const { page, settled, control, cell } = await board(address, { hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });
  await control("removing");
  await cell(0).tap();
  await settled(page.tap('#pad [value="7"]'));
  assert.equal(await cell(0).getAttribute("aria-label"), "r1c1, candidates 1");
  await control("placing");
  await settled(page.tap('#pad [value="1"]'));
  assert.equal(await cell(0).getAttribute("aria-label"), "r1c1, 1");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
});

test("patterns are browsed and applied", async () => {
  const { page, settled, press, cell, text, count } = await board();
  for (const [key, number] of [["ArrowRight", 1], ["s", 2], ["ArrowLeft", 1]]) {
    await press(key);
    assert.match(await text("#panels h3"), new RegExp(`\\(${number} of`));
  }
  await cell(40).hover();
  await settled(page.mouse.wheel(0, 100));
  await page.locator("#panels h3", { hasText: "(2 of" }).waitFor();
  await press("k");
  assert.ok((await count(".key")) > 0);
  const [, digit, row, column] = /Remove (\d) from r(\d)c(\d)/.exec(await text("#panels"));
  const victim = () => cell(9 * (row - 1) + (column - 1)).getAttribute("aria-label");
  await press("c");
  const holdsDigit = new RegExp(`candidates.* ${digit}`);
  assert.match(await victim(), holdsDigit);
  await press("a");
  assert.doesNotMatch(await victim(), holdsDigit);
});

test("each of the other keys does its job", async () => {
  const { page, settled, press, text, count, line } = await board();
  await press("c");
  await settled(page.keyboard.down("7"));
  assert.deepEqual(new Set(await page.locator("#picture .candidate text").allTextContents()), new Set(["7"]));
  await settled(page.keyboard.up("7"));
  await press("l");
  assert.ok((await count(".strong path")) > 10);
  for (const expected of [44, 0]) {
    await press("F");
    assert.equal(await count(".supplied text"), expected);
  }
  await press("f");
  assert.equal(await text("#status"), "Solved.");
  await press("u");
  assert.equal((await line()).split(".").length, 2);
  for (const key of ["U", "o"]) await press(key);
  assert.equal(await page.inputValue("#text"), EXAMPLE);
  await press("O");
  assert.match(await page.inputValue("#text"), /^241408[0-9a-f]{237}$/);
  await press("C");
  const canonical = await line();
  await press("p");
  assert.notEqual(await line(), canonical);
  await press("C");
  assert.equal(await line(), canonical);
  await press("G");
  assert.match(await line(), /^\d{81}$/);
  await page.selectOption("#demand", "pointing");
  await press("r");
  assert.equal(await text("#status"), "One solution.");
  await press("?");
  assert.match(await text("dialog[open]"), /Undo all/);
});

test("the walkthrough downloads in each format", async () => {
  const { page, control } = await board();
  for (const [format, start] of [["pdf", "%PDF"], ["ps", "%!PS"], ["svg", "<svg"]]) {
    const [download] = await Promise.all([page.waitForEvent("download"), control(format)]);
    assert.equal(readFileSync(await download.path(), "latin1").slice(0, 4), start);
  }
});
