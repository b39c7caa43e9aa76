// Asking the server.

export class Refusal extends Error {
  constructor(faults) {
    super(faults[0].text);
    this.faults = faults;
  }
}

async function post(name, body) {
  let response;
  try {
    response = await fetch(`/api/${name}`, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) });
  } catch {
    throw new Refusal([{ text: "pegcrawl is not answering. Start it again with: pegcrawl serve", cells: [] }]);
  }
  if (response.ok) return response;
  const fallback = { faults: [{ text: `pegcrawl failed (${response.status}). Its terminal says why.`, cells: [] }] };
  throw new Refusal((await response.json().catch(() => fallback)).faults);
}

export const ask = async (name, body = {}) => (await post(name, body)).json();

export async function download(body) {
  const response = await post("download", body);
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").split('"')[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
