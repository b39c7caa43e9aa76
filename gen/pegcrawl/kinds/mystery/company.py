"""The ten people of a mystery and their ties, as the board and a setting's tables give them."""

from msgspec.structs import replace

from pegcrawl.engine.kind import Request
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.spans import Mention, Span
from pegcrawl.engine.text.text import BLANK, Piece, Text, join, sentence
from pegcrawl.engine.toys.board import LINES, Board
from pegcrawl.engine.world.adventure import Network
from pegcrawl.engine.world.cast import Entity, enlist, short_name
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.mystery.board import Casting, MysteryRules, pegs_of
from pegcrawl.kinds.mystery.model import Case, Mystery, MysteryFacts, Suspect, Tie
from pegcrawl.kinds.mystery.people import portray


def detail(label: Piece, text: Text, role: str = "feature") -> Detail:
    return Detail(role=role, label=join(label), text=sentence(text))


class Company:
    def __init__(self, request: Request, board: Board, ties: list[Tie], casting: Casting, roller: Roller) -> None:
        self.request, self.board, self.ties, self.casting = request, board, ties, casting
        self.rules = request.packs.rules("mystery", MysteryRules)
        self.in_places = request.made.rules["cast"] == "places"
        self.pegs = pegs_of(board.right)
        self.cast: list[Entity] = []
        self.names = {person: self.new_person(f"suspect-{person}", roller) for person in LINES}
        self.victim = self.new_person("victim", roller)
        self.threats: list[tuple[int, Text]] = []  # each with its peg's row

    def new_person(self, entity_id: str, roller: Roller) -> Text:
        return enlist(self.cast, entity_id, "person", roller.deal("name"), shortens=True).mention()

    def is_red(self, person: int) -> bool:
        return self.board.right.pegs[self.pegs[person]] == "red"

    def briefly(self, text: Text, known: bool = False) -> Text:
        """A person's full name once, and after that their last; or their last throughout, if they are known."""
        people = {entity.id: entity.name for entity in self.cast if entity.kind == "person"}
        spans: list[Span] = []
        for span in text.spans:
            if (
                isinstance(span, Mention)
                and span.entity in people
                and (known or span.entity in join(*spans).mentions())
            ):
                spans.append(replace(span, words=short_name(people[span.entity]), part="short"))
            else:
                spans.append(span)
        return join(*spans)

    def suspect(self, person: int, roller: Roller, at_a_place: bool, is_a_threat: bool) -> Suspect:
        roller, peg = roller.at(f"suspect/{person}").giving(one=self.names[person]), self.pegs[person]
        suspect = Suspect(id=person, name=self.names[person], role=BLANK, traits={})
        portray(suspect, roller.pick("roles"), self.cast, at_a_place, roller)
        if is_a_threat:
            threat = sentence(roller.deal("threats", self.grade(peg.row)))
            self.threats.append((peg.row, threat))
            suspect.details.append(detail(f"Threat, {self.grade(peg.row)}", threat, "threat"))
        elif peg.row >= self.rules.resource:
            suspect.details.append(detail("Can offer", roller.deal("resource")))
        if self.board.right.ship_at(peg):
            suspect.details.append(detail("Complication", roller.deal("complication")))
        return suspect

    def grade(self, row: int) -> str:
        grades = [("minor", 0), *self.rules.threats.items()]
        return max((lowest, name) for name, lowest in grades if lowest <= row)[1]

    def tell_ties(self, roller: Roller) -> None:
        for tie in self.ties:
            row = roller.pick("ties", tagged=tie.kind)
            one, other = roller.stream.shuffled([self.names[tie.source], self.names[tie.target]])
            tie.label, tie.text = roller.say(row), sentence(roller.giving(one=one, other=other).say(row, "story"))

    def mystery(self, title: Text, facts: MysteryFacts, suspects: list[Suspect], case: Case) -> Mystery:
        return Mystery(
            seed=self.request.seed,
            title=str(title),
            notes=self._notes(),
            cast=self.cast,
            facts=facts,
            network=Network(nodes=suspects, edges=self.ties),
            made=self.request.made,
            case=case,
            board=self.board.saved(),
        )

    def _notes(self) -> list[str]:
        called = {person: f"{name} ({person})" for person, name in self.names.items()}
        notes = [
            f"Too few white pegs made clues, so {called[one]} was given one." for one in self.casting.extra_holders
        ]
        for tie in self.casting.extra_ties:
            between = f"{called[tie.source]} and {called[tie.target]}"
            notes.append(f"A tie was added between {between}, so that the case hangs together.")
        return notes
