// The one holder of the state. A change counts only once the engine has drawn it, so a failure changes nothing.

import { Unreachable, askForJson, isStatic } from "./engine.js";
import { withChangesLogged } from "./game-log.js";
import { draw, drawBusy, showFailure } from "./page.js";
import {
  applyChange,
  emptyState,
  practiceOf,
  viewQuery,
  wordsQuery,
} from "./state.js";
import {
  saveInAddress,
  saveInStorage,
  storedGame,
  storedSettings,
} from "./store.js";

/** @import { View, Words } from "./engine.js" */
/** @import { Change, History, State } from "./state.js" */

/**
 * @typedef {{state: State, view: View, words: Words}} Session
 * @typedef {Change | void | Promise<Change | void>} CommandResult
 * @typedef {(session: Session) => CommandResult} Command
 */

/** @type {Session | undefined} */
let session;
/** Commands wait for each other, so that quick typing keeps its order. */
let queue = Promise.resolve();
let jobsUnderWay = 0;

/**
 * A damaged link leaves the last game going, or an empty board, and says what is wrong.
 * @param {History} history
 * @param {boolean} dark
 */
export function start(history, dark) {
  const empty = emptyState(storedSettings(), dark);
  enqueue(async () => {
    try {
      await commit(applyChange(empty, { type: "resume-game", history }));
    } catch (error) {
      const remembered = storedGame() ?? empty.history;
      await commit({ ...empty, history: remembered }).catch(() =>
        commit(empty),
      );
      throw error;
    }
  });
}

/**
 * The command sees the session as it is when its turn comes.
 * @param {Command} command
 */
export function run(command) {
  enqueue(async () => {
    if (!session) return;
    const change = await command(session);
    if (!change) return;
    const isNewGame = change.type === "start-game";
    await commit(applyChange(session.state, change), isNewGame);
  });
}

/**
 * Slow work runs beside the queue, so that the board stays live. The command that it gives is then run in turn.
 * @param {Promise<Command>} work
 */
export function runWhenDone(work) {
  showBusyUntil(work.then(run, reportInTurn));
}

/** The state as it is now, for what cannot wait for its turn. */
export function currentState() {
  return session?.state;
}

/** @param {() => Promise<void>} work */
function enqueue(work) {
  queue = queue.then(work).catch(report);
  showBusyUntil(queue);
}

/** @param {Promise<void>} work */
async function showBusyUntil(work) {
  jobsUnderWay++;
  drawBusy(true);
  try {
    await work;
  } finally {
    jobsUnderWay--;
    drawBusy(jobsUnderWay > 0);
  }
}

/**
 * Has the engine draw the state, and then makes it the session's.
 * @param {State} wanted
 * @param {boolean} isNewGame
 */
async function commit(wanted, isNewGame = false) {
  const before = session;
  const words = await wordsFor(wanted);
  const view = await viewFor(wanted);
  const state = fitToView(wanted, view);
  // The view may be used again, and must not end a later activity too.
  session = { state, view: view.over ? { ...view, over: false } : view, words };
  draw(session, before);

  const isSaved =
    state.history === before?.state.history &&
    state.settings === before.state.settings;
  if (isSaved) return;
  saveInStorage(state);
  showBusyUntil(saveInAddress(state, isNewGame));
}

/**
 * @param {State} state
 * @returns {Promise<Words>}
 */
async function wordsFor(state) {
  const query = wordsQuery(state);
  if (session && isSame(query, wordsQuery(session.state))) return session.words;
  return askForJson("words", query);
}

/**
 * @param {State} state
 * @returns {Promise<View>}
 */
async function viewFor(state) {
  const query = viewQuery(state);
  if (session && isSame(query, viewQuery(session.state))) return session.view;
  return askForJson("view", query);
}

/**
 * @param {object} a
 * @param {object} b
 */
function isSame(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Takes in what the engine has said: how it writes the position, what was played, how large the grid is,
 * and whether the activity is over.
 * @param {State} state
 * @param {View} view
 */
function fitToView(state, view) {
  const fitted = { ...state };
  const { positions, now } = state.history;
  const practice = practiceOf(state);
  if (!practice) {
    if (positions[now] !== view.position) {
      fitted.history = {
        ...state.history,
        positions: positions.with(now, view.position),
      };
    }
    fitted.history = withChangesLogged(fitted.history, view);
  } else if (view.verdict === "right" && !practice.isCounted) {
    const practised = { ...state.settings.practised };
    practised[practice.technique] = (practised[practice.technique] ?? 0) + 1;
    fitted.settings = { ...state.settings, practised };
    fitted.activity = {
      kind: "practice",
      practice: { ...practice, isCounted: true },
    };
  }
  if (state.selected !== null && state.selected >= view.cells.length) {
    fitted.selected = null;
  }
  if (view.over) {
    fitted.activity = null;
    fitted.isReading = false;
  }
  return fitted;
}

/** @param {unknown} error */
function reportInTurn(error) {
  run(() => ({ type: "set-search", search: null }));
  enqueue(() => Promise.reject(error));
}

/**
 * Shows an error as a notice.
 * @param {unknown} error
 */
async function report(error) {
  const isCancelled =
    error instanceof DOMException && error.name === "AbortError";
  if (isCancelled) return;
  const text = errorText(error);
  if (!session) {
    showFailure(text);
    return;
  }
  await commit(applyChange(session.state, { type: "fail", text }));
}

/** @param {unknown} error */
function errorText(error) {
  if (error instanceof Unreachable) {
    const id = isStatic ? "offline" : "server-stopped";
    return session?.words.messages[id] ?? "The board could not be loaded.";
  }
  return error instanceof Error ? error.message : String(error);
}
