// The form: a field for each option of the kind, for the look, and for each rule.
import { LOOK, boardOf, changed, freshSeed, lookOf } from "./address.js";
import { byId, labelledSelect, make, on, redraw } from "./dom.js";
import { documents } from "./store.js";

const SQUARES = [20, 30, 50, 70, 100, 140, 200, 300];
const OF_THE_TOY = ["board", "scramble", "cubes"];

const capital = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
const same = (names) => names.map((name) => [String(name), String(name)]);

export class Form {
  constructor(session) {
    Object.assign(this, { session, left: {} });
    on(byId("recipe"), "change", "input, select", (field) => this.set(field.id, field.value.trim()));
  }

  set(name, value) {
    const { query, choices } = this.session;
    if (LOOK.includes(name)) return this.session.go(changed(query, { [name]: value }));
    if (name === "kind") return this.session.go(this.ofAnotherKind(value));
    let changes = { [name]: value };
    if (name === "seed") changes = { seed: value || freshSeed() };
    if (name === "include") changes = { include: value.split(";").map((each) => each.trim()) };
    if (name === "unlike") changes = { unlike: value ? documents().filter((each) => each.marks && each.id !== query.get("doc")).map((each) => each.id) : null };
    if (name.startsWith("rule-")) {
      const rule = `${name.slice("rule-".length)}=`;
      changes = { rule: [...query.getAll("rule").filter((each) => !each.startsWith(rule)), value && rule + value] };
    }
    const isSame = String(changed(query, changes)).split("&").sort().join() === String(query).split("&").sort().join();
    if (!isSame && choices.kinds[query.get("kind")]) this.session.go(changed(query, { ...changes, doc: null, part: null }));
  }

  // A typed board goes along, and a kind's own options are as they were left.
  ofAnotherKind(kind) {
    const { query, choices } = this.session;
    const hasABoard = (name) => choices.kinds[name]?.typed.some(({ key }) => key === "board");
    this.left[query.get("kind")] = query;
    if (hasABoard(query.get("kind"))) this.board = query;
    const former = this.left[kind]?.get("seed") === query.get("seed") ? this.left[kind] : new URLSearchParams();
    const look = Object.fromEntries(LOOK.map((name) => [name, choices[name]?.includes(query.get(name)) || name === "square-px" ? query.get(name) : null]));
    const next = changed(former, { kind, seed: query.get("seed"), ...look, doc: null, part: null });
    if (!hasABoard(kind) || !this.board) return next;
    const grids = boardOf(this.board) && { ...boardOf(former), ...boardOf(this.board) };
    const hasLevels = choices.kinds[kind].options.some(({ key }) => key === "levels");
    if (!grids) return changed(next, { board: this.board.get("board") });
    const board = JSON.stringify(hasLevels ? grids : { left: grids.left, right: grids.right });
    return changed(next, { board, ...(hasLevels && !grids.right ? { levels: 1 } : {}) });
  }

  draw() {
    const { query, choices, shown, isShown } = this.session;
    const kind = choices.kinds[query.get("kind")] ?? choices.kinds.dungeon;
    const chosen = shown?.view.chosen && (isShown || shown.query.get("kind") === query.get("kind")) ? shown.view.chosen : {};
    const option = ({ key, values, default: fixed, usual }) => {
      const came = !query.has(key) && chosen[key];
      const leftOut = usual ? `usual: ${came || usual}` : came ? `any: ${came}` : "any";
      return labelledSelect(capital(key), key, [...(fixed === null ? [["", leftOut]] : []), ...same(values)], query.get(key) ?? fixed ?? "");
    };
    const typed = ({ key, type, help }) => (type === "adventures"
      ? labelledSelect("Unlike", key, [["", "no matter"], ["shelf", "those on the shelf"]], query.has(key) ? "shelf" : "")
      : make("label", { id: `label-${key}` }, capital(key), make("input", {
        id: key, value: query.getAll(key).join("; "), title: help.replace("May be repeated.", "Put semicolons between several."),
      })));
    const rule = ([name, values]) => {
      const value = query.getAll("rule").find((each) => each.startsWith(`${name}=`))?.split("=")[1] ?? "";
      return labelledSelect(capital(name), `rule-${name}`, [["", `usual: ${(!value && chosen[`rule-${name}`]) || values[0]}`], ...same(values)], value);
    };
    const look = lookOf(query);
    const drawn = JSON.stringify([String(changed(query, { board: null, scramble: null, doc: null })), { ...chosen, board: null }]);
    if (drawn === this.drawn) return;  // a peg changes none of these, and they are slow to lay out again
    this.drawn = drawn;
    redraw(byId("recipe"), [
      labelledSelect("Kind", "kind", same(Object.keys(choices.kinds)), query.get("kind")),
      make("label", { id: "label-seed" }, "Seed", make("input", { id: "seed", value: query.get("seed") })),
      ...kind.options.map(option),
      ...kind.typed.filter(({ key }) => !OF_THE_TOY.includes(key)).map(typed),
      ...Object.entries(kind.rules).map(rule),
      ...LOOK.filter((name) => choices[name]).map((name) => labelledSelect(capital(name), name, same(choices[name]), look[name] ?? choices[name][0])),
      labelledSelect("Pixels", "square-px", [["", "usual: 70"], ...same(SQUARES)], look["square-px"] ?? ""),
    ]);
  }

  clear() {
    this.drawn = null;
    byId("recipe").replaceChildren();
  }
}
