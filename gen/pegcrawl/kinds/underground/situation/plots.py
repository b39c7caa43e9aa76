"""What every plot begins and ends with, whether it is a ruler's or about a peril."""

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text import english
from pegcrawl.engine.text.text import join, room_number
from pegcrawl.engine.world.cast import enlist
from pegcrawl.kinds.underground.model import BETWEEN_LEVELS
from pegcrawl.kinds.underground.situation import mechanisms, puzzles
from pegcrawl.kinds.underground.situation.choosing import Hand
from pegcrawl.kinds.underground.situation.proof import betray_secret_ways
from pegcrawl.kinds.underground.situation.ruler import Ruler
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.situation.staging import Situation
from pegcrawl.kinds.underground.stocking.planting import bind, fix
from pegcrawl.kinds.underground.stocking.scene import ANY_ROOM, Scene
from pegcrawl.kinds.underground.stocking.survey import goal_of
from pegcrawl.kinds.underground.stocking.treasure import has_secret_places

# For a reroll of a dungeon that was saved without them.
NAMES_OF_ANY_PLACE = {
    "town": join("the town"),
    "site": join("this place"),
    "worker": join("keeper"),
    "workers": join("keepers"),
    "office": join("steward"),
    "lumber": join("planks"),
}


def begin_plot(scene: Scene, hand: Hand) -> Ruler | Situation:
    """Before the rooms are named. Its `plant` follows once they are."""
    facts, goal = scene.dungeon.facts, goal_of(scene.dungeon)
    facts.plot, facts.version = hand.version.get("plot").lower(), hand.version.name
    routine = _name_the_place(scene)
    if hand.peril and goal:
        facts.peril = hand.peril.name
        return Situation(scene, hand.version, hand.peril, routine, goal)
    return Ruler(scene, hand.version)


def _name_the_place(scene: Scene) -> Row:
    """Returns its routine."""
    cast, roller = scene.dungeon.cast, scene.roller.at("place", ANY_ROOM)
    routine = roller.pick("place-routines")
    bind(scene, "town", enlist(cast, "town", "place", roller.deal("town-names")).mention())
    bind(scene, "founder", enlist(cast, "founder", "person", roller.roll("name")).mention())
    for name, key in (("site", "site"), ("worker", "worker"), ("office", "master"), ("lumber", "lumber")):
        bind(scene, name, roller.say(routine, key))
    bind(scene, "workers", join(english.plural(str(roller.say(routine, "worker")))))
    return routine


def finish_plot(stage: Stage) -> None:
    if has_secret_places(stage.scene):
        if not stage.dungeon.facts.mechanisms:
            mechanisms.shut_away_a_treasure(stage.scene)
        puzzles.lay_cipher(stage, mechanisms.build_closet(stage))
        puzzles.lay_sketch(stage)
    betray_secret_ways(stage)
    _warn_of_stairs(stage)


def _warn_of_stairs(stage: Stage) -> None:
    boss = stage.story.boss
    ways = [link for link in stage.dungeon.links if boss and link.kind in BETWEEN_LEVELS and boss.room in link.rooms]
    for link in ways:
        assert boss
        if link.kind != "chute" or link.target == boss.room:
            text = stage.phrase("looms", there=room_number(link.other(boss.room)), who=boss.name)
            fix(stage.dungeon.room(boss.room), "note", link.kind, text)
