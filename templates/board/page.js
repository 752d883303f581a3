// The session as the page shows it.

import { drawReview } from "./coaching.js";
import { all, byId, cellButtons } from "./dom.js";
import { drawControls } from "./draw-controls.js";
import { drawSetting } from "./draw-setting.js";
import { drawView } from "./draw-view.js";
import { drawTechniques, drawWords } from "./draw-words.js";
import { isDrawingClues, takesNumber } from "./setting.js";

/** @import { Session } from "./session.js" */

/** Work that takes longer than this can be cancelled. */
const CANCEL_DELAY_MS = 700;

const [cancelButton] = all('[data-command="cancel"]');
/** @type {number | undefined} */
let cancelTimer;

/**
 * @param {Session} session
 * @param {Session | undefined} before What the page shows now, so that what is the same need not be drawn again.
 */
export function draw(session, before) {
  const { state, view, words } = session;
  const hasNewWords = words !== before?.words;
  if (hasNewWords) drawWords(words);
  const { practised } = state.settings;
  if (hasNewWords || practised !== before.state.settings.practised)
    drawTechniques(words, practised);

  const story = byId("story");
  const textBefore = story.textContent;
  if (hasNewWords || view !== before?.view) drawView(view, words);
  drawMessages(session);
  drawControls(session);
  drawPhoto(session);
  drawSetting(session);
  drawReview(session);
  document.body.classList.toggle("reading", state.isReading);
  drawSelection(state.selected);
  if (state.selected !== before?.state.selected) moveFocus(state.selected);
  // New words are read from their start.
  if (story.textContent !== textBefore) story.scrollTop = 0;
  drawOverflowSign();
}

/** Shows that there are more words below than can be seen. */
export function drawOverflowSign() {
  const { scrollHeight, scrollTop, clientHeight } = byId("story");
  const SLACK = 8;
  byId("panel").classList.toggle(
    "has-more",
    scrollHeight - scrollTop - clientHeight > SLACK,
  );
}

/** @param {Session} session */
function drawMessages(session) {
  const { state, view, words } = session;
  const showsStep = view.panels.length > 0 || state.activity !== null;
  const isFirstVisit =
    view.isBlank &&
    state.history.positions.length === 1 &&
    state.clueTool === "" &&
    state.selected === null &&
    !state.notice &&
    !state.activity;
  setText("notice", state.notice?.text ?? "");
  setText("note", isFirstVisit ? "" : view.note || welcome(session));
  byId("welcome").hidden = !isFirstVisit;
  byId("loading").hidden = true;
  setText("rules", view.rules);
  // The engine knows nothing yet of a clue that is being drawn.
  const hasDraft = isDrawingClues(session) && state.draft.number !== "";
  const status = hasDraft ? words.messages["finish-clue"] : view.status;
  const hidesStatus = view.solved || showsStep || (view.isBlank && !hasDraft);
  setText("status", hidesStatus ? "" : status);
  byId("notice").className = state.notice?.refused ? "refused" : "";
  byId("note").className = view.verdict ?? "";
  byId("finish").hidden = !view.solved || state.activity !== null;
  setText("verdict", words.messages[view.own ? "well-done" : "solved"]);
}

/**
 * How to begin, if there is nothing else to say.
 * @param {Session} session
 */
function welcome(session) {
  const { state, view, words } = session;
  if (state.notice || state.activity || view.solved) return "";
  if (isDrawingClues(session))
    return words.messages[
      takesNumber(session) ? "how-to-draw-number" : "how-to-draw"
    ];
  return words.messages[view.entering ? "welcome-entering" : "welcome-playing"];
}

/**
 * Words that are there already are left alone, since a screen reader would read them out again.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Session} session */
function drawPhoto({ state }) {
  // An explanation needs the room, and the picture comes back after it.
  const photo = state.activity ? null : state.photo;
  byId("photo").hidden = !photo;
  const doubtful = state.photo?.doubtful ?? [];
  for (const [index, button] of cellButtons().entries()) {
    button.classList.toggle("doubtful", doubtful.includes(index));
  }
  if (!photo) return;

  const image = /** @type {HTMLImageElement} */ (all("#photo img")[0]);
  const zoom = byId("zoom");
  if (image.src !== photo.picture) {
    image.src = photo.picture;
    zoom.style.backgroundImage = `url(${photo.picture})`;
  }
  zoom.hidden = state.selected === null;
  zoom.style.backgroundPosition = zoomPosition(state.selected ?? 0, photo.size);
  zoom.style.backgroundSize = `${100 * photo.size}%`;
}

/**
 * The zoom has the whole photo as its background, and room for one cell. It shows the first at 0%, and the last at 100%.
 * @param {number} cell
 * @param {number} size
 */
function zoomPosition(cell, size) {
  const percentPerCell = 100 / (size - 1);
  const column = cell % size;
  const row = Math.floor(cell / size);
  return `${column * percentPerCell}% ${row * percentPerCell}%`;
}

/** @param {number | null} selected */
function drawSelection(selected) {
  // The Tab key stops at only one cell.
  const tabStop = selected ?? 0;
  for (const [index, button] of cellButtons().entries()) {
    button.setAttribute("aria-current", String(index === selected));
    button.tabIndex = index === tabStop ? 0 : -1;
  }
}

/** @param {number | null} selected */
function moveFocus(selected) {
  if (selected === null) {
    for (const button of cellButtons()) button.blur();
  } else {
    cellButtons()[selected].focus({ preventScroll: true });
  }
}

/** @param {boolean} isBusy */
export function drawBusy(isBusy) {
  document.body.setAttribute("aria-busy", String(isBusy));
  if (!isBusy) {
    clearTimeout(cancelTimer);
    cancelTimer = undefined;
    cancelButton.hidden = true;
    document.body.classList.remove("waiting");
  } else if (cancelTimer === undefined) {
    cancelTimer = setTimeout(drawLongWait, CANCEL_DELAY_MS);
  }
}

function drawLongWait() {
  // A new cursor restyles the whole page, which is too slow to do for each move.
  document.body.classList.add("waiting");
  // While the board is first loading, the button has no label yet.
  cancelButton.hidden = !cancelButton.textContent;
}

/**
 * For a failure before there is any session to draw.
 * @param {string} text
 */
export function showFailure(text) {
  const notice = byId("notice");
  notice.textContent = text;
  notice.className = "refused";
  byId("loading").hidden = true;
}
