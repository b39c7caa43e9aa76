// Brings this module's adventure into a world. It makes what is missing, and replaces nothing unless the GM says so.

const MODULE = decodeURIComponent(new URL(".", import.meta.url).pathname.split("/").at(-2));

const asText = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function confirm(content, isLikely) {
  const window = { title: "pegcrawl" };
  return foundry.applications.api.DialogV2.confirm({ window, content, yes: { default: isLikely }, no: { default: !isLikely }, rejectClose: false });
}

// Actors are for one game system alone, and versions 13 and 14 keep a scene's picture in different places.
function forThisWorld(documents) {
  const hasActors = game.system.id === "dnd5e";
  const scenes = documents.Scene.map(({ background, levels, tokens, ...scene }) => ({
    ...scene,
    ...(game.release.generation >= 14 ? { levels } : { background }),
    tokens: tokens.map((token) => (hasActors ? token : { ...token, actorId: null })),
  }));
  const folders = documents.Folder.filter((folder) => hasActors || folder.type !== "Actor");
  return { ...documents, Folder: folders, Actor: hasActors ? documents.Actor : [], Scene: scenes };
}

const inTheWorld = (sort, data) => game.collections.get(sort).get(data._id);
const isOutdated = (sort, data) => sort !== "Folder" && inTheWorld(sort, data).flags?.[MODULE]?.digest !== data.flags[MODULE].digest;

async function importAll(documents) {
  const every = Object.entries(documents).flatMap(([sort, list]) => list.map((data) => ({ sort, data })));
  const outdated = every.filter(({ sort, data }) => inTheWorld(sort, data) && isOutdated(sort, data));
  const names = outdated.map(({ data }) => `<li>${asText(data.name)}</li>`).join("");
  const question = `<p>The module has newer forms of these. Replace yours, and lose any changes that you made to them?</p><ul>${names}</ul>`;
  const replacing = outdated.length && await confirm(question, false) ? outdated : [];
  let count = 0;
  for (const [sort, list] of Object.entries(documents)) {
    const Document = CONFIG[sort].documentClass;
    const replaced = replacing.filter((each) => each.sort === sort).map(({ data }) => data._id);
    if (replaced.length) await Document.deleteDocuments(replaced);
    const missing = list.filter((data) => !inTheWorld(sort, data));
    if (missing.length) count += (await Document.createDocuments(missing, { keepId: true })).length;
  }
  return count;
}

Hooks.once("init", () => {
  game.settings.register(MODULE, "offered", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(MODULE, "again", {
    name: "Import again",
    hint: "Brings back whatever of the adventure has been deleted from this world.",
    scope: "world", config: true, type: Boolean, default: false, requiresReload: true,
  });
});

Hooks.once("ready", async () => {
  if (!game.user.isGM) return;
  const { title, digest, documents } = await (await fetch(new URL("documents.json", import.meta.url), { cache: "no-cache" })).json();
  if (game.settings.get(MODULE, "offered") === digest && !game.settings.get(MODULE, "again")) return;
  if (!await confirm(`<p>Import <b>${asText(title)}</b>, with its scenes, journal and tables?</p>`, true)) return;
  try {
    ui.notifications.info(`pegcrawl imported ${await importAll(forThisWorld(documents))} documents.`);
  } catch (error) {
    ui.notifications.error("pegcrawl could not import all of the adventure. The console (F12) says why.");
    throw error;
  }
  await game.settings.set(MODULE, "offered", digest);
  await game.settings.set(MODULE, "again", false);
});
