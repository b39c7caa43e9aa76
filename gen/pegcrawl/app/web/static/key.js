// The key: an entry for each room, site or suspect, and all the other text, edited in place.
import { byId, fromServer, make, on, printable, redraw } from "./dom.js";

const FIELD = "[data-path]";

export class Key {
  constructor(session, actions) {
    Object.assign(this, { session, actions });
    const key = byId("key");
    on(key, "focusin", FIELD, (field) => this.begin(field));
    on(key, "input", FIELD, (field) => actions.guard(() => this.type(field)));
    on(key, "focusout", FIELD, () => actions.guard(() => this.finish()));
    on(key, "keydown", FIELD, (field, event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      field.blur();
    });
    on(key, "focusin", "article", (article) => actions.choose(article.dataset.id, false));
    on(key, "click", "button", (button) => actions.guard(() => actions[button.dataset.action](button.closest("article").dataset.id)));
    on(key, "mousedown", "a", (_, event) => event.preventDefault());  // or a link in a field would only take the caret
    on(key, "click", "a", (link, event) => {
      event.preventDefault();
      actions.choose(link.getAttribute("href").replace(/^#[a-z]+-/, ""), true);
    });
  }

  // The game system's wording gives way to the saved words.
  begin(field) {
    this.typing = { field, query: this.drawn.query, path: this.drawn.prefix + field.dataset.path, isChanged: false };
    if (field.dataset.saved === undefined) return;
    const worded = [...field.childNodes];
    field.textContent = field.dataset.saved;
    this.typing.restore = () => field.replaceChildren(...worded);
  }

  // Kept at every keystroke, so that a reload loses nothing. One visit to a field is one step to undo.
  type(field) {
    if (this.typing?.field !== field) this.typing = { field, query: this.drawn.query, path: this.drawn.prefix + field.dataset.path };
    const { path, query, isChanged } = this.typing;
    this.typing.isChanged = true;
    const text = printable(field.innerText.replaceAll("\xa0", " ")).trim();
    this.session.change((document) => { document.drafts[path] = text; }, { undoable: !isChanged, query });
    this.actions.typed();
  }

  finish() {
    const { field, path, query, isChanged, restore } = this.typing ?? {};
    this.typing = null;
    if (!isChanged) return restore?.();
    delete field.dataset.saved;
    this.session.change((document) => {
      if (path in document.drafts) document.edits[path] = document.drafts[path];
      delete document.drafts[path];
    }, { undoable: false, query });
    // Later, since the focus is still on its way, and the browser may be taking this field out of the page.
    setTimeout(() => this.session.refresh());
  }

  entry({ id, head, body }, view, document, prefix) {
    const button = (action, label, words, more) => make("button", { id: `${action}-${id}`, "data-action": action, "aria-label": `${label} ${view.node} ${id}`, ...more }, words);
    const [locked, revealed] = [document?.locks, document?.revealed].map((ids) => Boolean(ids?.includes(prefix + id)));
    const buttons = [];
    if (id in view.parts && !prefix) buttons.push(button("enter", "Open", "Open"));
    if (this.actions.hasScreen() && view.revealable.includes(id)) buttons.push(button("reveal", "Reveal", revealed ? "Revealed" : "Reveal", { "aria-pressed": revealed }));
    if (view.rerollable.includes(id)) {
      buttons.push(button("lock", "Lock", locked ? "Locked" : "Lock", { "aria-pressed": locked }), button("reroll", "Reroll", "Reroll", { disabled: locked ? "" : null }));
    }
    return make("article", { id: `entry-${id}`, "data-id": id, tabindex: -1, class: id === this.chosen ? "chosen" : "" },
      make("div", { class: "row" }, ...fromServer(head), ...buttons), ...fromServer(body));
  }

  draw() {
    const { shown, forPlayers } = this.session;
    if (!shown) return this.clear();
    const { view, query } = shown;
    if (forPlayers) {
      this.drawn = null;
      return redraw(byId("key"), [make("h2", {}, view.title), make("p", { class: "small" }, "This is all that the players see."), ...fromServer(view.before)]);
    }
    const [document, prefix] = [this.session.documentAt(query), query.has("part") ? `${query.get("part")}/` : ""];
    const state = JSON.stringify([document?.locks, document?.revealed, document?.edits, this.actions.hasScreen()]);
    if (this.drawn?.view === view && this.drawn.state === state) return;
    if (this.drawn && this.session.identity(this.drawn.query) !== this.session.identity(query)) this.typing?.field.blur();
    this.drawn = { view, query, prefix, state };
    const next = make("div", {},
      make("h2", {}, ...fromServer(view.heading)), make("div", { id: "before" }, ...fromServer(view.before)), make("h3", {}, "The key"),
      ...view.entries.map((entry) => this.entry(entry, view, document, prefix)), make("div", { id: "after" }, ...fromServer(view.after)));
    for (const field of next.querySelectorAll(FIELD)) {
      const path = prefix + field.dataset.path;
      const text = document?.drafts[path] ?? document?.edits[path];
      if (text === undefined) continue;
      field.textContent = text;
      delete field.dataset.saved;
      if (path in view.refused) field.setAttribute("aria-invalid", "true");
    }
    redraw(byId("key"), [...next.childNodes]);
  }

  clear() {
    this.drawn = null;
    byId("key").replaceChildren();
  }

  mark(id, scroll) {
    this.chosen = id;
    for (const article of document.querySelectorAll("article")) article.classList.toggle("chosen", article.dataset.id === id);
    if (!scroll) return;
    byId(`entry-${id}`)?.scrollIntoView({ block: "start" });
    byId(`entry-${id}`)?.focus({ preventScroll: true });
  }
}
