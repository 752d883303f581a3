// The parts of the page that the engine's view fills: the grid, the words of a step, and the steps to turn to.

import { byId, cellButtons, fields, groupBy, make, setPressed } from "./dom.js";
import { drawPicture } from "./draw-picture.js";

/** @import { Cell, Choice, Panel, Span, View, Words } from "./engine.js" */

/**
 * @param {View} view
 * @param {Words} words
 */
export function drawView(view, words) {
  if (cellButtons().length !== view.cells.length) {
    makeCellButtons(view.size);
  }
  byId("board").dataset.position = view.position;
  drawPicture(view.picture);
  for (const [index, button] of cellButtons().entries()) {
    drawCell(button, view.cells[index], words);
  }
  byId("cells").style.setProperty("--margin", String(view.margin));
  byId("panels").replaceChildren(...view.panels.flatMap(makePanel));
  byId("legend").replaceChildren(...view.legend.map(makeLegendEntry));
  drawChoices(view.choices, view.step);
}

/** @param {number} size */
function makeCellButtons(size) {
  const grid = byId("cells");
  grid.style.setProperty("--size", String(size));
  grid.replaceChildren();
  for (let row = 0; row < size; row++) {
    const cells = [];
    for (let column = 0; column < size; column++) {
      const value = String(row * size + column);
      const corner = make("span", { className: "corner" });
      const centre = make("span", { className: "centre" });
      cells.push(make("button", { value, role: "gridcell" }, corner, centre));
    }
    grid.append(make("div", { role: "row" }, ...cells));
  }
}

/**
 * The picture shows all but the player's pencil marks.
 * @param {HTMLButtonElement} button
 * @param {Cell} cell
 * @param {Words} words
 */
function drawCell(button, cell, words) {
  button.setAttribute(
    "aria-label",
    `${cell.name}, ${spokenContents(cell, words)}`,
  );
  const [corner, centre] = button.children;
  corner.textContent = cell.corner;
  centre.textContent = cell.centre;
}

/**
 * What a screen reader says is in a cell.
 * @param {Cell} cell
 * @param {Words} words
 */
function spokenContents(cell, { messages }) {
  if (cell.value !== null) return cell.value;
  const smallDigits = [...cell.corner, ...cell.centre];
  for (const candidate of cell.shown) {
    if (!candidate.out) smallDigits.push(candidate.digit);
  }
  if (smallDigits.length === 0) return messages["cell-empty"];
  return `${messages.candidates} ${smallDigits.join(" ")}`;
}

/** @param {Panel} panel */
export function makePanel({ heading, paragraphs, svg, table }) {
  return [
    make("h3", {}, heading),
    make("div", { innerHTML: svg ?? "", ariaHidden: "true" }),
    make("div", { innerHTML: table ?? "" }),
    ...paragraphs.map(makeParagraph),
  ];
}

/** @param {Span[]} spans */
function makeParagraph(spans) {
  const paragraph = make("p");
  for (const { text, color, bold } of spans) {
    const element = make(bold ? "b" : "span", {}, text);
    element.style.color = color;
    paragraph.append(element);
  }
  return paragraph;
}

/** @param {View["legend"][number]} entry */
export function makeLegendEntry([svg, meaning]) {
  const sample = make("span", { innerHTML: svg, ariaHidden: "true" });
  return make("li", {}, sample, meaning);
}

/**
 * The list has every step. Patterns come in groups, and each group has a button that turns to its first.
 * @param {Choice[]} choices
 * @param {number | null} shownIndex
 */
function drawChoices(choices, shownIndex) {
  const listEntries = [];
  const groupButtons = [];
  const groups = groupBy(choices, (choice) => choice.group);
  for (const [group, members] of groups) {
    const options = members.map((choice) =>
      makeChoiceOption(choice, shownIndex),
    );
    if (group === null) {
      listEntries.push(...options);
    } else {
      listEntries.push(make("optgroup", { label: group }, ...options));
      groupButtons.push(makeGroupButton(group, members, shownIndex));
    }
  }
  fields.choices.replaceChildren(...listEntries);
  byId("groups").replaceChildren(...groupButtons);
}

/**
 * @param {Choice} choice
 * @param {number | null} shownIndex
 */
function makeChoiceOption({ label, index }, shownIndex) {
  const option = new Option(label, String(index));
  option.selected = index === shownIndex;
  return option;
}

/**
 * @param {string} group
 * @param {Choice[]} members
 * @param {number | null} shownIndex
 */
function makeGroupButton(group, members, shownIndex) {
  const label = `${group} (${members.length})`;
  const button = make("button", { value: String(members[0].index) }, label);
  const hasShownStep = members.some(({ index }) => index === shownIndex);
  setPressed(button, hasShownStep);
  return button;
}
