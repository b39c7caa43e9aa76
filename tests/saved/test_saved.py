import json

import jsonschema
import pytest

import pegcrawl
from inside import as_data
from printed import text_of
from samples import CASES, ROOT
from write_schema import schema

KINDS = ("dungeon", "cube", "village", "mystery")
# What the manual of every release has promised, by kind: of the nodes, the edges and the facts.
ROOM, LINK = ("id", "level", "title", "description", "stock"), ("source", "target", "kind", "added", "key")
PROMISED = {
    "dungeon": (ROOM, LINK, ("theme",)),
    "cube": ((*ROOM, "colours", "scores"), LINK, ("theme",)),
    "village": (
        ("id", "cell", "peg", "infected", "card", "roll"),
        ("length",),
        ("dice_score", "spider", "ivanovik", "magda"),
    ),
    "mystery": (("id", "name", "traits"), ("kind",), ("culprit", "clues")),
}


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "docs/adventure.schema.json").read_bytes()) == json.loads(json.dumps(schema()))


def holds(now, stored):
    """A format may gain fields, but loses and changes none."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


@pytest.mark.parametrize("kind", [*KINDS, "campaign"])
def test_format_2_opens_unchanged(tmp_path, kind):
    sample = CASES / f"saved/{kind}-format-2.json"
    stored = json.loads(sample.read_bytes())
    jsonschema.validate(stored, schema())
    assert holds(as_data(pegcrawl.load(sample)), stored)
    pegcrawl.render(pegcrawl.load(sample), tmp_path, formats="pdf")
    assert stored["title"] in text_of(tmp_path / "gm.pdf")


@pytest.mark.parametrize("kind", KINDS)
def test_format_1_keeps_every_promised_field(kind):
    sample = CASES / f"saved/{kind}-format-1.json"
    old, new = json.loads(sample.read_bytes()), as_data(pegcrawl.load(sample))
    jsonschema.validate(new, schema())
    assert new["format"] == 2 and new["cast"]
    assert all(old[field] == new[field] for field in ("kind", "seed", "title", "notes", "board", "games"))
    nodes, edges, facts = PROMISED[kind]
    for part, fields in (("nodes", nodes), ("edges", edges)):
        for was, now in zip(old["graph"][part], new["graph"][part], strict=True):
            assert [was[field] for field in fields] == [now[field] for field in fields]
    assert [old["facts"][field] for field in facts] == [new["facts"][field] for field in facts]


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_saved_comes_back_with_its_references(tmp_path, kind):
    made = getattr(pegcrawl, f"make_{kind}")(5, **({"setting": "fen"} if kind == "village" else {}))
    pegcrawl.save(made, tmp_path / "a.json")
    assert pegcrawl.load(tmp_path / "a.json") == made


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format": ', '"format": 9', "newer format (9"),
        ('"stock": "boss"', '"stock": "bos"', "graph.nodes[10].stock"),
        ('"stock": "boss"', '"stock": "boss", "titel": "x"', "titel"),
        ('"stock": "boss"', '"stock": "boss", "stock": "trap"', "given twice"),
        ('"stock": "boss",', '"stock": "boss" "', "not valid JSON"),
        ('"stock": "boss"', '"stock": 11', "Expected text"),
        ('"id": 20', '"id": 19', "used twice"),
    ],
)
def test_a_broken_edit_is_placed_and_the_file_left(run, write, version, old, new, words):
    stored = (CASES / f"saved/dungeon-format-{version}.json").read_text(encoding="utf-8")
    text = stored.replace(old, new, 1)
    path = write("adventure.json", text)
    for command in ("render", "reroll"):
        refused = run(command, path)
        assert refused.status == 2 and words in refused.err
        assert "format" in old or f"line {stored[: stored.index(old)].count(chr(10)) + 1}:" in refused.err
    assert path.read_text(encoding="utf-8") == text and list(path.parent.iterdir()) == [path]
