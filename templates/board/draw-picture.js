// The picture on the board. Parsing and laying out all its candidates again takes longer than the rest of a move does,
// so only the elements that differ are replaced.

import { byId, groupBy } from "./dom.js";

/** @import { SvgParts } from "./engine.js" */

/** The text that each element was made from. @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/** @param {SvgParts} picture */
export function drawPicture({ root, groups }) {
  const [svg] = setChildren(byId("picture"), [root]);
  const elements = setChildren(
    svg,
    groups.map((group) => group.element),
  );
  for (const [index, group] of groups.entries()) {
    setChildren(elements[index], group.shapes);
  }
}

/**
 * Gives the parent one child for each text, and returns them. A child that is there already is kept.
 * @param {Element} parent
 * @param {string[]} texts
 */
function setChildren(parent, texts) {
  const unused = groupBy(parent.children, (child) => sources.get(child));
  const kept = texts.map((text) => unused.get(text)?.shift());
  for (const child of [...unused.values()].flat()) child.remove();

  const newTexts = texts.filter((_, index) => !kept[index]);
  const added = appendChildren(parent, newTexts);
  const children = kept.map(
    (child) => child ?? /** @type {Element} */ (added.shift()),
  );

  // A shape that is moved is laid out again, even if it lands where it was.
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return children;
}

/**
 * They are parsed together, since the parser is slow to start.
 * @param {Element} parent
 * @param {string[]} texts
 */
function appendChildren(parent, texts) {
  if (texts.length === 0) return [];
  parent.insertAdjacentHTML("beforeend", texts.join(""));
  const added = [...parent.children].slice(-texts.length);
  for (const [index, child] of added.entries()) {
    sources.set(child, texts[index]);
  }
  return added;
}
