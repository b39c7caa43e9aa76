// Small helpers. Users' text only ever reaches the page as text nodes.

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== null) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

// For markup from our own server, which has escaped all text in it.
export const fromServer = (html) => [...new DOMParser().parseFromString(html, "text/html").body.childNodes];

export const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export const optionsOf = (pairs) => pairs.map(([value, text]) => make("option", { value }, text));

export function labelledSelect(label, id, pairs, value, onchange) {
  const select = make("select", { id, onchange: () => onchange(select.value) }, ...optionsOf(pairs));
  select.value = value;
  return make("label", {}, label, select);
}

// Rebuilding a part of the page must not throw out someone who is using the keyboard.
export function refill(parent, children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  parent.replaceChildren(...children);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

// One tab stop for a whole grid of buttons; the arrow keys move within it.
export function arrowKeys(grid, buttonAt) {
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  grid.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    buttonAt(Number(event.target.dataset.row) + step[0], Number(event.target.dataset.column) + step[1])?.focus();
  });
  grid.addEventListener("focusin", (event) => {
    for (const button of grid.querySelectorAll("button")) button.tabIndex = button === event.target ? 0 : -1;
  });
}
