// A room's cube, as a net to paint or a scramble to type.
import { arrowKeys, byId, labelledSelect, make, on, redraw } from "./dom.js";

const COLOURS = { W: "white", R: "red", G: "green", Y: "yellow", O: "orange", B: "blue" };
const FACES = [["up", 0, 3], ["right", 3, 6], ["front", 3, 3], ["down", 6, 3], ["left", 3, 0], ["back", 3, 9]];
const UNKNOWN = "?".repeat(54);
const isPainted = (typed) => /^[WRGYOB]{54}$/.test(typed ?? "");

export class CubeEditor {
  constructor(onchange) {
    Object.assign(this, { onchange, room: 0, paint: "W", element: make("div") });
    const again = (changes) => Object.assign(this, changes).show(this.read, this.typed);
    on(this.element, "change", "#cube-room", (select) => again({ room: Number(select.value) }));
    on(this.element, "change", "#scramble", (input) => this.set(input.value.trim()));
    on(this.element, "click", "[data-paint]", (button) => again({ paint: button.dataset.paint }));
    on(this.element, "click", "#seeded-cubes", () => onchange([], this.read.cubes.length));
    on(this.element, "click", "[data-square]", (button) => {
      const [n, colours] = [Number(button.dataset.square), this.colours()];
      if (colours !== UNKNOWN) this.set(colours.slice(0, n) + this.paint + colours.slice(n + 1));
    });
    arrowKeys(this.element, (row, column) => byId(`square-${row}-${column}`));
  }

  // Typed cubes come first in a dungeon, so those before this one are typed as they stand. Blank is the seed's own.
  set(text) {
    const seeded = this.read.cubes.map((cube) => cube.seeded);
    const typed = seeded.map((cube, n) => (n === this.room ? text : this.typed[n]) || cube);
    this.onchange(typed.slice(0, typed.findLastIndex((cube, n) => cube !== seeded[n]) + 1), seeded.length);
  }

  // Nothing is shown for a scramble until the server has read that very one.
  colours() {
    const [own, cube] = [this.typed[this.room], this.read.cubes[this.room]];
    if (own === undefined) return cube.seeded;
    return isPainted(own) ? own : (this.read.typed[this.room] === own && cube.colours) || UNKNOWN;
  }

  net() {
    const wrong = this.read.typed[this.room] === this.typed[this.room] ? this.read.cubes[this.room].wrong : [];
    const focused = document.activeElement?.dataset.square ?? "0";
    return make("div", { id: "net", class: "net", role: "group", "aria-label": "The cube's net" }, ...[...this.colours()].map((colour, n) => {
      const [face, top, left] = FACES[Math.floor(n / 9)];
      const [row, column] = [top + Math.floor((n % 9) / 3), left + (n % 3)];
      return make("button", {
        id: `square-${row}-${column}`, "data-square": n, "data-colour": colour, "data-row": row, "data-column": column,
        tabindex: String(n) === focused ? 0 : -1, "aria-invalid": wrong.includes(`square ${n + 1}`),
        "aria-label": `${face} ${(n % 9) + 1}, ${COLOURS[colour] ?? "not known"}`,
      }, colour);
    }));
  }

  // `read` is the server's reading of the cubes, with what was typed when it was asked.
  show(read, typed) {
    Object.assign(this, { read, typed, room: Math.min(this.room, read.cubes.length - 1) });
    const own = typed[this.room];
    const rooms = read.cubes.map((cube, n) => [n, `${n + 1}${cube.colours ? "" : " (faulty)"}`]);
    redraw(this.element, [
      make("div", { class: "row" },
        labelledSelect("Room", "cube-room", rooms, this.room),
        make("label", {}, "Scramble", make("input", { id: "scramble", size: 26, value: isPainted(own) ? "" : own ?? "", placeholder: "R U F2 D' L" })),
        make("span", { class: "row" }, ...Object.entries(COLOURS).map(([paint, name]) =>
          make("button", { id: `paint-${paint}`, "data-paint": paint, "data-colour": paint, "aria-label": `Paint ${name}`, "aria-pressed": paint === this.paint }, paint))),
        make("button", { id: "seeded-cubes" }, "Back to the seed's cubes")),
      this.net(),
    ]);
  }
}
