// The adventures that this browser keeps: to reopen, duplicate and delete.
import { changed } from "./address.js";
import { byId, make, on, redraw } from "./dom.js";
import { ask, save } from "./server.js";
import * as store from "./store.js";

export const addressOf = (document) => changed(new URLSearchParams(document.recipe), { ...document.look, doc: document.id });

export class Shelf {
  constructor(session, guard) {
    Object.assign(this, { session, pictures: new Map() });
    byId("shelf-toggle").addEventListener("click", () => (byId("shelf").showModal(), this.draw()));
    byId("shelf-close").addEventListener("click", () => byId("shelf").close());
    on(byId("shelved"), "click", "button", (button) => guard(async () => {
      const document = store.readDocument(button.closest("li").dataset.id);
      if (document) await this[button.dataset.action](document);
      this.draw();
    }));
  }

  reopen(document) {
    byId("shelf").close();
    this.session.go(addressOf(document));
  }

  duplicate(document) {
    const title = `${document.title} (copy)`;
    store.writeDocument({ ...document, id: store.newId(), opened: null, changed: Date.now(), title, edits: { ...document.edits, title } });
  }

  remove(document) {
    if (!confirm(`Delete “${document.title}”, with your edits?`)) return;
    const { session } = this;
    const isOpen = session.document?.id === document.id;
    session.remember(addressOf(document));
    store.removeDocument(document.id);
    if (isOpen) session.moveTo(changed(session.query, { doc: null }), false);
    session.draw();
  }

  // It needs no server, so that nothing can hold the GM's work back.
  async file(document) {
    save("adventure.json", new Blob([await store.readFile(document.saved)]));
  }

  async fetchPicture(document) {
    const key = `${document.saved ?? document.id}/picture`;
    if (this.pictures.has(key)) return;
    this.pictures.set(key, null);
    try {
      let png = await store.readFile(key);
      if (!png) {
        ({ png } = await ask("thumbnail", await this.session.body(this.session.madeFrom(addressOf(document)))));
        await store.writeFile(png, key);
      }
      this.pictures.set(key, png);
      this.draw();
    } catch {
      this.pictures.delete(key);  // its title will do, until the shelf is next drawn
    }
  }

  item(document) {
    const [recipe, png] = [new URLSearchParams(document.recipe), this.pictures.get(`${document.saved ?? document.id}/picture`)];
    const button = (action, words) => make("button", { "data-action": action, "aria-label": `${words}: ${document.title}` }, words);
    const about = [recipe.get("kind"), `seed ${recipe.get("seed")}`, new Date(document.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short", hour12: false })];
    const isWhole = document.saved && !Object.keys(document.edits).length;
    return make("li", { id: `shelved-${document.id}`, "data-id": document.id },
      make("button", { class: "cover", "data-action": "reopen" }, png ? make("img", { src: `data:image/png;base64,${png}`, alt: "" }) : make("span"), make("b", {}, document.title)),
      make("p", { class: "small" }, about.join(", ")),
      make("div", { class: "row" }, button("duplicate", "Duplicate"), button("remove", "Delete"), ...(isWhole ? [button("file", "Save")] : [])));
  }

  draw() {
    if (!byId("shelf").open) return byId("shelved").replaceChildren();
    const documents = store.documents();
    const advice = "Whatever you edit, lock, reroll or open is kept here, in this browser. To keep one for good, download its adventure.json.";
    redraw(byId("shelved"), [make("p", { class: "small" }, advice), make("ul", {}, ...documents.map((document) => this.item(document)))]);
    for (const document of documents) this.fetchPicture(document);
  }
}
