// Plays a walkthrough. The picture holds every shape once, tagged with the moments that show it.

const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
const [previous, play, next] = ["previous", "play", "next"].map(
  (id) => /** @type {HTMLButtonElement} */ (document.getElementById(id)),
);
const captions = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#captions section"))];
const links = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("nav a"))];
const groups = [...document.querySelectorAll("[data-moments]")].map((element) => ({
  element,
  ranges: (element.getAttribute("data-moments") ?? "").split(" ").map((range) => range.split("-").map(Number)),
}));

let step = 0;
/** @type {number | undefined} */
let timer;

/**
 * @param {number} index The step, from 0.
 * @param {number} phase 0 for its pattern, 1 for its effect.
 */
function show(index, phase = 0) {
  step = Math.min(Math.max(index, 0), captions.length - 1);
  const moment = Number(captions[step].dataset.first) + phase;
  for (const { element, ranges } of groups) {
    element.setAttribute("display", ranges.some(([start, end]) => start <= moment && moment < end) ? "inline" : "none");
  }
  captions.forEach((caption, other) => (caption.hidden = other !== step));
  links.forEach((link, other) => (other === step ? link.setAttribute("aria-current", "step") : link.removeAttribute("aria-current")));
  links[step].closest("ol")?.scrollTo({ top: links[step].offsetTop - 80 });
  slider.value = String(step + 1);
  slider.setAttribute("aria-valuetext", links[step].textContent ?? "");
  previous.disabled = step === 0;
  next.disabled = step === captions.length - 1;
  history.replaceState(null, "", `#step-${step + 1}`);
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  play.setAttribute("aria-pressed", "false");
}

/**
 * @param {number} index
 * @param {number} phase
 */
function playFrom(index, phase) {
  show(index, phase);
  const seconds = (captions[step].dataset.seconds ?? "").split(" ").map(Number);
  const hasEffect = phase + 1 < seconds.length;
  if (!hasEffect && next.disabled) return pause();
  play.setAttribute("aria-pressed", "true");
  timer = setTimeout(() => (hasEffect ? playFrom(step, phase + 1) : playFrom(step + 1, 0)), 1000 * seconds[phase]);
}

/** @param {number} index */
function go(index) {
  pause();
  show(index);
}

function followAddress() {
  go(Number(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);
}

previous.addEventListener("click", () => go(step - 1));
next.addEventListener("click", () => go(step + 1));
play.addEventListener("click", () => (timer === undefined ? playFrom(next.disabled ? 0 : step, 0) : pause()));
slider.addEventListener("input", () => go(Number(slider.value) - 1));
links.forEach((link) => link.addEventListener("click", pause));
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: captions.length - 1 }[event.key];
  if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(target);
});
followAddress();
