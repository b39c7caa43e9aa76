// Small helpers. Users' text only ever reaches the page as text nodes.
import morphdom from "./morphdom.js";

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

// For markup from our own server, which has escaped all text in it.
export const fromServer = (html) => [...new DOMParser().parseFromString(html, "text/html").body.childNodes];

// As HTML, which is read three times as fast as XML.
export const svgOf = (text) => Object.assign(make("div"), { innerHTML: text }).firstElementChild;

// A frame has been sent to the screen by the time that the next one starts.
export const painted = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));

export const optionsOf = (pairs) => pairs.map(([value, text]) => make("option", { value }, text));

export function labelledSelect(label, id, pairs, value) {
  const known = pairs.some(([each]) => String(each) === String(value)) ? pairs : [...pairs, [value, value]];
  const options = optionsOf(known);
  options.find((option) => option.value === String(value)).setAttribute("selected", "");
  return make("label", { id: `label-${id}` }, label, make("select", { id }, ...options));
}

export const isTypedIn = (element) => element === document.activeElement && element.matches("input, [contenteditable]");

// Changes only what differs, and never the field that is being typed in. So a click or a caret outlasts any answer.
// Listeners must therefore be on `parent`, and not on its children.
export function redraw(parent, children) {
  morphdom(parent, make("div", {}, ...children), {
    childrenOnly: true,
    onBeforeElUpdated(now, next) {
      if (now.open) next.setAttribute("open", "");
      return !isTypedIn(now) && (now.matches("input, select, :has(input, select)") || !now.isEqualNode(next));
    },
  });
}

export function on(parent, type, selector, action) {
  parent.addEventListener(type, (event) => {
    const element = event.target.closest(selector);
    if (element) action(element, event);
  });
}

// As pasted text may have what no file can hold.
export const printable = (text) => text.replace(/[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]|\p{Surrogate}/gu, " ");

// One tab stop for a whole grid of buttons; the arrow keys move within it.
export function arrowKeys(grid, buttonAt) {
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  grid.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (!step || !event.target.dataset.row) return;
    event.preventDefault();
    buttonAt(Number(event.target.dataset.row) + step[0], Number(event.target.dataset.column) + step[1])?.focus();
  });
  grid.addEventListener("focusin", (event) => {
    if (!event.target.dataset.row) return;
    for (const button of grid.querySelectorAll("[data-row]")) button.tabIndex = button === event.target ? 0 : -1;
  });
}
