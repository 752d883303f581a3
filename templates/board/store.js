// What outlasts the page: the position in the address, each game's moves in the browser's history, and the settings.
// What any release has stored must still be read.

import { DEFAULT_SETTINGS, positionOf } from "./state.js";

/** @import { History, Settings, State } from "./state.js" */

const SETTINGS_KEY = "sudosolve-settings";
const GAME_KEY = "sudosolve-game";
/** Time enough for a move to be painted. */
const ADDRESS_DELAY_MS = 40;

/**
 * It is null if nothing is stored, or it cannot be read.
 * @param {string} key
 */
function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Settings} */
export function storedSettings() {
  return { ...DEFAULT_SETTINGS, ...load(SETTINGS_KEY) };
}

/** @returns {History | null} */
export function storedGame() {
  const game = load(GAME_KEY);
  return typeof game?.positions?.[game.now] === "string" ? game : null;
}

/**
 * The moves that led to the position in the address, if they are known. An address without one takes up the last game.
 * @returns {History}
 */
export function historyOfAddress() {
  const fragment = location.hash.slice(1);
  for (const known of [history.state, storedGame()]) {
    const position = known?.positions?.[known.now];
    if (typeof position !== "string") continue;
    if (fragment === "" || fragment === position) return known;
  }
  return { positions: [fragment], now: 0 };
}

/** @param {State} state */
export function saveInStorage(state) {
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(state.settings));
    localStorage.setItem(GAME_KEY, JSON.stringify(state.history));
  } catch {
    // Storage may be full or forbidden, and the game goes on without it.
  }
}

/**
 * A new address is more work for the browser than a move is, so it waits until the move is on the screen.
 * @param {State} state
 * @param {boolean} isNewGame It gets its own place in the browser's history, so that Back returns to the last one.
 */
export async function saveInAddress(state, isNewGame) {
  await new Promise((resolve) => setTimeout(resolve, ADDRESS_DELAY_MS));
  const address = `#${positionOf(state)}`;
  try {
    if (isNewGame) history.pushState(state.history, "", address);
    else history.replaceState(state.history, "", address);
  } catch {
    // A browser may refuse an address that changes too often.
  }
}
