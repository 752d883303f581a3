// The engine, which makes every move and draws every picture: a local server, or WebAssembly in a worker.

import { positionQuery } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {{text: string, color: string, bold: boolean}} Span
 * @typedef {{heading: string, paragraphs: Span[][], svg: string | null, table: string | null}} Panel
 * @typedef {{root: string, groups: {element: string, shapes: string[]}[]}} SvgParts Each text is one element.
 * @typedef {{index: number, group: string | null, label: string}} Choice A step that can be turned to.
 * @typedef {[value: string, name: string]} ListOption
 * @typedef {{id: string, name: string, value: string | null, region: number | null, corner: string, centre: string, shown: Candidate[]}} Cell
 *
 * @typedef {object} Candidate One in the picture. Its place is in shares of the grid's side.
 * @property {string} digit
 * @property {number} x
 * @property {number} y
 * @property {boolean} out Whether it has been removed.
 * @property {boolean} doomed Whether the step that is shown removes it.
 *
 * @typedef {object} View
 * @property {string} position
 * @property {boolean} entering
 * @property {boolean} isBlank
 * @property {number} size
 * @property {number} margin The share of the grid's usual width that clues outside it take, on each side.
 * @property {string} rules
 * @property {SvgParts} picture
 * @property {Cell[]} cells
 * @property {string} status
 * @property {boolean} solved
 * @property {boolean} own Whether the player, and not the program, filled it.
 * @property {string} game It is the same for all positions of one puzzle.
 * @property {string[]} moves The entries and removals that stand.
 * @property {string | null} lesson The technique that is in use.
 * @property {string} note
 * @property {boolean} over Whether what was being explained has been carried out.
 * @property {"right" | "partly" | "wrong" | null} verdict
 * @property {boolean} applicable
 * @property {number | null} step
 * @property {Choice[]} choices
 * @property {Panel[]} panels
 * @property {[svg: string, meaning: string][]} legend
 * @property {string} line
 * @property {string | null} hex
 *
 * @typedef {object} Words
 * @property {string} language
 * @property {string} notation
 * @property {Record<string, string>} messages
 * @property {ListOption[]} languages
 * @property {[id: string, name: string, hasNumber: boolean][]} clues
 * @property {ListOption[]} bands
 * @property {ListOption[]} needs
 * @property {[band: string, ListOption[]][]} techniques
 *
 * @typedef {object} Outcome What an action gives.
 * @property {string[]} positions One for each undo.
 * @property {string} [note]
 * @property {string} [refused] The wrong move that the guard kept from being made.
 * @property {number} [count] How many puzzles the text has.
 * @property {boolean} [marks] Whether the puzzle has candidates removed.
 *
 * @typedef {object} PhotoOutcome
 * @property {string[]} positions
 * @property {string} picture The address of the straightened grid.
 * @property {number} size
 * @property {string[]} doubtful
 * @property {boolean} clear
 * @property {string} note
 * @property {boolean} marks
 *
 * @typedef {{title: string, parts: [heading: string, text: string][], panels: Panel[], legend: View["legend"]}} Lesson
 * @typedef {{when: string, paragraphs: string[]}} Finding
 * @typedef {{summary: string, findings: Finding[], mistake: {cell: string, before: string} | null, technique: string | null, advice: string | null}} Review
 *
 * @typedef {"moves" | "search" | "files"} Lane Each has its own worker, so that long work holds up no move.
 * @typedef {{status: number, body: ArrayBuffer}} WorkerReply
 */

/** On a static host these name the two engines. The larger makes files and reads pictures, and is loaded when needed. */
const { engine = "server", extras } = document.documentElement.dataset;
export const isStatic = engine !== "server";

/** The engine could not be reached. */
export class Unreachable extends Error {}

/** The workers that are running, by their lanes. @type {Map<Lane, Worker>} */
const workers = new Map();
/** The requests that wait for their replies. @type {Map<AbortController, Lane>} */
const waiting = new Map();

/**
 * If the engine refuses, its reason is the error's message.
 * @param {string} route
 * @param {object} query
 * @param {Lane} lane
 */
export async function ask(route, query, lane = "moves") {
  const body = query instanceof Blob ? query : JSON.stringify(query);
  const response = await send(route, body, lane);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {string} route
 * @param {object} query
 * @param {Lane} lane
 */
export async function askForJson(route, query, lane = "moves") {
  const response = await ask(route, query, lane);
  return response.json();
}

/**
 * Has the engine take one of the actions of `src/board/action.rs`.
 * @param {State} state
 * @param {string} action
 * @param {object} details
 * @returns {Promise<Outcome>}
 */
export function act(state, action, details = {}) {
  const { guard } = state.settings;
  return askForJson("act", {
    ...positionQuery(state),
    guard,
    action,
    ...details,
  });
}

export function randomSeed() {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Gives up the long work if there is any, and else the moves. Each request fails with an AbortError. */
export function cancel() {
  const hasLongWork = [...waiting.values()].some((lane) => lane !== "moves");
  for (const [request, lane] of waiting) {
    if (lane !== "moves" || !hasLongWork) request.abort();
  }
}

/** @param {Lane} wanted */
export function cancelLane(wanted) {
  for (const [request, lane] of waiting) {
    if (lane === wanted) request.abort();
  }
}

/**
 * @param {string} route
 * @param {string | Blob} body
 * @param {Lane} lane
 */
async function send(route, body, lane) {
  const request = new AbortController();
  const { signal } = request;
  waiting.set(request, lane);
  try {
    if (isStatic) return await sendToWorker(route, body, lane, signal);
    return await fetch(`api/${route}`, { method: "POST", body, signal });
  } catch {
    throw signal.aborted ? signal.reason : new Unreachable();
  } finally {
    waiting.delete(request);
  }
}

/**
 * @param {string} route
 * @param {string | Blob} body
 * @param {Lane} lane
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
function sendToWorker(route, body, lane, signal) {
  const file = lane === "files" ? extras : engine;
  const worker = workers.get(lane) ?? new Worker("worker.js");
  workers.set(lane, worker);
  return new Promise((resolve, reject) => {
    // A busy worker hears nothing, so the only way to stop it is to end it.
    function giveUp() {
      worker.terminate();
      workers.delete(lane);
      reject();
    }
    /** @param {MessageEvent<WorkerReply | null>} event It has no reply if the engine could not be loaded. */
    function receive({ data: reply }) {
      if (reply) resolve(new Response(reply.body, { status: reply.status }));
      else reject();
    }
    signal.onabort = giveUp;
    worker.onerror = giveUp;
    const channel = new MessageChannel();
    channel.port1.onmessage = receive;
    worker.postMessage({ file, route, body }, [channel.port2]);
  });
}
