// An address has a recipe, which says what is made; a look, which says how it is printed; and perhaps a document's id.

export const LOOK = ["system", "style", "paper", "template", "square-px"];
const NOT_OF_THE_RECIPE = [...LOOK, "doc", "opened", "part", "view"];

export const freshSeed = () => String(1000 + Math.floor(Math.random() * 99000));

export function changed(query, changes) {
  const next = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    next.delete(name);
    for (const each of [value].flat()) if (each !== null && each !== "") next.append(name, each);
  }
  return next;
}

export const lookOf = (query) => Object.fromEntries(LOOK.filter((name) => query.has(name)).map((name) => [name, query.get(name)]));

// Nothing, for one that is not as the editor writes it.
export function boardOf(query) {
  try {
    const board = JSON.parse(query.get("board"));
    const grids = Object.entries({ ...board, ...Object.fromEntries((board.below ?? []).map((grid, n) => [`level-${n + 3}`, grid])) });
    const isCell = (cell) => /^[A-J]([1-9]|10)$/.test(cell);
    const isSound = ({ ships, red, white }) => [...red, ...white].every(isCell)
      && ["carrier", "battleship", "cruiser", "submarine", "destroyer"].every((ship) => ships[ship].length === 2 && ships[ship].every(isCell));
    const own = grids.filter(([side]) => /^(left|right|level-[3-6])$/.test(side));
    return own.length && own.every(([, grid]) => isSound(grid)) ? Object.fromEntries(own) : null;
  } catch {
    return null;
  }
}

// The same for any two addresses that make the same adventure: defaults are left out, and all is in order.
export function recipeOf(query, choices) {
  const options = choices.kinds[query.get("kind")]?.options ?? [];
  const isUsual = (name, value) => options.some((option) => option.key === name && String(option.default ?? option.usual) === value)
    && !(name === "levels" && query.has("board")) && !(name === "rooms" && query.has("scramble"));
  const recipe = new URLSearchParams([...query].filter(([name, value]) => !NOT_OF_THE_RECIPE.includes(name) && !isUsual(name, value)));
  const inOrder = (key, value) => (key === "red" || key === "white" ? value.toSorted() : value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);
  if (boardOf(query)) recipe.set("board", JSON.stringify(boardOf(query), inOrder));
  const sorted = changed(recipe, { rule: recipe.getAll("rule").sort() });
  sorted.sort();
  return String(sorted);
}

// As the server takes it.
export function recipeAsked(query, choices) {
  const asked = { kind: query.get("kind"), seed: query.get("seed"), rules: query.getAll("rule") };
  for (const { key, values, type } of Object.values(choices.kinds).flatMap((kind) => [...kind.options, ...kind.typed])) {
    if (!query.has(key) || type === "adventures") continue;
    const number = typeof values?.[0] === "number" && /^\d+$/.test(query.get(key));
    asked[key.replaceAll("-", "_")] = type === "texts" ? query.getAll(key) : number ? Number(query.get(key)) : query.get(key);
  }
  return asked;
}

export function lookAsked(query) {
  const { "square-px": pixels, ...look } = lookOf(query);
  return pixels ? { ...look, square_px: Number.parseInt(pixels) || 0 } : look;
}
