"""The person who plays a suspect's part: a name, a role, a manner, a want and a secret."""

from collections.abc import Sequence

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, join, sentence
from pegcrawl.engine.world.cast import Entity, enlist, short_name
from pegcrawl.engine.world.details import Detail
from pegcrawl.engine.world.naming import drop_unmentioned, link_written_names, respell
from pegcrawl.engine.world.records import texts_in
from pegcrawl.kinds.mystery.model import Mystery, Suspect


def portray(suspect: Suspect, role: Row, cast: list[Entity], at_a_place: bool, roller: Roller) -> None:
    """What the board gave the part (a threat, a clue, a lie) stays as it is."""

    def detail(label: str, text: Text) -> Detail:
        return Detail(label=join(label), text=sentence(text), who=suspect.who)

    suspect.role, suspect.row = roller.say(role), role.name
    manner = roller.pick("manner")
    suspect.description, suspect.manner = sentence(roller.say(manner)), manner.name
    own = []
    if at_a_place:
        suspect.place = _place(cast, str(roller.say(role, "place"))).mention()
        own.append(detail("The place", roller.say(role, "look")))
    own += [detail("Wants", roller.say(role, "want")), detail("Secret", roller.say(role, "secret"))]
    suspect.details = own + [each for each in suspect.details if each.who != suspect.who]


def _place(cast: list[Entity], name: str) -> Entity:
    """It may be the scene of the crime."""
    known = (entity for entity in cast if entity.kind == "place" and entity.row == name)
    return next(known, None) or enlist(cast, "place", "place", name, written=True)


def recast(mystery: Mystery, chosen: Sequence[int], library: Library, situation: frozenset[str]) -> None:
    """Other people in these parts. Traits, ties and clues belong to the part, so the case is solved as before."""
    old_texts = frozenset(texts_in(mystery).values())
    roller = Roller(library, Stream(mystery.seed, f"reroll/{mystery.made.rerolls}"), situation)
    roller = roller.giving(
        victim=mystery.entity("victim").mention(),
        scene=mystery.entity("scene").mention(),
        culprit=mystery.entity(mystery.suspect(mystery.facts.culprit).who).mention(),
    )
    _remember(mystery, roller)
    for number in chosen:
        suspect, dealer = mystery.suspect(number), roller.at(f"suspect/{number}")
        person, places_left = mystery.entity(suspect.who), suspect.place.mentions()
        former, person.name = person.name, _new_name(mystery, dealer)
        respell(mystery, {person.id: former})
        suspect.name = person.mention()
        role = dealer.pick("roles", lambda row: all(row.name != each.row for each in mystery.suspects))
        has_own_place = bool(suspect.place) and not mystery.inquiry  # and not one on the floor plan
        portray(suspect, role, mystery.cast, has_own_place, dealer.giving(one=suspect.name))
        drop_unmentioned(mystery, lambda entity: entity.id in places_left and entity.id != "scene")  # noqa: B023
    link_written_names(mystery, old_texts)


def _remember(mystery: Mystery, roller: Roller) -> None:
    """Count what the case already holds as drawn, so that a reroll brings something else."""
    held = {entity.name for entity in mystery.cast} | {suspect.row for suspect in mystery.suspects}
    held |= {suspect.manner for suspect in mystery.suspects}
    tables = [roller.library[name] for name in ("name", "roles", "manner")]
    roller.drawn.update(row for table in tables for row in table.rows if row.name in held)


def _new_name(mystery: Mystery, roller: Roller) -> str:
    """One whose last word, by which the texts go, is nobody else's, if there is such a one."""
    taken = {entity.name for entity in mystery.cast}
    shorts = {short_name(entity.name) for entity in mystery.cast if entity.kind == "person"}
    row = roller.pick("name", lambda row: row.name not in taken, lambda row: short_name(row.name or "-") not in shorts)
    name = str(roller.say(row))
    if name in taken:
        raise BadInput("The tables have no name left for a new suspect. Add some to `name`, in a pack.", row.place)
    return name
