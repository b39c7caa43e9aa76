"""Two handouts that any dungeon of some size has: a cipher whose key lies elsewhere in it, and a sketch of its plan."""

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, room_number
from pegcrawl.engine.world.details import Paper, PaperForm
from pegcrawl.kinds.underground.landmarks import titled
from pegcrawl.kinds.underground.model import ENTRANCE, Room
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.stocking.planting import ITS_OWN_SPOT, fix, hiding_place
from pegcrawl.kinds.underground.walking import steps_from

WORTH_A_MAP = ("rich", "bulky", "magic", "hoard", "any", "modest")  # the best first


def lay_cipher(stage: Stage, closet: Room) -> None:
    """It tells of the secret closet."""
    scene, roller = stage.scene, stage.roller.at("cipher")
    here = hiding_place(scene, roller, closet.id, rather_not=_with_papers(stage))
    there = hiding_place(scene, roller, closet.id, here.id, rather_not=_with_papers(stage))
    message = roller.giving(where=titled(closet)).deal("cipher-messages")
    note = _phrase(stage, "cipher", thing=message, there=room_number(there.id), side=room_number(closet.id))
    _lay(stage, here, roller.pick("cipher-notes"), "cipher", note).text = message
    _lay(stage, there, roller.pick("cipher-keys"), "alphabet", _phrase(stage, "cipher-key", there=room_number(here.id)))


def lay_sketch(stage: Stage) -> None:
    """Its cross is on treasure that can be reached by no secret way, so that it shows nothing hidden."""
    scene, dungeon, roller = stage.scene, stage.dungeon, stage.roller.at("sketch")
    in_sight = steps_from(ENTRANCE, [link for link in dungeon.links if not link.hidden])
    rich = [room for room in dungeon.rooms if room.id in in_sight and scene.orders[room.id].treasure in WORTH_A_MAP]
    rich = [room for room in rich if room.role != "lair" and room.id != ENTRANCE]
    if rich:
        marked = min(rich, key=lambda room: (WORTH_A_MAP.index(scene.orders[room.id].treasure), -room.steps))
        too_late = [room.id for room in dungeon.rooms if room.steps >= marked.steps]
        room = hiding_place(scene, roller, marked.id, rather_not=[*too_late, *_with_papers(stage)])
        note = _phrase(stage, "sketch", there=room_number(marked.id))
        _lay(stage, room, roller.pick("plan-sketches"), "sketch", note).marked = marked.id


def _phrase(stage: Stage, tag: str, **values: Text) -> Text:
    return stage.roller.giving(**values).deal("puzzle-phrases", tag)


def _with_papers(stage: Stage) -> list[int]:
    return [paper.room for paper in stage.story.papers if paper.room]


def _lay(stage: Stage, room: Room, row: Row, form: PaperForm, note: Text) -> Paper:
    roller = stage.roller
    detail = fix(room, "paper", roller.say(row), note)
    detail.spot, detail.row = roller.say(row, "spot"), ITS_OWN_SPOT
    paper = Paper(title=detail.label, text=stage.tell(row, "paper"), room=room.id, form=form)
    stage.story.papers.append(paper)
    return paper
