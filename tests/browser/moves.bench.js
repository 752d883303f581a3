// Times moves on the static board, alone and during a search. It needs a release build and `site/build`.

import { test } from "node:test";
import { EXAMPLE, HOSTS } from "./hosts.js";
import { board, program } from "./player.js";

/** Between choosing a cell and typing its digit, as a quick player would. */
const PAUSE_MS = 200;
/** One more would end the classic game. */
const MOVES = 43;
/** A move should be answered within this. */
const TARGET_MS = 50;

/** Resolves to the milliseconds from the next key until a frame with the cell's digit is painted. It runs in the page. */
function startTimer(label) {
  window.timer = new Promise((resolve) => {
    const start = (event) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(`[aria-label="${label}"]`)) return;
        observer.disconnect();
        const stop = () => resolve(performance.now() - event.timeStamp);
        // The frame is painted after its callback, and before the next task.
        requestAnimationFrame(() => setTimeout(stop));
      });
      observer.observe(document.body, { attributes: true, subtree: true });
    };
    addEventListener("keydown", start, { once: true, capture: true });
  });
}

async function timeMoves({ page, cell, line }, puzzle) {
  const solution = program(puzzle, "solve");
  const open = [...(await line()).matchAll(/\./g)].map(({ index }) => index);
  const times = [];
  for (const index of open.slice(0, MOVES)) {
    const name = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
    await cell(name).click();
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(startTimer, `${name}, ${solution[index]}`);
    await page.keyboard.press(solution[index]);
    times.push(Math.round(await page.evaluate(() => window.timer)));
  }
  return times.sort((a, b) => a - b);
}

const { address } = await HOSTS.static();

function benchmark(name, { puzzle, showsCandidates, isSearching }) {
  test(name, async (context) => {
    const player = await board(address);
    await player.paste(puzzle);
    if (showsCandidates) await player.control("candidates");
    if (isSearching) {
      await player.field("#demand", "technique:exocet");
      await player.page.click('#new [data-command="random"]');
    }
    const times = await timeMoves(player, puzzle);
    const wasBusy = await player.page.isVisible('[data-command="cancel"]');
    const late = times.filter((time) => time > TARGET_MS).length;
    context.diagnostic(
      `${name}: median ${times[times.length >> 1]} ms, slowest ${times.at(-1)} ms, ${late} over ${TARGET_MS} ms, still searching: ${wasBusy}`,
    );
    await player.page.context().close();
  });
}

const classic = { puzzle: EXAMPLE };
const killer = {
  puzzle: program("", "generate", "--rules", "killer", "--seed", "1"),
  showsCandidates: true,
};
benchmark("classic", classic);
benchmark("classic, in a search", { ...classic, isSearching: true });
benchmark("killer", killer);
benchmark("killer, in a search", { ...killer, isSearching: true });
