import json
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pegcrawl
from figures import check_fights, shares_of_a_level
from inside import as_data, open_packs
from invariants import check_cube, check_maps, check_mystery, check_seeded_dungeon, check_texts, check_village
from pegcrawl.kinds.cube.scoring import CubeRules
from printed import text_of


@settings(max_examples=8)
@given(
    st.integers(0, 999),
    st.booleans(),
    st.lists(st.tuples(st.booleans(), st.sets(st.integers(1, 12), min_size=1, max_size=6)), min_size=1, max_size=4),
)
def test_any_rerolls_keep_every_invariant(seed, cubes, steps):
    dungeon = (pegcrawl.make_cube if cubes else pegcrawl.make_dungeon)(
        seed, party_level=1 + seed % 10, rules={"options": 12} if cubes else {}
    )
    for keeping, rooms in steps:
        after = pegcrawl.reroll(dungeon, **{"keep" if keeping else "rooms": rooms})
        for old, new in zip(dungeon.rooms, after.rooms, strict=True):
            assert old == new if (old.id in rooms) == keeping else old.description != new.description
            assert (old.stock, getattr(old, "bands", 0)) == (new.stock, getattr(new, "bands", 0))
        assert (after.plan.regions, after.plan.portals) == (dungeon.plan.regions, dungeon.plan.portals)
        assert after.links == dungeon.links
        dungeon = after
    check_cube(dungeon, 12, open_packs().rules("cube", CubeRules)) if cubes else check_seeded_dungeon(dungeon)
    check_maps(dungeon)
    check_fights(dungeon)
    assert 1 / 3 <= shares_of_a_level(dungeon)[0] <= 1 / 2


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


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.sample(2)
def test_a_new_household_takes_over_the_ties_and_the_tale(tmp_path, seed):
    village = pegcrawl.make_village(seed, setting="fen")
    site = next(site for site in village.sites if any(detail.role == "tie" for detail in site.details))
    former = str(site.household.label)
    after = pegcrawl.reroll(village, rooms=[site.cell])
    newcomer = str(after.site(site.id).household.label)
    check_village(after)
    assert newcomer != former and newcomer.split()[-1] == former.split()[-1]
    assert former not in json.dumps(as_data(after), ensure_ascii=False)
    for old, new in zip(as_data(village)["graph"]["nodes"], as_data(after)["graph"]["nodes"], strict=True):
        if old["id"] != site.id:
            assert json.dumps(old).replace(former, newcomer) == json.dumps(new)
    everyone = pegcrawl.reroll(after)
    assert max(Counter(each.household.row for each in everyone.sites if each.household).values()) == 1
    check_village(everyone)


@pytest.mark.parametrize("cast", ["people", "places"])
@pytest.mark.parametrize("seed", range(4))
def test_a_new_suspect_leaves_the_case_as_solvable_as_it_was(seed, cast):
    mystery = pegcrawl.make_mystery(seed, rules={"cast": cast})
    culprit = mystery.suspect(mystery.facts.culprit)
    after = pegcrawl.reroll(mystery, rooms=[culprit.id])
    new = after.suspect(culprit.id)
    assert new.name != culprit.name and new.role != culprit.role and new.traits == culprit.traits
    assert str(after.case.truth[0].text) == f"{new.name}, the {new.role} ({new.id})."
    assert not re.search(rf"\b{str(culprit.name).split()[-1]}\b", json.dumps(as_data(after), ensure_ascii=False))
    everyone = pegcrawl.reroll(after)
    assert len({suspect.row for suspect in everyone.suspects}) == 10
    for each in (after, everyone):
        check_mystery(as_data(each))
        check_texts(each)


def test_what_has_no_household_says_so(run):
    run("village", "--seed", 1, "--format", "json", "--out", "book")
    run("village", "--seed", 1, "--setting", "fen", "--format", "json", "--out", "fen")
    assert "no households to reroll" in run("reroll", "book").err
    assert "No household lives at church" in run("reroll", "fen", "--room", "church").err
    assert run("reroll", "fen", "--room", "Home 3", "--json").json["made"]["rerolls"] == 1
