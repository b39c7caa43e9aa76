// One tab's state, and the only ways to change it. The address says which document; the document is in the store; and
// `shown` is the latest answer about the two. An answer to any question but the present one is dropped.
import { changed, freshSeed, lookAsked, lookOf, recipeAsked, recipeOf } from "./address.js";
import { Latest, Refusal, faultsOf } from "./server.js";
import * as store from "./store.js";

const PLAYERS = "pegcrawl/players";  // in this tab's own storage, so that a reload or Back cannot end the players' view
const MOST_UNDONE = 200;
const TRY_AGAIN = 1500;  // ms

export class Session {
  constructor(choices, draw) {
    Object.assign(this, { choices, draw, latest: new Latest(), undone: [], level: 1, notes: [], faults: [] });
    this.shown = null;  // { query, question, view }
    this.reroll = null;  // { id, wasEdited }, with no id for all that are not kept
    window.addEventListener("popstate", () => this.arrive());
    window.addEventListener("pageshow", (event) => event.persisted && this.arrive());
    window.addEventListener("storage", ({ key }) => store.isOurs(key) && this.changedElsewhere(key));
  }

  get forPlayers() {
    return sessionStorage.getItem(PLAYERS) !== null;
  }

  get document() {
    return this.documentAt(this.query);
  }

  get prefix() {
    return this.query.has("part") ? `${this.query.get("part")}/` : "";
  }

  // Whether what is on the screen is the adventure of the address, though perhaps not yet its latest form.
  get isShown() {
    return Boolean(this.shown) && this.identity(this.shown.query) === this.identity(this.query);
  }

  identity(query) {
    return JSON.stringify([recipeOf(query, this.choices), query.get("part"), this.documentAt(query)?.id]);
  }

  documentAt(query) {
    if (query.has("doc")) return store.readDocument(query.get("doc"));
    const recipe = recipeOf(query, this.choices);
    return store.documents().find((each) => each.recipe === recipe && (!query.has("opened") || each.opened === query.get("opened"))) ?? null;
  }

  // Going places

  arrive() {
    const here = new URLSearchParams(location.search);
    const hidden = here.get("view") === "players";
    if (hidden && !this.query && !this.forPlayers) sessionStorage.setItem(PLAYERS, history.state ?? "");
    const query = new URLSearchParams(sessionStorage.getItem(PLAYERS) ?? (hidden ? history.state ?? "" : here));
    if (this.forPlayers && !hidden) history.replaceState(String(here), "", "?view=players");
    this.moveTo(changed(query, { kind: query.get("kind") ?? "dungeon", seed: query.get("seed") ?? freshSeed() }), false);
  }

  // A run of changes to the toy is one entry in the browser's history.
  go(query, { ofTheToy = false } = {}) {
    this.remember();
    const isInARun = ofTheToy && this.isAtTheToy;
    this.moveTo(query, !isInARun);
    this.isAtTheToy = ofTheToy;
  }

  moveTo(query, isNewEntry) {
    const left = this.query && this.document;
    Object.assign(this, { notes: [], faults: [], reroll: null, isAtTheToy: false, query });
    if ((query.has("doc") || query.has("opened")) && !this.document) {
      this.notes.push("This address is of an adventure that is kept in another browser, or was deleted. Here is what its recipe makes, without any edits. To carry one over, download its adventure.json and open that.");
      this.query = changed(query, { doc: null, opened: null });
    }
    if (query.getAll("unlike").some((id) => !store.readDocument(id))) this.notes.push("Some of the adventures that this is to be unlike are not on this shelf, so it may differ.");
    const found = this.document;
    if (left && found?.id !== left.id) this.notes.push(`“${left.title}” is on your shelf, with your edits.`);
    if (found && found.id !== left?.id && Object.keys(found.drafts).length) store.writeDocument({ ...found, edits: { ...found.edits, ...found.drafts }, drafts: {} });
    this.writeAddress(isNewEntry);
    this.refresh();
  }

  writeAddress(isNewEntry = false) {
    const found = this.document;
    if (found) this.query = changed(this.query, { doc: found.id, opened: null });
    if (found && JSON.stringify(found.look) !== JSON.stringify(lookOf(this.query))) store.writeDocument({ ...found, look: lookOf(this.query) });
    if (this.forPlayers) history.replaceState(history.state ?? String(this.query), "", "?view=players");
    else history[isNewEntry ? "pushState" : "replaceState"](String(this.query), "", `?${this.query}`);
  }

  showPlayers(wanted) {
    if (wanted) sessionStorage.setItem(PLAYERS, this.query);
    else sessionStorage.removeItem(PLAYERS);
    Object.assign(this, { shown: null, reroll: null, notes: [], faults: [] });
    this.writeAddress();
    this.refresh();
  }

  // Changing the document

  // `query` is that of the adventure on the screen, where the GM has pointed at something in it.
  change(alter, { undoable = true, query = this.shown.query } = {}) {
    if (undoable) this.remember(query);
    const fields = { recipe: recipeOf(query, this.choices), look: lookOf(query), title: this.shown.view.title, marks: this.shown.view.marks };
    const document = this.documentAt(query) ?? store.newDocument(fields);
    alter(document);
    store.writeDocument({ ...document, changed: Date.now() });
    if (!this.query.has("doc") && !this.faults.length) this.writeAddress();
  }

  remember(query = this.query) {
    this.undone = [...this.undone.slice(-MOST_UNDONE), { query, document: this.documentAt(query) }];
  }

  undo() {
    const { query, document } = this.undone.pop();
    const now = document ? store.readDocument(document.id) : this.documentAt(query);
    if (document) store.writeDocument({ ...document, revealed: now?.revealed ?? document.revealed });
    else if (now) store.removeDocument(now.id);
    this.query = null;
    this.moveTo(query, false);
  }

  // To undo a step of ours would now undo the other tab's too.
  changedElsewhere(key) {
    const isTouched = ({ query, document }) => key === null || key.endsWith(`/${(document ?? this.documentAt(query))?.id}`);
    this.undone = this.undone.filter((step) => !isTouched(step));
    if (this.query.has("doc") && !this.document) this.moveTo(this.query, false);
    else this.refresh();
    if (!this.query.has("doc")) this.writeAddress();
  }

  // Those that are locked or edited; and in a campaign, those whose part has any such.
  kept(ids = this.shown.view.rerollable) {
    const { locks, written, edits, drafts } = this.document ?? store.newDocument();
    const paths = [...written, ...Object.keys({ ...edits, ...drafts }), ...this.shown.view.edited.map((path) => this.prefix + path)];
    const homes = Object.fromEntries(this.shown.view.entries.map(({ id, path }) => [id, `${this.prefix}${path}.`]));
    const isWorkedOn = (id) => [...paths, ...locks].some((each) => each.startsWith(homes[id]) || (!this.prefix && each.startsWith(`${id}/`)));
    return { locked: ids.filter((id) => locks.includes(this.prefix + id)), edited: ids.filter(isWorkedOn) };
  }

  // Asking

  madeFrom(query) {
    const saved = this.documentAt(query)?.saved;
    const played = query.getAll("unlike").map((id) => store.readDocument(id)?.marks).filter(Boolean);
    return saved ? { saved } : { ...recipeAsked(query, this.choices), played };
  }

  question() {
    const [edits, part, side] = [this.document?.edits ?? {}, this.query.get("part") ?? "", this.forPlayers ? "player" : "gm"];
    return { ...this.madeFrom(this.query), ...lookAsked(this.query), edits, part, side, level: this.level };
  }

  async body({ saved, ...question } = this.question()) {
    if (!saved) return question;
    const adventure = await store.readFile(saved);
    if (!adventure) throw new Refusal([{ text: "The browser has cleared this adventure's file. Delete it from your shelf to make it afresh.", cells: [] }]);
    return { ...question, adventure };
  }

  rerollAsked() {
    if (!this.reroll) return {};
    const { locked, edited } = this.kept();
    const { id, wasEdited } = this.reroll;
    const keep = id ? [] : [...new Set([...locked, ...edited])];
    if (id && (locked.includes(id) || (edited.includes(id) && !wasEdited))) this.reroll = null;
    return this.reroll ? { rerolls: true, reroll: id ? [id] : [], keep } : {};
  }

  async refresh() {
    clearTimeout(this.retry);
    const asked = () => JSON.stringify([this.question(), this.rerollAsked(), this.document?.id]);
    const [question, reroll, mine] = [this.question(), this.rerollAsked(), asked()];
    if (this.asking === mine) return this.draw();
    const isAnswered = !this.faults.length && !reroll.rerolls && this.shown?.question === JSON.stringify(question);
    const turn = (this.turn = {});
    this.asking = isAnswered ? null : mine;
    this.draw();
    const isCurrent = () => turn === this.turn && mine === asked();
    try {
      const [query, written] = [this.query, this.document?.written ?? []];
      if (isAnswered) this.shown.query = query;
      const view = isAnswered ? this.shown.view : await this.latest.ask("view", async () => ({ ...await this.body(question), ...reroll, written }));
      const isNew = view?.adventure && (reroll.rerolls || (this.document && (!question.saved || Object.keys(question.edits).some((path) => !(path in view.refused)))));
      const saved = isNew && isCurrent() ? await store.writeFile(view.adventure) : null;
      if (turn !== this.turn) return;
      this.asking = null;
      if (!view || !isCurrent()) return this.refresh();
      this.accept(query, view, saved, reroll);
    } catch (error) {
      if (turn !== this.turn) return;
      this.refuse(error, reroll);
    }
    this.draw();
  }

  accept(query, view, saved, reroll) {
    const before = this.shown?.view;
    this.shown = { query, view };
    if (saved) {
      this.change((document) => {
        const rerolled = !reroll.rerolls ? [] : before.entries.filter(({ id }) => (reroll.reroll.length ? reroll.reroll.includes(id) : !reroll.keep.includes(id)));
        const isGone = (path) => rerolled.some((entry) => path.startsWith(`${this.prefix}${entry.path}.`) || (!this.prefix && path.startsWith(`${entry.id}/`)));
        const refused = Object.entries(document.edits).filter(([path]) => path in view.refused && !isGone(path));
        const written = [...new Set([...document.written, ...Object.keys(document.edits)])].filter((path) => !isGone(path));
        Object.assign(document, { saved, written, edits: Object.fromEntries(refused), title: view.title, marks: view.marks });
        document.locks = document.locks.filter((id) => !isGone(id));
      }, { undoable: Boolean(reroll.rerolls) });
    }
    this.level = view.maps.find((map) => map.svg).level;
    Object.assign(this, { faults: [], reroll: null });
    Object.assign(this.shown, { query: this.query, question: JSON.stringify(this.question()) });
  }

  refuse(error, reroll) {
    if (!(error instanceof Refusal)) console.error(error);
    this.asking = null;
    if (reroll.rerolls) {
      this.notes = faultsOf(error).map((fault) => fault.text);
      this.reroll = null;
      return;
    }
    this.faults = faultsOf(error);
    this.isUnreachable = Boolean(error.isPassing);
    if (error.isPassing) this.retry = setTimeout(() => this.refresh(), TRY_AGAIN);
  }
}
