// Ties the page together. Whatever happens changes the session, and `draw` makes the page agree with that.
import { changed, freshSeed, lookOf, recipeOf } from "./address.js";
import { byId, fromServer, labelledSelect, make, on, optionsOf, painted, redraw } from "./dom.js";
import { Feed } from "./feed.js";
import { Form } from "./form.js";
import { Key } from "./key.js";
import { MapView } from "./map.js";
import { Refusal, ask, download, faultsOf } from "./server.js";
import { Session } from "./session.js";
import { Shelf, addressOf } from "./shelf.js";
import * as store from "./store.js";
import { Toy } from "./toy.js";

const DOWNLOADS = [
  ["pack", "The whole pack"], ["gm.pdf", "GM's PDF"], ["player.pdf", "Players' PDF"], ["cutouts.pdf", "Cut-outs PDF"], ["png", "Maps as PNG"],
  ["svg", "Maps as SVG"], ["json", "adventure.json"], ["md", "Markdown"], ["module", "Foundry module"], ["uvtt", "Universal VTT"],
  ["foundry", "Foundry scenes"], ["graphml", "GraphML"], ["stats", "Figures as JSON"], ["booklet", "Bound books"],
];

const tell = (texts) => redraw(byId("messages"), [...new Set(texts)].map((text) => make("li", {}, text)));

async function firstAnswer() {
  for (;;) {
    try {
      return await ask("choices");
    } catch (error) {
      tell(faultsOf(error).map((fault) => fault.text));
      await new Promise((done) => setTimeout(done, 1500));
    }
  }
}

async function guard(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    session.notes = faultsOf(error).map((fault) => fault.text);
    drawTools();
  }
}

function toggle(list, id) {
  const { query } = key.drawn;
  const own = query.has("part") ? `${query.get("part")}/${id}` : id;
  session.change((document) => {
    document[list] = document[list].includes(own) ? document[list].filter((each) => each !== own) : [...document[list], own];
  }, { undoable: list === "locks", query });
  session.refresh();
}

function reroll(id) {
  if (!session.isShown) return;
  const { node, rerollable } = session.shown.view;
  const { locked, edited } = session.kept(id ? [id] : rerollable);
  if (id && edited.length && !confirm(`You have worked on ${node} ${id}. Reroll it, and lose that?`)) return;
  const spared = id ? [] : edited.filter((each) => !locked.includes(each));
  session.notes = spared.length ? [`What you have edited is kept too: ${spared.join(", ")}. To reroll one of those, press its own button.`] : [];
  session.reroll = { id, wasEdited: edited.length > 0 };
  session.refresh();
}

function choose(id, fromElsewhere) {
  const level = map.levelOf(id);
  if (!level) return;
  map.mark(id);
  key.mark(id, fromElsewhere);
  if (level !== session.level) showLevel(level);
}

function showLevel(level) {
  session.level = level;
  setTimeout(() => session.refresh());  // later, since the focus may still be on its way
}

const enter = (part) => session.go(changed(session.query, { part }));

const choices = await firstAnswer();
const session = new Session(choices, draw);
const [form, toy, shelf, feed] = [new Form(session), new Toy(session), new Shelf(session, guard), new Feed(session)];
const map = new MapView((id) => choose(id, true), showLevel);
const key = new Key(session, {
  guard, choose, reroll, enter, lock: (id) => toggle("locks", id), reveal: (id) => toggle("revealed", id), typed: drawTools, hasScreen: () => feed.isOn,
});

function drawTools() {
  const { shown, forPlayers, faults, isShown, isUnreachable } = session;
  const view = shown?.view;
  const isGood = isShown && !faults.length;
  document.body.className = [forPlayers && "players", faults.length && !isUnreachable && "stale"].filter(Boolean).join(" ");
  document.title = view ? `${view.title} · pegcrawl` : "pegcrawl";
  byId("key").inert = Boolean(faults.length && !isShown);
  byId("side").setAttribute("aria-pressed", forPlayers);
  byId("screen").setAttribute("aria-pressed", feed.isOn);
  byId("undo").disabled = forPlayers || !session.undone.length;
  byId("download").disabled = byId("reroll-rest").disabled = !view || (faults.length > 0 && !isUnreachable);
  byId("keep").disabled = !isGood || Boolean(session.document);
  byId("reroll-rest").hidden = !view?.rerollable?.length;
  byId("reroll-rest").textContent = `Reroll unlocked ${view?.node ?? "room"}s`;
  const offered = DOWNLOADS.filter(([name]) => (forPlayers ? name === "player.pdf" : !view?.absent.includes(name)));
  if (String(offered) !== String([...byId("format").options].map(({ value, text }) => [value, text]))) {
    const format = byId("format").value;
    byId("format").replaceChildren(...optionsOf(offered));
    if (offered.some(([name]) => name === format)) byId("format").value = format;
  }
  const parts = Object.entries(view?.parts ?? {});
  redraw(byId("parts"), parts.length ? [labelledSelect("", "part", [["", "The region"], ...parts], session.query.get("part") ?? "")] : []);
  if (forPlayers) return tell(faults.length ? ["There is nothing to show just now."] : []);
  const refused = Object.entries(view?.refused ?? {}).filter(([path]) => path in (session.document?.edits ?? {})).map(([, why]) => why);
  tell([...faults.map((fault) => fault.text), ...session.notes, ...(isGood ? [...refused, ...view.warnings] : [])]);
}

let drawings = 0;
let drawnFor = null;

async function draw() {
  const [mine, { shown, forPlayers }] = [++drawings, session];
  document.body.setAttribute("aria-busy", "true");
  const another = shown && String(["kind", "seed", "part"].map((name) => shown.query.get(name)));
  if (another && another !== drawnFor) {
    drawnFor = another;
    map.mark(null);
    key.mark(null, false);
    byId("key").scrollTo(0, 0);
  }
  map.draw(shown?.view.maps);
  // A new map is what the GM is watching, and the rest takes as long again to set.
  if (shown && key.drawn && key.drawn.view !== shown.view && !document.hidden) await painted();
  if (mine !== drawings) return;
  drawTools();
  if (forPlayers) [form, toy].forEach((part) => part.clear());
  else [form, toy].forEach((part) => part.draw());
  shelf.draw();
  key.draw();
  feed.update();
  if (!session.asking) document.body.removeAttribute("aria-busy");
}

async function showGame() {
  const game = byId("game").value;
  const { html } = await ask("game", { game });
  if (game === byId("game").value) byId("game-text").replaceChildren(...fromServer(html));
}

async function openFile(input) {
  const [file] = input.files;
  if (!file) return;
  const { adventure, recipe, title, warnings } = await ask("open", file).finally(() => { input.value = ""; });
  const query = new URLSearchParams(recipe);
  const opened = store.newDocument({ recipe: recipeOf(query, choices), look: lookOf(query), title, saved: await store.writeFile(adventure) });
  store.writeDocument(opened);
  session.go(addressOf(opened));
  session.notes.push(...warnings);
}

const clicks = {
  another: () => session.forPlayers || session.go(changed(session.query, { seed: freshSeed(), board: null, scramble: null, doc: null, part: null })),
  side: () => session.showPlayers(!session.forPlayers),
  screen: () => (feed.toggle(), draw()),
  "reroll-rest": () => reroll(),
  undo: () => session.undo(),
  keep: () => (session.change(() => {}), session.refresh()),
  download: async () => {
    session.notes = await download({ ...await session.body(), download: byId("format").value });
    drawTools();
  },
  open: () => byId("file").click(),
  "games-toggle": () => (byId("games").showModal(), showGame()),
  "games-close": () => byId("games").close(),
  card: () => download({ game: byId("game").value, paper: session.query.get("paper") ?? "a4" }),
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", () => guard(action));
byId("game").append(...optionsOf(choices.games.map((game) => [game, game])));
byId("game").addEventListener("change", () => guard(showGame));
byId("file").addEventListener("change", ({ target }) => guard(() => openFile(target)));
on(byId("parts"), "change", "select", (select) => enter(select.value));
document.addEventListener("keydown", (event) => {
  if (event.target.closest("input, select, [contenteditable], dialog") || event.altKey) return;
  if (event.key.toLowerCase() === "n" && !event.ctrlKey && !event.metaKey) byId("another").click();
  if (event.key === "z" && (event.ctrlKey || event.metaKey)) byId("undo").click();
});

const untaken = await store.takeInFormerWork((query) => ({ recipe: recipeOf(query, choices), look: lookOf(query) })).then(() => [], faultsOf);
session.arrive();
session.notes.push(...untaken.map((fault) => fault.text));
store.sweep().catch(() => {});
