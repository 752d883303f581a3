// All that the page knows, and every way in which that can change. Nothing here has an effect.

import { withLogged } from "./game-log.js";

/** @import { Review } from "./engine.js" */

/**
 * @typedef {"placing" | "corner" | "centre" | "removing" | "filtering"} Tool
 *
 * @typedef {object} Settings What outlasts a game.
 * @property {boolean} candidates
 * @property {boolean} keys
 * @property {boolean} links
 * @property {boolean} guard
 * @property {string | null} language
 * @property {string | null} notation
 * @property {string} paper
 * @property {Record<string, number>} practised How many exercises of each technique were answered rightly.
 *
 * @typedef {object} Question What the engine is to explain, from the position in which it was asked.
 * @property {string} from
 * @property {number} [hint]
 * @property {number} [pattern]
 * @property {boolean} [walkthrough]
 * @property {string} [why]
 * @property {number} [step]
 *
 * @typedef {object} Practice
 * @property {string} technique
 * @property {string} position The exercise. The game stays as it is meanwhile.
 * @property {number} hint
 * @property {boolean} isCounted
 * @property {boolean} by_cells
 * @property {string[]} cells
 * @property {string[]} candidates
 * @property {"marking" | "checked"} stage
 *
 * @typedef {{kind: "question", question: Question}
 *   | {kind: "practice", practice: Practice}
 *   | {kind: "collection", text: string, index: number}
 *   | {kind: "review", review: Review}} Activity What the player is doing besides playing.
 * @typedef {{text: string, refused?: boolean}} Notice
 * @typedef {{picture: string, size: number, doubtful: number[]}} Photo It stays until no cell is in doubt.
 * @typedef {{cells: number[], number: string}} Draft A clue that is being drawn.
 *
 * @typedef {object} History
 * @property {string[]} positions
 * @property {number} now Undo and redo move it along the positions.
 * @property {string[]} [log] All that was done in this game, even what was undone.
 * @property {string} [game] The puzzle that the log is of.
 * @property {string[]} [standing] The moves that stood when it was last added to.
 *
 * @typedef {object} State
 * @property {History} history
 * @property {Settings} settings
 * @property {Tool} tool
 * @property {number | null} selected
 * @property {string[]} onlyDigits
 * @property {boolean} solution
 * @property {boolean} dark
 * @property {Activity | null} activity
 * @property {Notice | null} notice
 * @property {string} clueTool The kind of clue that is being drawn, or nothing for givens.
 * @property {Draft} draft
 * @property {Photo | null} photo
 * @property {boolean} isReading Whether the words have taken room from the grid and the pad.
 * @property {string[] | null} found A new puzzle, which waits since the player has played on.
 * @property {number | null} search The seed of the search for a puzzle that is under way.
 *
 * @typedef {object} NewGame
 * @property {"start-game"} type
 * @property {string[]} positions
 * @property {Activity} [activity]
 * @property {Photo} [photo]
 * @property {string} [clueTool]
 * @property {Notice} [notice]
 * @property {boolean} [marks] Whether it has candidates removed, which must then be shown.
 * @property {number} [selected]
 *
 * @typedef {NewGame
 *   | {type: "resume-game", history: History}
 *   | {type: "move", positions: string[], selected?: number, draft?: Draft, confirmed?: number, notice?: Notice}
 *   | {type: "refuse-move", move: string, notice: Notice}
 *   | {type: "choose-clue-tool", clueTool: string}
 *   | {type: "set-draft", draft: Draft, selected?: number}
 *   | {type: "dismiss"}
 *   | {type: "toggle-reading"}
 *   | {type: "offer-puzzle", positions: string[], notice: Notice}
 *   | {type: "step-history", by: number}
 *   | {type: "select", cell: number | null}
 *   | {type: "choose-tool", tool: Tool, notice: Notice}
 *   | {type: "change-settings", settings: Partial<Settings>, notice?: Notice}
 *   | {type: "filter-digit", digit: string, shown: boolean}
 *   | {type: "clear-filter"}
 *   | {type: "toggle-solution"}
 *   | {type: "set-dark", dark: boolean}
 *   | {type: "set-activity", activity: Activity | null, isReading?: boolean}
 *   | {type: "set-notice", notice: Notice}
 *   | {type: "fail", text: string}
 *   | {type: "set-search", search: number | null, notice?: Notice}} Change
 */

/** A killer's positions take a kilobyte or two each, and all are stored at every move. */
const MAX_POSITIONS = 400;

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  candidates: false,
  keys: false,
  links: false,
  guard: true,
  language: null,
  notation: null,
  paper: "letter",
  practised: {},
};

/** @type {Draft} */
export const NO_DRAFT = { cells: [], number: "" };

/** What belongs to one game, and must not be carried to the next. */
const START_OF_GAME = {
  tool: /** @type {Tool} */ ("placing"),
  selected: null,
  onlyDigits: [],
  solution: false,
  activity: null,
  notice: null,
  clueTool: "",
  draft: NO_DRAFT,
  photo: null,
  isReading: false,
  found: null,
  search: null,
};

/**
 * @param {Settings} settings
 * @param {boolean} dark
 * @returns {State}
 */
export function emptyState(settings, dark) {
  const history = { positions: [""], now: 0 };
  return { ...START_OF_GAME, history, settings, dark };
}

/**
 * @param {State} state
 * @param {Change} change
 * @returns {State}
 */
export function applyChange(state, change) {
  switch (change.type) {
    case "start-game":
      return startGame(state, change);
    case "resume-game":
      return { ...state, ...START_OF_GAME, history: change.history };
    case "move": {
      const history = withPositions(state.history, change.positions);
      const selected = change.selected ?? state.selected;
      const draft = change.draft ?? state.draft;
      const photo = withConfirmed(state.photo, change.confirmed);
      const notice = change.notice ?? null;
      return { ...afterMove(state), history, selected, draft, photo, notice };
    }
    case "refuse-move": {
      const history = withLogged(state.history, [
        change.move,
        `~${change.move}`,
      ]);
      return { ...state, history, notice: change.notice };
    }
    case "step-history":
      return {
        ...afterMove(state),
        history: stepped(state.history, change.by),
        activity: atFirstStep(afterMove(state).activity),
      };
    case "choose-clue-tool":
      return {
        ...state,
        clueTool: change.clueTool,
        draft: NO_DRAFT,
        notice: null,
      };
    case "set-draft": {
      const selected = change.selected ?? state.selected;
      return { ...state, draft: change.draft, selected, notice: null };
    }
    case "dismiss": {
      const photo =
        state.activity || state.photo?.doubtful.length ? state.photo : null;
      return {
        ...state,
        activity: null,
        notice: null,
        isReading: false,
        found: null,
        photo,
      };
    }
    case "toggle-reading":
      return { ...state, isReading: !state.isReading };
    case "offer-puzzle":
      return {
        ...state,
        search: null,
        found: change.positions,
        notice: change.notice,
      };
    case "select": {
      const notice = state.notice?.refused ? null : state.notice;
      return { ...state, selected: change.cell, notice };
    }
    case "choose-tool":
      return {
        ...state,
        tool: change.tool,
        onlyDigits: [],
        notice: change.notice,
      };
    case "change-settings":
      return changeSettings(
        { ...state, notice: change.notice ?? state.notice },
        change.settings,
      );
    case "filter-digit": {
      const onlyDigits = state.onlyDigits.filter(
        (digit) => digit !== change.digit,
      );
      if (change.shown) onlyDigits.push(change.digit);
      return { ...state, onlyDigits: onlyDigits.sort() };
    }
    case "clear-filter":
      return { ...state, onlyDigits: [] };
    case "toggle-solution":
      return { ...state, solution: !state.solution };
    case "set-dark":
      return { ...state, dark: change.dark };
    case "set-activity": {
      // The solution would hide what is being explained.
      const solution = state.solution && !change.activity;
      const { activity, isReading = state.isReading } = change;
      const takesHint =
        activity?.kind === "question" && activity.question.hint === 1;
      const history = takesHint
        ? withLogged(state.history, ["hint"])
        : state.history;
      return { ...state, activity, history, notice: null, solution, isReading };
    }
    case "set-notice":
      return { ...state, notice: change.notice };
    case "fail": {
      // A clue's number that was refused makes way for the next that is typed.
      const draft = { ...state.draft, number: "" };
      return { ...state, draft, notice: { text: change.text, refused: true } };
    }
    case "set-search":
      return { ...state, search: change.search, notice: change.notice ?? null };
  }
}

/**
 * @param {State} state
 * @param {NewGame} game
 * @returns {State}
 */
function startGame(state, game) {
  const candidates = state.settings.candidates || Boolean(game.marks);
  return {
    ...state,
    ...START_OF_GAME,
    settings: { ...state.settings, candidates },
    history: {
      ...withPositions(state.history, game.positions),
      standing: undefined,
    },
    photo: game.photo ?? null,
    clueTool: game.clueTool ?? "",
    activity: game.activity ?? null,
    notice: game.notice ?? null,
    selected: game.selected ?? null,
  };
}

/**
 * Words that were said in one language must not stay in another.
 * @param {State} state
 * @param {Partial<Settings>} changes
 * @returns {State}
 */
function changeSettings(state, changes) {
  const changed = { ...state, settings: { ...state.settings, ...changes } };
  if (!("language" in changes || "notation" in changes)) return changed;
  return {
    ...changed,
    notice: null,
    activity: reviewOf(state) ? null : state.activity,
  };
}

/**
 * A question lasts through moves, since the engine says when it has been met.
 * @param {State} state
 * @returns {State}
 */
function afterMove(state) {
  const activity = questionOf(state) ? state.activity : null;
  return {
    ...state,
    notice: null,
    activity,
    isReading: state.isReading && activity !== null,
  };
}

/**
 * A path that was turned to a later step would go on showing that, whatever is undone.
 * @param {Activity | null} activity
 * @returns {Activity | null}
 */
function atFirstStep(activity) {
  if (activity?.kind !== "question") return activity;
  return { kind: "question", question: { ...activity.question, step: 0 } };
}

/**
 * @param {Photo | null} photo
 * @param {number | undefined} cell
 */
function withConfirmed(photo, cell) {
  return (
    photo && {
      ...photo,
      doubtful: photo.doubtful.filter((other) => other !== cell),
    }
  );
}

/**
 * The added positions take the place of any that could be redone, unless they change nothing.
 * @param {History} history
 * @param {string[]} added
 * @returns {History}
 */
function withPositions(history, added) {
  const { positions, now } = history;
  const changesNothing = added.length === 1 && added[0] === positions[now];
  if (changesNothing || added.length === 0) return history;
  const past = positions.slice(0, now + 1);
  const kept = [...past, ...added].slice(-MAX_POSITIONS);
  return { ...history, positions: kept, now: kept.length - 1 };
}

/**
 * @param {History} history
 * @param {number} by
 * @returns {History}
 */
function stepped(history, by) {
  const last = history.positions.length - 1;
  return { ...history, now: Math.min(Math.max(history.now + by, 0), last) };
}

/** @param {State} state */
export function positionOf({ history }) {
  return history.positions[history.now];
}

/** @param {State} state */
export function questionOf({ activity }) {
  return activity?.kind === "question" ? activity.question : undefined;
}

/** @param {State} state */
export function practiceOf({ activity }) {
  return activity?.kind === "practice" ? activity.practice : undefined;
}

/** @param {State} state */
export function reviewOf({ activity }) {
  return activity?.kind === "review" ? activity.review : undefined;
}

/**
 * All that the page's own words depend on.
 * @param {State} state
 */
export function wordsQuery({ settings }) {
  return {
    language: settings.language,
    notation: settings.notation,
    preferred: navigator.languages,
  };
}

/**
 * What every request about the position says.
 * @param {State} state
 */
export function positionQuery(state) {
  return { position: positionOf(state), ...wordsQuery(state) };
}

/**
 * All that the picture and its words depend on.
 * @param {State} state
 */
export function viewQuery(state) {
  return {
    ...positionQuery(state),
    position: practiceOf(state)?.position ?? positionOf(state),
    guard: state.settings.guard,
    log: questionOf(state)?.why ? state.history.log : undefined,
    candidates: state.settings.candidates,
    keys: state.settings.keys,
    links: state.settings.links,
    dark: state.dark,
    solution: state.solution,
    digits: state.onlyDigits,
    practice: practiceOf(state),
    ...questionOf(state),
  };
}
