// The board or the cubes. They are drawn from the address, so an impossible one stays on the page to be mended.
import { boardOf, changed, recipeAsked } from "./address.js";
import { BoardEditor, SIDES } from "./board.js";
import { CubeEditor } from "./cube.js";
import { byId } from "./dom.js";
import { Latest } from "./server.js";

export class Toy {
  constructor(session) {
    Object.assign(this, { session, latest: new Latest() });
    const go = (changes) => session.go(changed(session.query, { ...changes, doc: null, part: null }), { ofTheToy: true });
    this.board = new BoardEditor((board, side) => {
      if (side) session.level = SIDES.indexOf(side) + 1;  // each grid is a level; what has only one shows that
      go({ board });
    });
    this.cube = new CubeEditor((scramble, rooms) => go({ scramble, rooms }));
    byId("toy-toggle").addEventListener("click", () => this.open(byId("toy").hidden));
  }

  open(isOpen) {
    byId("toy").hidden = !isOpen;
    byId("toy-toggle").setAttribute("aria-expanded", isOpen);
  }

  draw() {
    const { query, choices, faults, isUnreachable } = this.session;
    const hasCubes = choices.kinds[query.get("kind")]?.typed.some(({ key }) => key === "scramble");
    const editor = hasCubes ? this.drawCubes() : this.drawBoard();
    byId("toy-toggle").textContent = hasCubes ? "Edit the cubes" : "Edit the board";
    if (byId("toy").firstChild !== (editor?.element ?? null)) byId("toy").replaceChildren(...(editor ? [editor.element] : []));
    if (faults.length && !isUnreachable && (query.has("board") || query.has("scramble"))) this.open(true);
  }

  drawBoard() {
    const { query, shown, isShown, faults } = this.session;
    const isOfThisSeed = ["kind", "seed"].every((name) => shown?.query.get(name) === query.get(name));
    const typed = boardOf(query);
    if (!typed && !isShown && !(isOfThisSeed && !query.has("board") && !shown.query.has("board"))) return isOfThisSeed && !faults.length && this.board.board ? this.board : null;
    const board = { ...(isOfThisSeed ? shown.view.board : {}), ...typed };
    if (!board.right && faults.some((fault) => !fault.cells.length) && typed && !query.has("levels")) board.right = { ...board.left, red: [], white: [] };
    if (!this.board.isDragging) this.board.show(board, faults.flatMap((fault) => fault.cells));
    return this.board;
  }

  drawCubes() {
    const { query, choices } = this.session;
    const { seed, rooms, scramble: typed = [] } = recipeAsked(query, choices);
    const asked = JSON.stringify([seed, rooms, typed]);
    if (asked !== this.asked) {
      this.asked = asked;
      this.latest.ask("cubes", () => ({ kind: query.get("kind"), seed, rooms, scramble: typed })).then((answer) => {
        if (!answer) return;
        this.read = { cubes: answer.cubes, seed, typed };
        this.session.draw();
      }, () => { this.asked = null; });
    }
    if (this.read?.seed !== seed) return null;
    this.cube.show(this.read, typed);
    return this.cube;
  }

  clear() {
    this.open(false);
    byId("toy").replaceChildren();
  }
}
