"""What must hold of perils and plots beyond their forms, so that a fault shows with its line and not on some seed."""

from collections.abc import Iterator, Mapping

from pegcrawl.engine.errors import Fault, unknown
from pegcrawl.engine.tables.language import Reference
from pegcrawl.engine.tables.table import Row, Table
from pegcrawl.kinds.underground.model import LEAD_ROLES
from pegcrawl.kinds.underground.situation.ground import OF_A_ROOM, OF_TWO_ROOMS
from pegcrawl.kinds.underground.situation.players import rank_of
from pegcrawl.kinds.underground.situation.versions import (
    ANCHORS,
    RULERS_NAMES,
    RULERS_ROOMS,
    SOCKET_SCENES,
    WORKED_FROM,
    beat_using,
    beats_of,
    is_optional,
    is_ruled,
    key_of,
)

OF_A_BEAT = ("room", "title", "name", "mark", "route")


def faults_in(tables: Mapping[str, Table]) -> Iterator[Fault]:
    perils = tables["dungeon-perils"].rows
    sockets = {key for peril in perils for key in peril.fields}
    for peril in perils:
        yield from _leads(peril, of_a_peril=True)
        yield from _dotted_names(peril, {"heart"}, set(), set(peril.fields))
    for version in tables["dungeon-plots"].rows:
        yield from _ruled(version) if is_ruled(version) else _Version(version).faults(sockets)
    if not any(is_ruled(row) and row.weight for row in tables["dungeon-plots"].rows):
        cause = "No plot is tagged `ruled`, and the smallest dungeons need one. Use `add:` for plots of your own."
        yield Fault(cause, tables["dungeon-plots"].place)


def _leads(row: Row, of_a_peril: bool = False) -> Iterator[Fault]:
    leads = row.rows_of("leads")
    for lead in leads:
        if len(lead.tags & LEAD_ROLES.keys()) != 1:
            yield Fault("Tag this lead as one of paper, talk and trace.", lead.place)
        elif ("paper" in lead.tags) != ("paper" in lead.fields):
            yield Fault("A lead has a `paper` if it is tagged paper, and not otherwise.", lead.place)
        elif "does" not in lead.fields:
            yield Fault("This lead needs `does`: what it gives away. Add it.", lead.place)
        elif "talk" in lead.tags and not of_a_peril and not lead.get("in"):
            yield Fault("A talker is somewhere. Add `in`, with the name of a beat that has people.", lead.place)
    beats = [lead.get("in") for lead in leads if lead.get("in")]
    if len(set(beats)) < len(beats) or (of_a_peril and beats):
        yield Fault("Each of these leads needs a room of its own. Take out an `in`.", row.place)


def _dotted_names(row: Row, beats: set[str], cast: set[str], sockets: set[str]) -> Iterator[Fault]:
    for text, place in row.texts():
        for ref in (ref for ref in text.references() if ref.field):
            known = sockets if ref.name == "peril" else OF_A_BEAT if ref.name in beats else ("job",)
            if (ref.name == "peril" or ref.name in beats | cast) and ref.field not in known:
                yield Fault(unknown(f"part of ${ref.name}", ref.field, sorted(known)), place)
    for paper in _papers_in(row):
        for ref in (ref for line in paper.rows_of("paper") for ref in line.references()):
            if ref.name in beats and ref.field != "mark":
                cause = f"Players know no room's title or number. In a paper, write $({ref.name}.mark)."
                yield Fault(cause, paper.place)


def _papers_in(row: Row) -> Iterator[Row]:
    if "paper" in row.fields:
        yield row
    for value in row.fields.values():
        for child in value.rows if isinstance(value, Table) else ():
            yield from _papers_in(child)


def _ruled(version: Row) -> Iterator[Fault]:
    for key in ("cast", "beats", "secrets"):
        if key in version.fields:
            yield Fault(f"A ruled plot takes its people and rooms from the theme. Take out `{key}`.", version.place)
    for where in set(version.words("prizes")) - {"boss", "rival", "loose"}:
        yield Fault(unknown("place for a prize", where, ["boss", "rival", "loose"]), version.place)
    for ref in version.references():
        if ref.name in ("peril", "heart", "master", "prize"):
            yield Fault(f"A ruled plot has no peril, and so no ${ref.name}. Take it out.", version.place)
    yield from _dotted_names(version, {*ANCHORS, *RULERS_ROOMS}, set(), set())


class _Version:
    def __init__(self, row: Row) -> None:
        self.row, self.beats, self.cast = row, row.rows_of("beats"), row.rows_of("cast")
        self.beat_names = {*ANCHORS, "heart", *map(key_of, self.beats)}
        self.cast_names = set(map(key_of, self.cast))
        self.unsure = {key_of(beat) for beat in self.beats if is_optional(beat)}
        self.unsure |= {key_of(player) for player in self.cast if not self._is_sure_to_appear(player)}

    def _is_sure_to_appear(self, player: Row) -> bool:
        beats = beats_of(self.row, player)
        return not beats or not all(map(is_optional, beats))

    def faults(self, sockets: set[str]) -> Iterator[Fault]:
        yield from self._names()
        yield from _dotted_names(self.row, self.beat_names, self.cast_names, sockets)
        for number, beat in enumerate(self.beats):
            yield from self._beat(beat, {*ANCHORS, "heart", *map(key_of, self.beats[:number])})
        yield from self._mechanisms()
        yield from self._people()
        for secret in self.row.rows_of("secrets"):
            yield from _leads(secret)
            for lead in (lead for lead in secret.rows_of("leads") if lead.get("in")):
                if lead.get("in") not in self.beat_names:
                    yield Fault(unknown("beat", lead.get("in"), sorted(self.beat_names)), lead.place)
            for lead in (lead for lead in secret.rows_of("leads") if lead.get("near") not in ("", *self.beat_names)):
                yield Fault(unknown("beat", lead.get("near"), sorted(self.beat_names)), lead.place)
            if self._unsure_in(secret) or self.unsure & {lead.get("in") for lead in secret.rows_of("leads")}:
                yield Fault(
                    "These leads rely on a beat that may be dropped. Use one that is not optional.", secret.place
                )

    def _unsure_in(self, row: Row) -> list[Reference]:
        return [ref for ref in row.references() if ref.name in self.unsure]

    def _names(self) -> Iterator[Fault]:
        for name in self.beat_names & self.cast_names:
            yield Fault(f"{name} is both a beat and one of the cast. Rename one.", self.row.place)
        own = self.beat_names | self.cast_names
        for ref in self.row.references():
            if ref.name in (*RULERS_ROOMS, *RULERS_NAMES) and ref.name not in own:
                yield Fault(f"Only a ruled plot has ${ref.name}. Add it to `beats` or `cast`.", self.row.place)
        always_said = [*self.row.rows_of("title"), *self.row.rows_of("clock")[-1:], *self.cast]
        for row in [*always_said, *(line for beat in self.beats for line in beat.rows_of("prize"))]:
            for ref in self._unsure_in(row):
                if ref.name != key_of(row):
                    yield Fault(f"This is always said, but ${ref.name} may be dropped. Do without it.", row.place)

    def _beat(self, beat: Row, earlier: set[str]) -> Iterator[Fault]:
        for test in [*beat.words("prefer"), *beat.words("only")]:
            word, _, other = test.partition(" ")
            if word not in (OF_TWO_ROOMS if other else OF_A_ROOM):
                known = [*OF_A_ROOM, *(f"{each} BEAT" for each in OF_TWO_ROOMS)]
                yield Fault(unknown("test", test, known), beat.place)
            elif other and other not in earlier:
                yield Fault(unknown("earlier beat", other, sorted(earlier)), beat.place)
        if beat.get("around") and beat.get("around") not in self.beat_names - {"heart"}:
            yield Fault(unknown("beat", beat.get("around"), sorted(self.beat_names - {"heart"})), beat.place)
        for socket in set(beat.words("use")) - set(SOCKET_SCENES):
            yield Fault(unknown("scene of a peril", socket, SOCKET_SCENES), beat.place)
        if is_optional(beat) and ("prize" in beat.fields or key_of(beat) in (*ANCHORS, "heart")):
            yield Fault("The entrance, the goal, the heart and the prize's room cannot be optional.", beat.place)
        for scene in beat.rows_of("scenes"):
            if "does" not in scene.fields and "paper" not in scene.fields:
                yield Fault("This scene needs `does`. Add it.", scene.place)

    def _mechanisms(self) -> Iterator[Fault]:
        for pair in WORKED_FROM.items():
            beats = [beat for socket in pair if (beat := beat_using(self.row, socket))]
            if beats and (len(set(beats)) != len(pair) or any(map(is_optional, beats))):
                cause = f"{' and '.join(pair)} go together. Use each in a beat of its own that is not optional."
                yield Fault(cause, beats[0].place)

    def _people(self) -> Iterator[Fault]:
        teller = self.row.table("cast").named(self.row.get("knows"))
        if not teller or rank_of(teller) == "band" or not beats_of(self.row, teller) or key_of(teller) in self.unsure:
            cause = (
                "`knows` must name one person of the cast, met in a beat that is not optional, to tell of the peril."
            )
            yield Fault(cause, self.row.place)
        bosses = [player for player in self.cast if rank_of(player) == "boss"]
        for boss in bosses:
            if len(bosses) > 1 or "goal" not in map(key_of, beats_of(self.row, boss)):
                yield Fault("A plot has one boss at most, who has a scene in the beat `goal`.", boss.place)
        if not bosses and "heart" in map(key_of, self.beats):
            yield Fault("With the heart elsewhere, the goal needs a boss. Tag one of the cast.", self.row.place)
        for player in self.cast:
            if player.get("job") and player.get("job") not in self.beat_names:
                yield Fault(unknown("beat", player.get("job"), sorted(self.beat_names)), player.place)
