import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pegcrawl
from invariants import check_cube, check_maps, check_seeded_dungeon
from pegcrawl.cube.scoring import CubeRules
from pegcrawl.tables.packs import Packs
from printed import text_of


@settings(max_examples=25)
@given(
    st.integers(0, 999),
    st.booleans(),
    st.lists(st.tuples(st.booleans(), st.sets(st.integers(1, 12), min_size=1, max_size=6)), min_size=1, max_size=4),
)
def test_any_rerolls_keep_every_invariant(seed, cubes, steps):
    dungeon = pegcrawl.make_cube(seed, rules={"options": 12}) if cubes else pegcrawl.make_dungeon(seed)
    for keeping, rooms in steps:
        after = pegcrawl.reroll(dungeon, **{"keep" if keeping else "rooms": rooms})
        for old, new in zip(dungeon.rooms, after.rooms, strict=True):
            assert old == new if (old.id in rooms) == keeping else old.description != new.description
            assert (old.at, old.extent, old.stock, getattr(old, "bands", 0)) == (
                new.at,
                new.extent,
                new.stock,
                getattr(new, "bands", 0),
            )
        assert after.links == dungeon.links
        dungeon = after
    check_cube(dungeon, 12, Packs.open().rules("cube", CubeRules)) if cubes else check_seeded_dungeon(dungeon)
    check_maps(dungeon)


def test_a_reroll_is_repeatable_keeps_edits_and_leaves_a_backup(run, write, tmp_path):
    run("dungeon", "--seed", 7, "--format", "json,md", "--square-px", 10, "--out", "d")
    saved = json.loads((tmp_path / "d/adventure.json").read_bytes())
    saved["graph"]["nodes"][2]["title"] = "My own room"
    former = write("d/adventure.json", json.dumps(saved)).read_bytes()
    foreseen = run("reroll", "d", "--room", 7, "--json").json
    assert run("reroll", "d/adventure.json", "--room", 7).status == 0
    assert json.loads((tmp_path / "d/adventure.json").read_bytes()) == foreseen
    assert (tmp_path / "d/adventure.backup-1.json").read_bytes() == former
    assert "3. My own room" in text_of(tmp_path / "d/gm.pdf")
    assert f"7. {foreseen['graph']['nodes'][6]['title']}" in (tmp_path / "d/gm.md").read_text(encoding="utf-8")
    assert run("reroll", "d", "--room", 7, "--json").json["graph"]["nodes"][6] != foreseen["graph"]["nodes"][6]


@pytest.mark.parametrize(
    ("options", "words"),
    [({"rooms": [21]}, "no room 21"), ({"rooms": [2], "keep": [2]}, "both"), ({"keep": range(1, 21)}, "Every room")],
)
def test_impossible_rerolls(options, words):
    with pytest.raises(pegcrawl.BadInput, match=words):
        pegcrawl.reroll(pegcrawl.make_dungeon(1), **options)
