import json
from collections import Counter

import pytest

import pegcrawl
from inside import open_packs
from invariants import check_cube, check_maps
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.cube import random_cube, why_unsolvable
from pegcrawl.kinds.cube.scoring import CubeRules, option_odds, read_cube
from samples import CASES, EXAMPLES

CUBES = json.loads((CASES / "cubes.json").read_text())
RULES = open_packs().rules("cube", CubeRules)


@pytest.mark.parametrize("case", CUBES["scrambles"])
def test_scrambles_give_their_stickers_and_scores(run, case):
    colours = case["colours"]
    faces = colours.translate(str.maketrans("WRGYOB", "URFDLB")).lower()
    for typed in (case["scramble"], colours, " ".join(faces[n : n + 9] for n in range(0, 54, 9))):
        result = run("cube", "--scramble", typed, "--seed", 1, "--json")
        (room,) = result.json["graph"]["nodes"]
        assert (room["colours"], room["scores"], result.err) == (colours, case["scores"], "")


@pytest.mark.parametrize("case", CUBES["unsolvable"])
def test_an_unsolvable_cube_is_read_with_a_warning(run, case):
    result = run("cube", "--scramble", case["facelets"], "--json")
    assert result.status == 0 and "No turning reaches this cube" in result.err


def test_exact_odds_match_the_rules_and_seeded_cubes():
    assert [round(100 * float(odds), 2) for odds in option_odds(RULES, False).values()] == [
        21.46,
        18.98,
        24.76,
        17.79,
        6.43,
        10.57,
    ]
    stream = Stream("odds", "cubes")
    cubes = [random_cube(stream) for _ in range(20_000)]
    assert not any(map(why_unsolvable, cubes[:100]))
    seen = Counter(band.option for cube in cubes for band in read_cube(cube, RULES, True)[1].values())
    for (band, half), odds in option_odds(RULES, True).items():
        assert seen[f"{band + 1}{'ab'[half]}"] / seen.total() == pytest.approx(float(odds), abs=0.004)


def test_every_option_differs():
    for aspect in RULES.colours:
        options = [option for pair in RULES.options(aspect) for option in pair]
        assert len({repr(option).replace(option.label, "", 1) for option in options}) == 12


@pytest.mark.parametrize("rooms", [1, 2, 3, 5, 8, 15, 16, 60])
@pytest.mark.sample(5)
def test_every_size_is_what_its_cubes_say(rooms):
    dungeon = pegcrawl.make_cube(
        rooms, rooms=rooms, party_level=1 + rooms % 10, rules={"options": 12 if rooms % 2 else 6}
    )
    check_cube(dungeon, rooms, RULES)
    check_maps(dungeon)


def test_typed_cubes_give_the_same_bands_whatever_the_seed():
    one, other = (pegcrawl.make_cube(seed, cubes=EXAMPLES / "cubes.txt") for seed in (1, 2))
    assert len(one.rooms) == 3 and [room.bands for room in one.rooms] == [room.bands for room in other.rooms]


def test_bad_cubes_are_named_with_line_and_place(run, write):
    solved = CUBES["scrambles"][0]["colours"]
    refused = run("cube", "--cubes", write("cubes.txt", f"# mine\nR U Q2\n{solved[:-1]}\n\nR{solved[1:]}\n[R, U]\n"))
    assert refused.status == 2
    for words in (
        'line 2: "Q2" at character 5',
        "line 3: There are 53 squares",
        "line 5: There are 10 red",
        "line 6:",
        "commutators",
    ):
        assert words in refused.err
