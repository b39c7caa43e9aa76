// The two Battleship grids, as an editor.
import { arrowKeys, byId, labelledSelect, make, on } from "./dom.js";

const ROWS = "ABCDEFGHIJ";
const LENGTHS = { carrier: 5, battleship: 4, cruiser: 3, submarine: 3, destroyer: 2 };
export const SIDES = ["left", "right", "level-3", "level-4", "level-5", "level-6"];

const cellName = (row, column) => `${ROWS[row]}${column + 1}`;
const place = (name) => [ROWS.indexOf(name[0]), Number(name.slice(1)) - 1];
const isFlat = (ends) => ends[0][0] === ends[1][0];

function holesOf(grid, ship) {
  const [row, column] = place(grid.ships[ship][0]);
  const flat = isFlat(grid.ships[ship]);
  return Array.from({ length: LENGTHS[ship] }, (_, n) => cellName(row + (flat ? 0 : n), column + (flat ? n : 0)));
}

// Where two overlap, the shorter lies on top, so that it can be seen and dragged off again.
const shipsAt = (grid, cell) => Object.keys(LENGTHS).filter((ship) => holesOf(grid, ship).includes(cell)).reverse();
const shipAt = (grid, cell) => shipsAt(grid, cell)[0];
const pegAt = (grid, cell) => ["red", "white"].find((colour) => grid[colour].includes(cell));

function berth(grid, ship, row, column, flat) {
  const [down, across] = flat ? [0, LENGTHS[ship] - 1] : [LENGTHS[ship] - 1, 0];
  [row, column] = [Math.max(0, Math.min(row, 9 - down)), Math.max(0, Math.min(column, 9 - across))];
  grid.ships[ship] = [cellName(row, column), cellName(row + down, column + across)];
}

const turn = (grid, ship) => berth(grid, ship, ...place(grid.ships[ship][0]), !isFlat(grid.ships[ship]));

function nextPeg(grid, cell) {
  const was = pegAt(grid, cell);
  if (was) grid[was] = grid[was].filter((other) => other !== cell);
  if (was !== "red") grid[was ? "red" : "white"].push(cell);
}

export class BoardEditor {
  constructor(onchange) {
    this.onchange = onchange;
    this.tool = "pegs";
    const tools = [["pegs", "change the peg"], ...Object.keys(LENGTHS).map((ship) => [ship, `put the ${ship} there, or turn it`])];
    const clear = () => this.edit(() => Object.values(this.board).forEach((grid) => Object.assign(grid, { red: [], white: [] })));
    this.grids = make("div", { class: "grids" });
    this.element = make("div", {},
      make("div", { class: "row" },
        labelledSelect("A click will", "tool", tools, this.tool),
        make("button", { id: "clear-pegs" }, "Clear the pegs"),
        make("button", { id: "seeded-board" }, "Back to the seed's board"),
        make("i", {}, "Drag a ship to move it. Right-click it, or press T, to turn it.")),
      this.grids);
    on(this.element, "change", "#tool", (select) => { this.tool = select.value; });
    on(this.element, "click", "#clear-pegs", clear);
    on(this.element, "click", "#seeded-board", () => onchange(null));
  }

  edit(change, side) {
    change();
    this.show(this.board, []);
    this.onchange(JSON.stringify(this.board), side);
  }

  grid(side) {
    const element = make("div", { class: "grid", role: "group", "aria-label": `${side} grid` }, make("b", {}, side.at(side.includes("-") ? -1 : 0).toUpperCase()));
    for (let column = 0; column < 10; column++) element.append(make("span", {}, column + 1));
    for (let row = 0; row < 10; row++) {
      element.append(make("span", {}, ROWS[row]));
      for (let column = 0; column < 10; column++) {
        const cell = cellName(row, column);
        element.append(make("button", { id: `${side}-${cell}`, "data-side": side, "data-cell": cell, "data-row": row, "data-column": column, tabindex: row + column ? -1 : 0 }));
      }
    }
    arrowKeys(element, (row, column) => byId(`${side}-${cellName(row, column)}`));
    this.listen(element, side);
    return element;
  }

  listen(element, side) {
    let held = null;
    const turnUnder = (event) => {
      const ship = shipAt(this.board[side], event.target.dataset.cell);
      if (ship) this.edit(() => turn(this.board[side], ship), side);
      event.preventDefault();
    };
    element.addEventListener("contextmenu", turnUnder);
    element.addEventListener("keydown", (event) => event.key.toLowerCase() === "t" && turnUnder(event));
    element.addEventListener("pointerdown", (event) => {
      const cell = event.target.dataset.cell;
      const ship = event.button === 0 && shipAt(this.board[side], cell);
      held = ship ? { ship, cell, start: place(this.board[side].ships[ship][0]), moved: false } : null;
    });
    element.addEventListener("pointermove", (event) => {
      const over = document.elementFromPoint(event.clientX, event.clientY);
      if (!held || !event.buttons || !element.contains(over) || !over.dataset.cell || (over.dataset.cell === held.cell && !held.moved)) return;
      const [from, to, grid] = [place(held.cell), place(over.dataset.cell), this.board[side]];
      berth(grid, held.ship, held.start[0] + to[0] - from[0], held.start[1] + to[1] - from[1], isFlat(grid.ships[held.ship]));
      held.moved = this.isDragging = true;
      this.show(this.board, []);
    });
    window.addEventListener("pointerup", () => {
      if (held) this.isDragging = false;
      if (held?.moved) this.edit(() => {}, side);
      setTimeout(() => { held = null; });  // after the click that ends a drag, which must not set a peg
    });
    element.addEventListener("pointercancel", () => { held = null; this.isDragging = false; });
    element.addEventListener("click", (event) => {
      const [cell, grid, ship] = [event.target.dataset.cell, this.board[side], this.tool];
      if (!cell || held?.moved) return;
      this.edit(() => {
        if (ship === "pegs") nextPeg(grid, cell);
        else if (grid.ships[ship][0] === cell) turn(grid, ship);
        else {
          // Where it cannot lie as it did, it turns to fit.
          const [row, column] = place(cell);
          const fits = (flat) => (flat ? column : row) + LENGTHS[ship] <= 10;
          const flat = isFlat(grid.ships[ship]);
          berth(grid, ship, row, column, fits(flat) || !fits(!flat) ? flat : !flat);
        }
      }, side);
    });
  }

  show(board, wrong) {
    this.board = structuredClone(Object.fromEntries(SIDES.filter((side) => board[side]).map((side) => [side, board[side]])));
    const sides = Object.keys(this.board);
    if (this.grids.children.length !== sides.length) this.grids.replaceChildren(...sides.map((side) => make("div", {}, this.grid(side))));
    for (const button of this.element.querySelectorAll("[data-cell]")) {
      const { side, cell } = button.dataset;
      const [ships, peg] = [shipsAt(this.board[side], cell), pegAt(this.board[side], cell)];
      const [ship, label] = [ships[0], [`${side} ${cell}`, ...ships, peg && `${peg} peg`].filter(Boolean).join(", ")];
      const invalid = ships.length > 1 || wrong.includes(`${side} ${cell}`);
      if (button.getAttribute("aria-label") === label && button.getAttribute("aria-invalid") === String(invalid)) continue;
      button.className = ship ? "ship" : "";
      button.textContent = ship && !peg ? ship[0].toUpperCase() + ship[1] : "";
      if (peg) Object.assign(button.dataset, { peg, letter: peg[0].toUpperCase() });
      else delete button.dataset.peg;
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-invalid", invalid);
    }
  }
}
