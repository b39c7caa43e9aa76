import json

import jsonschema
import pytest

import pegcrawl
from pegcrawl.model.saved import schema
from printed import text_of
from samples import CASES, ROOT

SAMPLES = sorted((CASES / "saved").glob("*.json"))
DUNGEON = (CASES / "saved/dungeon-format-1.json").read_text(encoding="utf-8")


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "docs/adventure.schema.json").read_bytes()) == json.loads(json.dumps(schema()))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_stored_adventures_open_whole(tmp_path, sample):
    stored = json.loads(sample.read_bytes())
    jsonschema.validate(stored, schema())
    pegcrawl.save(pegcrawl.load(sample), tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == stored
    pegcrawl.render(pegcrawl.load(sample), tmp_path, formats="pdf")
    assert stored["title"] in text_of(tmp_path / "gm.pdf")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format": 1', '"format": 2', "newer format (2)"),
        ('"stock": "boss"', '"stock": "bos"', "graph.nodes[10].stock"),
        ('"stock": "boss"', '"stock": "boss", "titel": "x"', "titel"),
        ('"stock": "boss"', '"stock": "boss", "stock": "trap"', "given twice"),
        ('"stock": "boss",', '"stock": "boss" "', "not valid JSON"),
        ('"stock": "boss"', '"stock": 11', "Expected text"),
        ('"id": 20', '"id": 19', "used twice"),
    ],
)
def test_a_broken_edit_is_placed_and_the_file_left(run, write, old, new, words):
    text = DUNGEON.replace(old, new)
    path = write("adventure.json", text)
    for command in ("render", "reroll"):
        refused = run(command, path)
        assert refused.status == 2 and words in refused.err
        assert "format" in old or f"line {DUNGEON[: DUNGEON.index(old)].count(chr(10)) + 1}:" in refused.err
    assert path.read_text(encoding="utf-8") == text and list(path.parent.iterdir()) == [path]
