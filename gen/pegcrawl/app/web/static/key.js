// The key: an entry for each room, site or suspect, with its text editable in place.
import { byId, fromServer, make, refill } from "./dom.js";

const SUBJECTS = ["monster", "boss", "leader", "escort", "person"];

// `worded` is the same record in the game system's words. It is shown until the GM comes to edit the saved ones.
function editable(tag, id, label, record, field, actions, worded = record) {
  let first = true;
  const saved = record[field] ?? "";
  const showing = (text) => element.textContent === text || (element.textContent = text);
  const element = make(tag, {
    id, contenteditable: "plaintext-only", role: "textbox", "aria-label": label,
    onfocus: () => { first = true; showing(record[field] ?? ""); },
    // Kept at every keystroke, so that a reload loses nothing; one visit to a field is one step to undo.
    oninput: () => {
      actions.edit(() => { record[field] = element.textContent.replace(/\s+/g, " ").trim(); }, first);
      first = false;
    },
    onblur: () => {
      if ((record[field] ?? "") === saved) showing(worded[field] ?? "");
      if (!first) actions.redraw();
    },
    onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), element.blur()),
  }, worded[field] ?? "");
  return element;
}

function bullet(detail, worded, id, actions) {
  const lead = SUBJECTS.includes(detail.role) ? " " : ": ";
  const spot = detail.spot ? [editable("span", `${id}-spot`, "Hiding place", detail, "spot", actions, worded), detail.role === "treasure" ? ", " : ". "] : [];
  return make("p", { class: "bullet" }, editable("b", `${id}-label`, "Name", detail, "label", actions), lead, ...spot, editable("span", `${id}-text`, detail.label, detail, "text", actions, worded));
}

function entry(node, worded, view, locks, actions) {
  const id = String(node.id);
  const locked = locks.includes(node.id);
  const aside = node.faction || (node.traits && `${node.role}; ${Object.values(node.traits).join(", ")}`) || node.card || "";
  const buttons = !view.rerollable.includes(node.id) ? [] : [
    make("button", { id: `lock-${id}`, "aria-pressed": locked, "aria-label": `Lock ${view.node} ${id}`, onclick: () => actions.lock(node.id) }, locked ? "Locked" : "Lock"),
    make("button", { id: `reroll-${id}`, disabled: locked ? "" : null, "aria-label": `Reroll ${view.node} ${id}`, onclick: () => actions.reroll(node.id) }, "Reroll"),
  ];
  return make("article", { id: `entry-${id}`, tabindex: -1, onfocusin: () => actions.choose(id) },
    make("div", { class: "row" },
      make("b", {}, `${node.cell ?? id}.`), editable("b", `title-${id}`, `Title of ${id}`, node, "name" in node ? "name" : "title", actions),
      make("i", { class: "gap" }, aside), ...buttons),
    make("p", {}, editable("span", `description-${id}`, `Description of ${id}`, node, "description", actions, worded)),
    ...node.details.flatMap((detail, n) => (detail.text ? [bullet(detail, worded.details[n], `detail-${id}-${n}`, actions)] : [])),
    ...fromServer(view.closing[id] ?? ""));
}

export function showKey(adventure, view, forGm, locks, actions) {
  const entries = forGm ? [make("h3", {}, "The key"), ...adventure.graph.nodes.map((node, n) => entry(node, view.worded[n], view, locks, actions))] : [];
  const title = forGm ? editable("span", "title", "Title", adventure, "title", actions) : adventure.title;
  const reassurance = forGm ? [] : [make("p", { class: "small" }, "This is all that the players see.")];
  refill(byId("key"), [make("h2", {}, title), ...reassurance, ...fromServer(view.before), ...entries, ...fromServer(view.after)]);
}

export function markEntry(id, scroll) {
  for (const article of document.querySelectorAll("article")) article.classList.toggle("chosen", article.id === `entry-${id}`);
  if (!scroll) return;
  byId(`entry-${id}`)?.scrollIntoView({ block: "start" });
  byId(`entry-${id}`)?.focus({ preventScroll: true });
}
