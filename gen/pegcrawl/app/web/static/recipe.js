// The recipe lives in the address. What the GM has changed by hand lives in the browser's storage, under that recipe.
import { byId, labelledSelect, make, refill } from "./dom.js";

const LOOK = ["system", "style", "paper", "template"];
const STORED = "pegcrawl:";

const capital = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");

export const address = () => new URLSearchParams(location.search);
export const freshSeed = () => String(1000 + Math.floor(Math.random() * 99000));

export function changed(changes) {
  const query = address();
  for (const [name, value] of Object.entries(changes)) {
    query.delete(name);
    for (const each of [value].flat()) if (each !== null && each !== "") query.append(name, each);
  }
  return query;
}

export function lookOf(query) {
  return Object.fromEntries(LOOK.filter((name) => query.has(name)).map((name) => [name, query.get(name)]));
}

export const optionsIn = (choices) => Object.values(choices.kinds).flatMap((kind) => kind.options);

export function recipeOf(query, choices) {
  const recipe = { scramble: query.getAll("scramble"), rules: query.getAll("rule") };
  for (const name of ["kind", "seed", "board"]) if (query.has(name)) recipe[name] = query.get(name);
  for (const { key, values } of optionsIn(choices)) {
    if (query.has(key)) recipe[key.replaceAll("-", "_")] = typeof values[0] === "number" ? Number(query.get(key)) : query.get(key);
  }
  return recipe;
}

function storageKey(query) {
  const own = new URLSearchParams(query);
  for (const name of LOOK) own.delete(name);
  own.sort();
  return STORED + own;
}

export const storedWork = (query) => JSON.parse(localStorage.getItem(storageKey(query)) ?? "null");

export function storeWork(query, work) {
  if (work) localStorage.setItem(storageKey(query), JSON.stringify(work));
  else localStorage.removeItem(storageKey(query));
}

let shownFor = null;

export function showRecipe(choices, go) {
  const query = changed({ board: null });
  if (shownFor === String(query)) return;  // a peg changes none of these, and they are slow to lay out again
  shownFor = String(query);
  const kind = choices.kinds[query.get("kind")] ? query.get("kind") : "dungeon";
  const same = (names) => names.map((name) => [String(name), String(name)]);
  const pick = (label, name, pairs, fallback = pairs[0][0]) =>
    labelledSelect(label, name, pairs, query.get(name) ?? fallback, (value) =>
      go(changed(LOOK.includes(name) ? { [name]: value } : { [name]: value, opened: null })));
  const rule = ([name, values]) => {
    const chosen = query.getAll("rule");
    const value = chosen.find((each) => each.startsWith(`${name}=`))?.split("=")[1] ?? "";
    return labelledSelect(capital(name), `rule-${name}`, [["", "usual"], ...same(values)], value, (next) =>
      go(changed({ rule: [...chosen.filter((each) => !each.startsWith(`${name}=`)), next && `${name}=${next}`], opened: null })));
  };
  const seed = make("input", { id: "seed", value: query.get("seed") ?? "", onchange: () => go(changed({ seed: seed.value || freshSeed(), opened: null })) });
  const option = ({ key, values, default: usual }) => {
    const leftOut = usual === null ? [["", typeof values[0] === "number" ? "usual" : "any"]] : [];
    return pick(capital(key), key, [...leftOut, ...same(values)], String(usual ?? ""));
  };
  refill(byId("recipe"), [
    labelledSelect("Kind", "kind", same(Object.keys(choices.kinds)), kind, (next) =>
      go(new URLSearchParams({ kind: next, seed: query.get("seed") ?? freshSeed(), ...lookOf(query) }))),
    make("label", {}, "Seed", seed),
    ...choices.kinds[kind].options.map(option),
    ...LOOK.map((name) => pick(capital(name), name, same(choices[name]))),
    ...Object.entries(choices.kinds[kind].rules).map(rule),
  ]);
}
