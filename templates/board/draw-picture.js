// The picture on the board. Laying out all its candidates again takes longer than the rest of a move does,
// so only the shapes that differ are replaced.

import { byId, groupBy, make } from "./dom.js";

/** @param {string} svg */
export function drawPicture(svg) {
  updateChildren(byId("picture"), make("div", { innerHTML: svg }));
}

/**
 * Gives the element that is shown the same children as the wanted one.
 * @param {Element} shown
 * @param {Element} wanted
 */
function updateChildren(shown, wanted) {
  const unused = groupBy(shown.children, keyOf);
  const children = [];
  for (const child of wanted.children) {
    const kept = unused.get(keyOf(child))?.shift();
    if (kept && isGroup(kept)) updateChildren(kept, child);
    children.push(kept ?? child);
  }
  for (const child of [...unused.values()].flat()) child.remove();

  // A shape that is moved is laid out again, even if it lands where it was.
  let next = shown.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else shown.insertBefore(child, next);
  }
}

/**
 * Shapes are matched by all that they say, and groups by their attributes alone.
 * @param {Element} element
 */
function keyOf(element) {
  if (!isGroup(element)) return element.outerHTML;
  return /** @type {Element} */ (element.cloneNode(false)).outerHTML;
}

/** @param {Element} element */
function isGroup({ localName }) {
  return localName === "svg" || localName === "g";
}
