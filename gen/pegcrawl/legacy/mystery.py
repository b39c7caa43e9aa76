"""Finds who and what a format 1 mystery is about."""

from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.world.linking import with_mark
from pegcrawl.kinds.mystery.model import Mystery
from pegcrawl.legacy.roll_call import RollCall

_OF_THE_PERSON = ("The place", "Wants", "Secret")


def find_mystery_cast(mystery: Mystery) -> None:
    roll, case = RollCall(mystery), mystery.case
    for suspect in mystery.suspects:
        roll.add(suspect.who, "person", suspect.name, shortens=True)
        suspect.row = str(suspect.role)
        for detail in suspect.details:
            if str(detail.label) in _OF_THE_PERSON:
                detail.who = suspect.who
            for clue in mystery.facts.clues:
                if detail.role == "clue" and clue.holder == suspect.id:
                    detail.text = with_mark(detail.text, clue.price_quoted)
        if suspect.id == mystery.facts.culprit and case.truth:
            case.truth[0].text = with_mark(case.truth[0].text, suspect.role_quoted)
    roll.add("victim", "person", str(case.victim).partition(", ")[0], shortens=True)
    case.victim = with_mark(case.victim, Pause(", "))
    scene = roll.add("scene", "place", _scene(mystery), written=True)
    for place in dict.fromkeys(str(suspect.place) for suspect in mystery.suspects):
        if place and place != scene.name:
            roll.add("place", "place", place, written=True)
    roll.link_texts()


def _scene(mystery: Mystery) -> str:
    """The timeline has "A meets B at the scene."."""
    for moment in mystery.case.timeline:
        _, at, scene = str(moment.text).partition(" meets ")[2].partition(" at ")
        if at and str(moment.label) == "Last night":
            return scene.rstrip(".")
    return "the scene"
