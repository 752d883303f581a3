// Keys, clicks and the wheel, as commands.

import { chooseTool, commands, write, writeInSelected } from "./commands.js";
import { byId, controls } from "./dom.js";
import { turn } from "./explaining.js";
import { togglePick } from "./practice.js";
import { currentState, run } from "./session.js";
import { drawStroke, isDrawingClues } from "./setting.js";
import { NO_DRAFT, practiceOf, questionOf } from "./state.js";

/** @import { Candidate, View } from "./engine.js" */
/** @import { CommandResult, Session } from "./session.js" */
/** @import { Change, Tool } from "./state.js" */

/**
 * @typedef {{down: number, across: number}} Direction
 * @typedef {{x: number, y: number}} Point In shares of the grid's side.
 */

/** How near to a candidate's centre a click must be, in cells. */
const CANDIDATE_REACH = 0.17;
/** A touchpad sends dozens of events for one stroke. */
const WHEEL_PAUSE_MS = 120;
/** In the order in which the space bar takes them. @type {Tool[]} */
const TOOLS = ["placing", "corner", "centre", "removing"];
/** Among givens, each of these leaves a cell empty. */
const BLANK_KEYS = [".", "0", " "];
/** @type {Record<string, Direction>} */
const ARROWS = {
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
};

let lastWheelTurn = 0;

/**
 * @param {number | null} cell
 * @returns {Change}
 */
export function select(cell) {
  return { type: "select", cell };
}

/**
 * @param {Session} session
 * @param {string} digit
 * @returns {CommandResult}
 */
export function pressDigitButton(session, digit) {
  const { state, view } = session;
  if (state.tool === "filtering" && !view.entering) {
    return {
      type: "filter-digit",
      digit,
      shown: !state.onlyDigits.includes(digit),
    };
  }
  return writeInSelected(session, { digit });
}

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  if (document.querySelector("dialog[open]") || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    pressShortcut(event);
    return;
  }
  if (focusKeepsKey(event) || !isBoardKey(event)) return;
  event.preventDefault();
  const isHeldDigit = event.repeat && digitOf(event) !== undefined;
  // What a key means depends on the state when its turn comes, and not when it was pressed.
  if (!isHeldDigit) run((session) => useKey(session, event));
}

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  const isUndo = key === "z" && !event.shiftKey;
  run(isUndo ? commands.undo : commands.redo);
}

/**
 * A list keeps its arrows, the story its scrolling, and a button outside the grid its space bar and Enter.
 * @param {KeyboardEvent} event
 */
function focusKeepsKey({ key, target }) {
  if (!(target instanceof HTMLElement) || byId("cells").contains(target))
    return false;
  if (key in ARROWS) return target.matches("select, #story");
  return [" ", "Enter"].includes(key) && target.matches("button, select");
}

/** @param {KeyboardEvent} event */
function isBoardKey(event) {
  const { key } = event;
  return (
    key in ARROWS ||
    key === "Escape" ||
    (key === "Enter" && document.body.classList.contains("drawing")) ||
    BLANK_KEYS.includes(key) ||
    digitOf(event) !== undefined ||
    commandOfKey(key) !== undefined
  );
}

/**
 * The digit on the key, even if Shift makes it type something else. The number pad's arrows have none.
 * @param {KeyboardEvent} event
 */
function digitOf({ key, code }) {
  if (/^[1-9]$/.test(key)) return key;
  if (key in ARROWS) return undefined;
  return /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
}

/**
 * That of the control which has the key in its `data-keys`.
 * @param {string} key
 */
function commandOfKey(key) {
  for (const { dataset } of controls) {
    if (dataset.keys?.split(" ").includes(key))
      return commands[dataset.command ?? ""];
  }
  return undefined;
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @returns {CommandResult}
 */
function useKey(session, event) {
  const { state, view, words } = session;
  const { selected, tool } = state;
  const { key } = event;

  if (key === "Escape" && state.draft.cells.length > 0)
    return { type: "set-draft", draft: NO_DRAFT };
  if (isDrawingClues(session) && selected !== null) {
    if (key === "Enter") return commands.add(session);
    if (key === " ") return drawStroke(session, [selected]);
    if (key === "0") return commands.zero(session);
    if (key === "Backspace") return commands.erase(session);
    if (key in ARROWS && event.shiftKey) {
      return drawStroke(session, [
        selected,
        neighbour(selected, ARROWS[key], view.size),
      ]);
    }
  }
  if (key in ARROWS && selected !== null) {
    return select(neighbour(selected, ARROWS[key], view.size));
  }
  // With no cell selected, Left and Right belong to their controls.
  if (key === "ArrowUp" || key === "ArrowDown")
    return select(middleCell(view.size));
  if (key === "Escape")
    return selected === null ? commands.dismiss(session) : select(null);

  const digit = digitOf(event);
  if (digit) {
    if (selected === null && !view.entering)
      return { type: "filter-digit", digit, shown: true };
    // Some layouts need Shift to type a digit at all.
    const isShifted = event.shiftKey && key !== digit;
    return writeInSelected(session, {
      digit,
      tool: isShifted ? "removing" : tool,
    });
  }

  if (view.entering) {
    if (BLANK_KEYS.includes(key))
      return writeInSelected(session, { digit: null });
    // As in a text, Backspace in an empty place takes back what was typed before it.
    if (key === "Backspace" && selected && !view.cells[selected].value) {
      return write(session, {
        index: selected - 1,
        digit: null,
        tool,
        stays: true,
      });
    }
    // A stray letter must not replace what is being typed.
    if (selected !== null && /^[a-z]$/i.test(key)) return undefined;
  }
  if (key === " ") return chooseTool(nextTool(tool), words);
  return commandOfKey(key)?.(session);
}

/**
 * It wraps round at the edges.
 * @param {number} cell
 * @param {Direction} direction
 * @param {number} size
 */
function neighbour(cell, { down, across }, size) {
  const row = (Math.floor(cell / size) + down + size) % size;
  const column = (cell + across + size) % size;
  return row * size + column;
}

/** @param {number} size */
function middleCell(size) {
  const middle = Math.floor(size / 2);
  return middle * size + middle;
}

/** @param {Tool} tool */
function nextTool(tool) {
  return TOOLS[(TOOLS.indexOf(tool) + 1) % TOOLS.length];
}

/** @param {KeyboardEvent} event */
export function releaseKey(event) {
  const digit = digitOf(event);
  if (digit) endHold({ type: "filter-digit", digit, shown: false });
}

/** A window that is left hears of no key that is released. */
export function releaseAllKeys() {
  endHold({ type: "clear-filter" });
}

/**
 * Digits that were chosen with the filtering tool are not held, and stay.
 * @param {Change} change
 */
function endHold(change) {
  run(({ state }) => (state.tool === "filtering" ? undefined : change));
}

/**
 * @param {MouseEvent} event
 * @param {number} index
 * @param {boolean} isByFinger
 */
export function clickCell(event, index, isByFinger) {
  event.preventDefault();
  const grid = byId("cells").getBoundingClientRect();
  const point = {
    x: (event.clientX - grid.left) / grid.width,
    y: (event.clientY - grid.top) / grid.height,
  };
  const isRightClick = event.type === "contextmenu";
  // A finger is too coarse for a candidate, and a double click is meant for the cell.
  const isAimed = !isByFinger && (isRightClick || event.detail === 1);
  run((session) => {
    const hit = isAimed ? candidateAt(session.view, index, point) : undefined;
    return useClick(session, index, hit, isRightClick);
  });
}

/**
 * @param {View} view
 * @param {number} index
 * @param {Point} point
 */
function candidateAt(view, index, point) {
  if (view.entering) return undefined;
  for (const candidate of view.cells[index].shown) {
    const distance = Math.hypot(candidate.x - point.x, candidate.y - point.y);
    if (distance * view.size < CANDIDATE_REACH) return candidate;
  }
  return undefined;
}

/**
 * @param {Session} session
 * @param {number} index
 * @param {Candidate | undefined} hit
 * @param {boolean} isRightClick
 * @returns {CommandResult}
 */
function useClick(session, index, hit, isRightClick) {
  const { state, view } = session;
  // Its stroke has been drawn already.
  if (isDrawingClues(session)) return undefined;
  const practice = practiceOf(state);
  if (practice?.by_cells)
    return togglePick(state, "cells", view.cells[index].id);
  if (!hit) return select(index);

  const { digit } = hit;
  if (isRightClick || state.tool === "removing" || practice) {
    return write(session, { index, digit, tool: "removing" });
  }
  // The first click only selects, wherever in the cell it falls.
  if (state.selected !== index) return select(index);
  const tool = hit.doomed || hit.out ? "removing" : state.tool;
  return write(session, { index, digit, tool });
}

/**
 * Only a pattern that is shown can be turned, so that scrolling gives nothing away.
 * @param {WheelEvent} event
 */
export function turnWheel(event) {
  const state = currentState();
  const showsPattern = state && questionOf(state)?.pattern !== undefined;
  if (event.ctrlKey || !showsPattern) return;
  event.preventDefault();
  if (event.timeStamp - lastWheelTurn < WHEEL_PAUSE_MS) return;
  lastWheelTurn = event.timeStamp;
  const by = event.deltaY < 0 ? -1 : 1;
  run((session) => turn(session, by));
}
