// Asking the server.

const PATIENCE = 400;  // ms that a new question waits for the one before it

export class Refusal extends Error {
  constructor(faults, isPassing = false) {
    super(faults[0].text);
    Object.assign(this, { faults, isPassing });
  }
}

export const faultsOf = (error) => error.faults ?? [{ text: "Something went wrong in the page. Reload it; your edits are kept.", cells: [] }];

// `form` is how a good answer is read: "json" or "blob".
async function post(name, body, form, signal) {
  const silence = new Refusal([{ text: "pegcrawl is not answering. Your edits are kept. Start it again with: pegcrawl serve", cells: [] }], true);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`/api/${name}`, { method: "POST", body: sent, signal }).catch(() => Promise.reject(silence));
  if (response.ok) return { content: await response[form]().catch(() => Promise.reject(silence)), headers: response.headers };
  const faults = await response.json().then((refusal) => refusal.faults).catch(() => null);
  throw faults ? new Refusal(faults) : new Refusal([{ text: `pegcrawl failed (${response.status}). Its terminal says why.`, cells: [] }], true);
}

export const ask = async (name, body = {}, signal = null) => (await post(name, body, "json", signal)).content;

// Of a run of questions, only the latest is answered, and quick clicks do not queue up a dungeon each.
export class Latest {
  async ask(name, makeBody) {
    const mine = (this.latest = {});
    if (this.underway) await Promise.race([this.underway.done, new Promise((done) => setTimeout(done, PATIENCE))]);
    const body = await makeBody();
    if (mine !== this.latest) return null;
    this.underway?.stop.abort();
    const stop = new AbortController();
    const answer = ask(name, body, stop.signal);
    this.underway = { stop, done: answer.catch(() => {}) };
    await this.underway.done;
    return mine === this.latest ? answer : null;
  }
}

export function save(name, content) {
  const link = document.createElement("a");
  Object.assign(link, { download: name, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// It gives the warnings.
export async function download(body) {
  const { content, headers } = await post("download", body, "blob");
  save(headers.get("Content-Disposition").split('"')[1], content);
  return JSON.parse(headers.get("Pegcrawl-Warnings") ?? "[]");
}
