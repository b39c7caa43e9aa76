import json

import networkx as nx
import pytest

import pegcrawl
from catalogue import check_seed
from inside import atlas_of, crossing_squares, to_json
from invariants import check_dungeon, check_maps, check_seeded_dungeon, reached_with_keys, walkable
from pegcrawl.app.api import WORKSHOP
from samples import CASES, THEMES, any_board


@pytest.mark.parametrize("name", ["plain", "islands", "crossing", "cut-off"])
def test_typed_boards_give_their_links(run, name):
    board = CASES / "dungeon" / f"{name}.yaml"
    saved = run("dungeon", "--board", board, "--seed", 1, "--json").json
    links = [[link["source"], link["target"], link["kind"]] for link in saved["graph"]["edges"] if not link["added"]]
    assert links == json.loads(board.with_suffix(".expected.json").read_text())
    assert len(saved["graph"]["edges"]) - len(links) == len(saved["notes"]) == (name == "cut-off")
    dungeon = pegcrawl.make_dungeon(1, board=board)
    check_dungeon(dungeon)
    check_maps(dungeon)
    assert [bool(crossing_squares(dungeon, level)) for level in (1, 2)] == [name == "crossing", 0]


def test_the_repair_keeps_the_boss_as_far_as_it_can():
    graph = pegcrawl.make_dungeon(1, board=CASES / "dungeon" / "cut-off.yaml").graph
    added = next((a, b) for a, b, added in graph.edges(data="added") if added)
    distance = nx.shortest_path_length(walkable(graph), 1, 11)
    graph.remove_edge(*added)
    assert distance == 2 + max(nx.shortest_path_length(walkable(graph), 1, room) for room in (*range(12, 19), 20))


@pytest.mark.parametrize(("pegs", "seed"), [(0, 1), (4, 2), (9, 3), (16, 4), (28, 5)])
def test_any_number_of_pegs_makes_a_dungeon(write, pegs, seed):
    dungeon = pegcrawl.make_dungeon(seed, board=write("board.json", json.dumps(any_board(seed, pegs))))
    check_dungeon(dungeon)
    assert reached_with_keys(
        dungeon.graph, ("passage", "trapped", "stairs", "locked", "secret", "chute", "shaft")
    ) == set(range(1, 21))
    if not pegs:
        assert len(dungeon.notes) == nx.shortest_path_length(dungeon.graph, 1, 11) == 19


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.sample(5)
def test_seeded_dungeons_are_playable_and_true(seed):
    dungeon = pegcrawl.make_dungeon(seed, theme=THEMES[seed % 9], party_level=1 + seed % 10)
    check_seeded_dungeon(dungeon)
    check_maps(dungeon)


@pytest.mark.parametrize("seed", [203, 897, 1538, 1989])
def test_a_level_whose_rings_would_shut_rooms_in_needs_no_crossing(seed):
    check_seeded_dungeon(pegcrawl.make_dungeon(seed, theme=THEMES[seed % 9]))


def test_party_level_raises_the_stakes_and_moves_no_wall():
    low, high = (pegcrawl.make_dungeon(3, party_level=level) for level in (1, 10))
    assert low.plan.regions == high.plan.regions
    weakest = [min(line.hit_dice for line in each.story.bestiary if line.who) for each in (low, high)]
    assert weakest[0] < weakest[1]
    assert atlas_of(high).roster.gold > 50 * atlas_of(low).roster.gold


def test_games_come_with_their_cards_unless_they_are_off():
    seed, dungeon = next((seed, made) for seed in range(30) if (made := pegcrawl.make_dungeon(seed)).games)
    assert [card.game for card in dungeon.games] == [
        each.row for room in dungeon.rooms for each in room.details if each.role == "game"
    ]
    assert not pegcrawl.make_dungeon(seed, rules={"games": "off"}).games


@pytest.mark.parametrize("seed", range(0, 25, 4))
def test_seeds_do_not_drift(seed):
    check_seed(seed)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.sample(1)
def test_a_dungeon_is_the_same_whatever_was_made_before_it(write, seed):
    """A level that a changed peg leaves alone is not laid out again."""
    board = json.loads(to_json(pegcrawl.make_dungeon(seed)))["board"]
    board["right"]["white"].pop()
    path = write("board.json", json.dumps(board))
    after_its_neighbour = to_json(pegcrawl.make_dungeon(seed, board=path))
    del WORKSHOP.planner
    assert to_json(pegcrawl.make_dungeon(seed, board=path)) == after_its_neighbour
    assert to_json(pegcrawl.make_dungeon(seed, board=path)) == after_its_neighbour


def test_only_a_tangled_board_tells_how_its_work_is_going(run, write):
    board = write("board.json", json.dumps(any_board(1, 40)))
    assert "Planning 59 ways between 20 rooms" in run("dungeon", "--seed", 1, "--board", board, "--json").err
    assert not run("dungeon", "--seed", 1, "--json").err
