import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const EXAMPLE = ".4398.25.6..425...2....1.949....4.7.3..6.8...41.2.9..382.5.........4...553489.71.";
export const PROGRAM = process.env.SUDOSOLVE;

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

export async function open(address, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(address);
  return page;
}
