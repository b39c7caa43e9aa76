// Ties the page together: the address and the stored work go to the server, and what comes back is shown.
import { BoardEditor, SIDES } from "./board.js";
import { CubeEditor } from "./cube.js";
import { byId, fromServer, make, optionsOf, painted } from "./dom.js";
import { markEntry, showKey } from "./key.js";
import { MapView } from "./map.js";
import { address, changed, freshSeed, lookOf, optionsIn, recipeOf, showRecipe, storeWork, storedWork } from "./recipe.js";
import { Refusal, ask, download } from "./server.js";

const DOWNLOADS = [
  ["pack", "The whole pack"], ["gm.pdf", "GM's PDF"], ["player.pdf", "Players' PDF"], ["cutouts.pdf", "Cut-outs PDF"], ["png", "Maps as PNG"],
  ["svg", "Maps as SVG"], ["json", "adventure.json"], ["md", "Markdown"], ["uvtt", "Universal VTT"], ["foundry", "Foundry scenes"], ["graphml", "GraphML"],
  ["stats", "Figures as JSON"], ["booklet", "Bound books"],
];

const choices = await ask("choices");
const state = { adventure: null, locks: [], side: "gm", undo: [], asked: 0, underway: null };
const map = new MapView((id) => choose(id, true), () => actions.redraw());
const board = new BoardEditor((text, side) => {
  if (side) map.level = SIDES.indexOf(side) + 1;  // each grid is a level; what has only one shows that
  go(changed({ board: text, opened: null }));
});
const cube = new CubeEditor((scramble, rooms) => go(changed({ scramble, rooms, opened: null })));

const tell = (texts) => byId("messages").replaceChildren(...texts.map((text) => make("li", {}, text)));
const current = () => ({ adventure: JSON.stringify(state.adventure), ...lookOf(address()), side: state.side, level: map.level });

function guarded(action) {
  return async (...given) => {
    try {
      await action(...given);
    } catch (error) {
      tell(error instanceof Refusal ? error.faults.map((fault) => fault.text) : [String(error)]);
    }
  };
}

function remember() {
  state.undo = [...state.undo.slice(-49), { query: address(), work: storedWork(address()) }];
  byId("undo").disabled = false;
}

function keep(work = { adventure: JSON.stringify(state.adventure), locks: state.locks }, query = address()) {
  try {
    storeWork(query, work);
  } catch {
    throw new Refusal([{ text: "The browser's storage is full, so this change will not outlast a reload. Download adventure.json now." }]);
  }
}

function choose(id, fromElsewhere) {
  map.choose(id);
  markEntry(id, fromElsewhere);
}

function go(query) {
  remember();
  history.pushState(null, "", `?${query}`);
  return load();
}

const actions = {
  choose: (id) => choose(id, false),
  edit: guarded((change, first) => {
    if (first) remember();
    state.asked++;  // an answer on its way is now out of date
    change();
    keep();
    document.body.removeAttribute("aria-busy");
  }),
  // Only the map is redrawn, so that whatever the GM is typing in next stays put.
  redraw: guarded(async () => {
    const shown = state.view;
    const view = await ask("show", current());
    if (shown === state.view) map.show(view.maps);
  }),
  lock: guarded((id) => {
    remember();
    state.locks = state.locks.includes(id) ? state.locks.filter((other) => other !== id) : [...state.locks, id];
    keep();
    setKey();
  }),
  reroll: guarded((id) => request(async () => {
    const view = await ask("reroll", { ...current(), reroll: id ? [id] : [], keep: id ? [] : state.locks });
    return () => {
      remember();
      keep({ adventure: view.adventure, locks: state.locks });
      return show(view);
    };
  })),
};

// Only the latest request counts, and one is sent at a time, so that a run of quick clicks does not queue up a dungeon
// for each. `fetching` returns what to do with its answer.
async function request(fetching) {
  const asked = ++state.asked;
  document.body.setAttribute("aria-busy", "true");
  try {
    await state.underway?.catch(() => {});
    if (asked !== state.asked) return;
    const apply = await (state.underway = fetching());
    if (asked === state.asked) await apply();
  } catch (error) {
    if (asked === state.asked) throw error;
  } finally {
    if (asked === state.asked) document.body.removeAttribute("aria-busy");
  }
}

function setKey() {
  showKey(state.adventure, state.view, state.side === "gm", state.locks, actions);
  markEntry(map.chosen, false);
}

async function show(view) {
  const former = state.adventure;
  Object.assign(state, { view, adventure: JSON.parse(view.adventure) });
  const another = former?.kind !== state.adventure.kind || former.seed !== state.adventure.seed;
  if (another) map.chosen = null;
  document.title = `${state.adventure.title} · pegcrawl`;
  document.body.classList.remove("stale");
  byId("reroll-rest").hidden = !view.rerollable.length;
  byId("reroll-rest").textContent = `Reroll unlocked ${view.node}s`;
  byId("download").disabled = false;
  const format = byId("format").value || "pack";
  const absent = [...choices.kinds[state.adventure.kind].absent, ...view.absent];
  byId("format").replaceChildren(...optionsOf(DOWNLOADS.filter(([name]) => !absent.includes(name))));
  byId("format").value = absent.includes(format) ? "pack" : format;
  tell(view.warnings);
  map.show(view.maps);
  showToy([]);
  await painted();  // the map is what the GM is watching, and the key takes as long again to set
  if (another) {
    if (byId("key").contains(document.activeElement)) document.activeElement.blur();
    byId("key").scrollTo(0, 0);
  }
  if (view === state.view) setKey();
}

function showToy(wrong) {
  const [query, adventure] = [address(), state.adventure];
  const editor = adventure.kind === "cube" ? cube : board;
  if (editor === cube) cube.show(adventure.graph.nodes.map((room) => room.colours), query.getAll("scramble"));
  else board.show({ ...adventure.board, ...JSON.parse(query.get("board")) }, wrong);
  byId("toy-toggle").textContent = editor === cube ? "Edit the cubes" : "Edit the board";
  if (byId("toy").firstChild !== editor.element) byId("toy").replaceChildren(editor.element);
}

const load = guarded(() => {
  showRecipe(choices, go);
  return request(fetchAddressed);
});

async function fetchAddressed() {
  const [query, work] = [address(), storedWork(address())];
  try {
    const view = await ask("show", { ...(work ? { adventure: work.adventure } : recipeOf(query, choices)), ...lookOf(query), side: state.side, level: map.level });
    return () => {
      state.locks = work?.locks ?? [];
      return show(view);
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // An impossible toy must stay on the page to be mended, even straight after a reload.
    const fallback = state.adventure?.kind === query.get("kind") ? null : await ask("show", { ...recipeOf(query, choices), board: null, scramble: [] }).catch(() => null);
    return async () => {
      const shown = fallback && show(fallback);
      document.body.classList.add("stale");
      byId("download").disabled = true;
      tell(error.faults.map((fault) => fault.text));
      if (state.adventure) showToy(error.faults.flatMap((fault) => fault.cells));
      if (query.has("board") || query.has("scramble")) openToy(true);
      await shown;
    };
  }
}

function openToy(open) {
  byId("toy").hidden = !open;
  byId("toy-toggle").setAttribute("aria-expanded", open);
}

const showGame = guarded(async () => {
  const game = byId("game").value;
  const { html } = await ask("game", { game });
  if (game === byId("game").value) byId("game-text").replaceChildren(...fromServer(html));
});

const clicks = {
  another: () => go(changed({ seed: freshSeed(), board: null, scramble: null, opened: null })),
  "toy-toggle": () => openToy(byId("toy").hidden),
  side: () => {
    state.side = state.side === "gm" ? "player" : "gm";
    byId("side").setAttribute("aria-pressed", state.side === "player");
    byId("toy-toggle").hidden = state.side === "player";
    openToy(false);
    return load();
  },
  "reroll-rest": () => actions.reroll(),
  undo: () => {
    const { query, work } = state.undo.pop();
    byId("undo").disabled = !state.undo.length;
    history.replaceState(null, "", `?${query}`);
    keep(work);
    return load();
  },
  download: () => download({ ...current(), download: byId("format").value }),
  open: () => byId("file").click(),
  "games-toggle": () => (byId("games").showModal(), showGame()),
  "games-close": () => byId("games").close(),
  card: () => download({ game: byId("game").value, paper: address().get("paper") ?? "a4" }),
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", guarded(action));

byId("undo").disabled = true;
byId("game").append(...optionsOf(choices.games.map((game) => [game, game])));
byId("game").addEventListener("change", showGame);
byId("file").addEventListener("change", guarded(async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const { adventure } = await ask("open", file).finally(() => { target.value = ""; });
  const { kind, seed, look, made } = JSON.parse(adventure);
  const own = Object.entries(made.options).filter(([name]) => optionsIn(choices).some(({ key }) => key === name));
  const known = Object.entries(look).filter(([name, value]) => choices[name]?.includes(value));
  const query = new URLSearchParams([["kind", kind], ["seed", seed], ...own, ...known, ["opened", Date.now()]]);
  keep({ adventure, locks: [] }, query);
  await go(query);
}));
byId("key").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  choose(link.getAttribute("href").replace(/^#[a-z]+-/, ""), true);
});
document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, select, [contenteditable], dialog");
  if (typing || event.altKey) return;
  if (event.key.toLowerCase() === "n" && !event.ctrlKey && !event.metaKey) byId("another").click();
  if (event.key === "z" && (event.ctrlKey || event.metaKey)) byId("undo").click();
});
window.addEventListener("popstate", load);

const start = address();
history.replaceState(null, "", `?${changed({ kind: start.get("kind") ?? "dungeon", seed: start.get("seed") ?? freshSeed() })}`);
await load();
