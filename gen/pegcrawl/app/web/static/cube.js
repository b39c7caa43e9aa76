// A room's cube, as a net to paint or a scramble to type.
import { arrowKeys, byId, labelledSelect, make, refill } from "./dom.js";

const COLOURS = { W: "white", R: "red", G: "green", Y: "yellow", O: "orange", B: "blue" };
const FACES = [["up", 0, 3], ["right", 3, 6], ["front", 3, 3], ["down", 6, 3], ["left", 3, 0], ["back", 3, 9]];
const isPainted = (typed) => /^[WRGYOB]{54}$/.test(typed ?? "");

export class CubeEditor {
  constructor(onchange) {
    this.onchange = onchange;
    this.room = 0;
    this.paint = "W";
    this.element = make("div");
  }

  // Typed cubes come first in a dungeon, so those before this one are typed as they stand.
  set(text) {
    const typed = Array.from({ length: Math.max(this.room + 1, this.typed.length) }, (_, n) => this.typed[n] ?? this.cubes[n]);
    typed[this.room] = text;
    this.show(this.cubes, typed);
    this.onchange(typed, this.cubes.length);
  }

  net(colours) {
    const net = make("div", { class: "net", role: "group", "aria-label": "The cube's net" });
    [...colours].forEach((colour, n) => {
      const [face, top, left] = FACES[Math.floor(n / 9)];
      const [row, column] = [top + Math.floor((n % 9) / 3), left + (n % 3)];
      const button = make("button", {
        id: `square-${row}-${column}`, "data-colour": colour, "data-row": row, "data-column": column, tabindex: n ? -1 : 0,
        "aria-label": `${face} ${(n % 9) + 1}, ${COLOURS[colour]}`,
        onclick: () => this.set(colours.slice(0, n) + this.paint + colours.slice(n + 1)),
      }, colour);
      button.style.gridArea = `${row + 1} / ${column + 1}`;
      net.append(button);
    });
    arrowKeys(net, (row, column) => byId(`square-${row}-${column}`));
    return net;
  }

  show(cubes, typed) {
    Object.assign(this, { cubes, typed, room: Math.min(this.room, cubes.length - 1) });
    const own = typed[this.room];
    const again = (changes) => Object.assign(this, changes).show(this.cubes, this.typed);
    const scramble = make("input", { id: "scramble", size: 26, value: isPainted(own) ? "" : own ?? "", placeholder: "R U F2 D' L", onchange: () => scramble.value.trim() && this.set(scramble.value) });
    refill(this.element, [
      make("div", { class: "row" },
        labelledSelect("Room", "cube-room", cubes.map((_, n) => [n, n + 1]), this.room, (room) => again({ room: Number(room) })),
        make("label", {}, "Scramble", scramble),
        make("span", { class: "row" }, ...Object.entries(COLOURS).map(([paint, name]) =>
          make("button", { id: `paint-${paint}`, "data-colour": paint, "aria-label": `Paint ${name}`, "aria-pressed": paint === this.paint, onclick: () => again({ paint }) }, paint))),
        make("button", { id: "seeded-cubes", onclick: () => this.onchange([], cubes.length) }, "Back to the seed's cubes")),
      this.net(isPainted(own) ? own : cubes[this.room]),
    ]);
  }
}
