// What this browser keeps. A document is small, and is in localStorage, so that a keystroke is kept at once and two
// tabs can each change the latest. It names a saved adventure, which is large, never changes, and is in IndexedDB.
//
//   { id, recipe, look, title, changed,
//     saved,     the key of its adventure; until it has one, the recipe stands for that
//     edits,     texts by path, which the server has yet to put into that adventure
//     drafts,    the same, while they are being typed
//     written,   the paths of all the edits that it has had
//     locks, revealed,   ids; those in a campaign's part start with its folder and a slash, as paths do
//     marks }    of its rows, for Unlike
import { printable } from "./dom.js";
import { Refusal } from "./server.js";

const PREFIX = "pegcrawl/document/";
const FORMER_PREFIX = "pegcrawl:";  // release 0.2.0 kept an adventure and its locks under this and its address
const A_DAY = 24 * 60 * 60 * 1000;

const full = () => new Refusal([{ text: "The browser will not store this. Download adventure.json now, and delete some from your shelf.", cells: [] }]);

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
export const isOurs = (key) => key === null || key.startsWith(PREFIX);

export function newDocument(fields) {
  return { id: newId(), title: "", saved: null, edits: {}, drafts: {}, written: [], locks: [], revealed: [], marks: "", changed: Date.now(), ...fields };
}

export const readDocument = (id) => JSON.parse(localStorage.getItem(PREFIX + id));
export const removeDocument = (id) => localStorage.removeItem(PREFIX + id);

export function writeDocument(document) {
  try {
    localStorage.setItem(PREFIX + document.id, JSON.stringify(document));
  } catch {
    throw full();
  }
}

// The latest first.
export function documents() {
  const ids = Object.keys(localStorage).filter(isOurs).map((key) => key.slice(PREFIX.length));
  return ids.map(readDocument).filter(Boolean).sort((one, other) => other.changed - one.changed);
}

const finished = (request) => new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: () => fail(full()) }));

let database;

async function files(mode) {
  database ??= finished(Object.assign(indexedDB.open("pegcrawl", 1), { onupgradeneeded: ({ target }) => target.result.createObjectStore("files") }));
  return (await database).transaction("files", mode).objectStore("files");
}

export const readFile = async (key) => finished((await files("readonly")).get(key));

export async function writeFile(content, key = newId()) {
  const { transaction } = (await files("readwrite")).put(content, key);
  await new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: () => fail(full()) }));
  return key;
}

// A file that no document names is kept for a day, since some tab may yet undo its way back to it.
export async function sweep() {
  const named = new Set(documents().map((document) => document.saved));
  for (const key of await finished((await files("readonly")).getAllKeys())) {
    if (!named.has(key.split("/")[0]) && Date.now() - Number.parseInt(key, 36) > A_DAY) (await files("readwrite")).delete(key);
  }
}

// `describe` gives a former address's recipe and look.
export async function takeInFormerWork(describe) {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(FORMER_PREFIX))) {
    const stored = localStorage.getItem(key);
    let work, adventure;
    try {
      work = JSON.parse(stored);
      adventure = JSON.parse(work.adventure, (_, value) => (typeof value === "string" ? printable(value) : value));
    } catch {
      continue;  // it is none of ours, and is left as it is
    }
    const saved = await writeFile(JSON.stringify(adventure));
    if (localStorage.getItem(key) !== stored) continue;  // another tab has taken it in
    const query = new URLSearchParams(key.slice(FORMER_PREFIX.length));
    const fields = { ...describe(query), saved, title: adventure.title, locks: (work.locks ?? []).map(String), opened: query.get("opened") };
    localStorage.removeItem(key);  // first, since the storage may be full
    writeDocument(newDocument(fields));
  }
}
