import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { EXAMPLE, PROGRAM, open } from "./browser.js";

const folder = mkdtempSync(`${tmpdir()}/sudosolve-`);
after(() => rmSync(folder, { recursive: true }));
execFileSync(PROGRAM, [EXAMPLE, "--html", "--animate", "--pace", "20"], { cwd: folder, stdio: "ignore" });
const entries = (page) => page.locator(".digits.entry text:visible").count();

test("the player follows its buttons, keys, slider and links", async () => {
  const page = await open(`file://${folder}/sudoku.html#step-4`, { viewport: { width: 390, height: 800 } });
  const heading = () => page.locator("#captions h2:visible").textContent();
  assert.match(await heading(), /^4\. /);
  assert.equal(await entries(page), 0);
  await page.click("#next");
  await page.keyboard.press("ArrowRight");
  await page.click("#previous");
  assert.match(page.url(), /#step-5$/);
  await page.locator("#slider").fill("9");
  assert.match(await heading(), /^9\. /);
  await page.click("#play");
  await page.waitForURL(/#step-1[1-9]$/);
  await page.click("nav li:last-child a");
  await page.locator("#captions h2:visible", { hasText: "Solved" }).waitFor();
  assert.equal(await entries(page), 44);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("the player is still under reduced motion", async () => {
  const page = await open(`file://${folder}/sudoku.html`, { reducedMotion: "reduce" });
  await page.click("#next");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

test("the animation fills the grid as time passes", async () => {
  const page = await open(`file://${folder}/sudoku.svg`);
  const counts = [];
  for (const share of [0, 0.5, 0.999]) {
    await page.evaluate((share) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(share * document.querySelector("animate").getSimpleDuration());
      return new Promise(requestAnimationFrame);
    }, share);
    counts.push(await entries(page));
  }
  assert.ok(counts[0] === 0 && counts[1] > 10 && counts[1] < 35 && counts[2] === 44, String(counts));
});

test("the animation plays inside an img", async () => {
  writeFileSync(`${folder}/img.html`, '<img src="sudoku.svg">');
  const page = await open(`file://${folder}/img.html`);
  const first = await page.screenshot();
  await page.waitForTimeout(700);
  assert.ok(!first.equals(await page.screenshot()));
});
