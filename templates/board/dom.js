// The elements of the page, and small tools for finding and making them.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll(selector),
  ]);
}

/** @param {string} selector */
function buttons(selector) {
  return /** @type {HTMLButtonElement[]} */ (all(selector));
}

/** @param {string} id */
function selectById(id) {
  return /** @type {HTMLSelectElement} */ (byId(id));
}

/** The buttons that run a command. */
export const controls = buttons("[data-command]");

export const fields = {
  text: /** @type {HTMLTextAreaElement} */ (byId("text")),
  file: /** @type {HTMLInputElement} */ (byId("file")),
  variant: byId("variant"),
  demand: selectById("demand"),
  size: selectById("size"),
  technique: selectById("technique"),
  language: selectById("language"),
  notation: selectById("notation"),
  paper: selectById("paper"),
  clueTool: selectById("clue-tool"),
  choices: selectById("choices"),
};

/** One lies over each cell of the picture, row by row. */
export function cellButtons() {
  return buttons("#cells button");
}

export function digitButtons() {
  return buttons("#pad [value]");
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isPressed
 */
export function setPressed(button, isPressed) {
  button.setAttribute("aria-pressed", String(isPressed));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.showModal();
  dialog.scrollTop = 0;
}

/**
 * As `Map.groupBy`, which Safari lacks before version 17.4.
 * @template Item, Key
 * @param {Iterable<Item>} items
 * @param {(item: Item) => Key} keyOf
 */
export function groupBy(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    const members = groups.get(key) ?? [];
    members.push(item);
    groups.set(key, members);
  }
  return groups;
}
