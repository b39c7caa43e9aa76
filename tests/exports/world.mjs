// Runs a module's import script against stand-ins for Foundry's documents, and prints the world that results.
// Usage: node world.mjs PLAN.json, where the plan has a generation, a system, and a session for each start of the world.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { generation, system, sessions } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const SORTS = ["Folder", "JournalEntry", "RollTable", "Actor", "Scene"];
const [collections, settings, results] = [new Map(SORTS.map((sort) => [sort, new Map()])), new Map(), []];

const documentClass = (sort) => ({
  async createDocuments(list, { keepId }) {
    for (const data of list) {
      if (!keepId || collections.get(sort).has(data._id)) throw new Error(`${sort} ${data.name} is made twice`);
      if (data.folder && !collections.get("Folder").has(data.folder)) throw new Error("no such folder");
      if (data.tokens?.some(({ actorId }) => actorId && !collections.get("Actor").has(actorId))) throw new Error("no such actor");
      collections.get(sort).set(data._id, structuredClone(data));
    }
    return list;
  },
  deleteDocuments: async (ids) => ids.forEach((id) => collections.get(sort).delete(id)),
});

for (const [number, { script, answers, isGM = true, again, edit }] of sessions.entries()) {
  const [hooks, asked] = [{}, []];
  if (again) settings.set("again", true);
  if (edit) {
    [...collections.get("JournalEntry").values()][0].name = edit;
    collections.get("RollTable").clear();
  }
  Object.assign(globalThis, {
    Hooks: { once: (name, action) => { hooks[name] = action; } },
    CONFIG: Object.fromEntries(SORTS.map((sort) => [sort, { documentClass: documentClass(sort) }])),
    ui: { notifications: { info() {}, error() {} } },
    fetch: async (url) => ({ json: async () => JSON.parse(readFileSync(url, "utf8")) }),
    foundry: { applications: { api: { DialogV2: { confirm: async ({ content }) => answers[asked.push(content) - 1] } } } },
    game: {
      collections, user: { isGM }, system: { id: system }, release: { generation },
      settings: {
        register: (_, key, { default: usual }) => settings.has(key) || settings.set(key, usual),
        get: (_, key) => settings.get(key),
        set: async (_, key, value) => settings.set(key, value),
      },
    },
  });
  await import(`${pathToFileURL(script)}?${number}`);
  hooks.init();
  await hooks.ready();
  results.push(structuredClone({ asked, ...Object.fromEntries([...collections].map(([sort, all]) => [sort, [...all.values()]])) }));
}
console.log(JSON.stringify(results));
