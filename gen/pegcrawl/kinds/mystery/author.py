"""Tells a case in a setting's words."""

from msgspec.structs import replace

from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.spans import Mention, Pause, Span
from pegcrawl.engine.text.text import BLANK, Piece, Text, capital, join, sentence, separated, without_stop
from pegcrawl.engine.toys.board import LINES, Board
from pegcrawl.engine.world.adventure import Network
from pegcrawl.engine.world.cast import Entity, enlist, short_name
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.mystery.board import Casting, MysteryRules, pegs_of
from pegcrawl.kinds.mystery.model import Case, Clue, Mystery, MysteryFacts, Suspect, Tie, Trait, clue_letter
from pegcrawl.kinds.mystery.people import portray
from pegcrawl.kinds.mystery.puzzle import VALUES, set_puzzle


def _detail(label: Piece, text: Text, role: str = "feature") -> Detail:
    return Detail(role=role, label=join(label), text=sentence(text))


class Author:
    def __init__(self, request: Request, board: Board, ties: list[Tie], casting: Casting) -> None:
        self.request, self.board, self.ties, self.casting = request, board, ties, casting
        self.rules = request.packs.rules("mystery", MysteryRules)
        self.in_places = request.made.rules["cast"] == "places"
        self.pegs = pegs_of(board.right)
        self.cast: list[Entity] = []
        roller = Roller(request.library, Stream(request.seed, "case"))
        self.crime = roller.pick("crimes")
        self.names = {person: self._person(f"suspect-{person}", roller) for person in LINES}
        victim = self._person("victim", roller)
        scene = enlist(self.cast, "scene", "place", roller.say(self.crime, "scene"), written=True)
        self.roller = roller.giving(victim=victim, scene=scene.mention(), culprit=self.names[casting.culprit])
        self.threats: list[tuple[int, Text]] = []

    def _person(self, entity_id: str, roller: Roller) -> Text:
        return enlist(self.cast, entity_id, "person", roller.deal("name"), shortens=True).mention()

    def _tell(self, key: str) -> Text:
        return self._briefly(sentence(self.roller.say(self.crime, key)))

    def _offer(self, price: Piece) -> Text:
        return join(
            "a search here shows that there is something to tell; " if self.in_places else "", "tells it ", price
        )

    def _briefly(self, text: Text) -> Text:
        """A person's full name once, and after that their last."""
        people = {entity.id: entity.name for entity in self.cast if entity.kind == "person"}
        spans: list[Span] = []
        for span in text.spans:
            if isinstance(span, Mention) and span.entity in people and span.entity in join(*spans).mentions():
                spans.append(replace(span, words=short_name(people[span.entity]), part="short"))
            else:
                spans.append(span)
        return join(*spans)

    def write(self) -> Mystery:
        roller, casting = self.roller, self.casting
        suspects = [self._suspect(person) for person in LINES]
        traits, clues = self._evidence(suspects)
        for tie in self.ties:
            row = roller.pick("ties", tagged=tie.kind)
            one, other = roller.stream.shuffled([self.names[tie.source], self.names[tie.target]])
            tie.label, tie.text = roller.say(row), sentence(roller.giving(one=one, other=other).say(row, "story"))
        case = Case(
            victim=join(roller.given["victim"], Pause(", "), roller.say(self.crime, "victim")),
            brief=self._tell("brief"),
            opening=casting.opening,
            traits=traits,
            truth=[*self._truth(suspects[casting.culprit - 1]), *self._lies(suspects)],
            timeline=self._timeline(),
            clock=self._clock(),
        )
        return Mystery(
            seed=self.request.seed,
            title=str(capital(roller.say(self.crime, "title"))),
            notes=self._notes(),
            cast=self.cast,
            facts=MysteryFacts(culprit=casting.culprit, clues=clues),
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

    def _suspect(self, person: int) -> Suspect:
        roller, peg = self.roller.at(f"suspect/{person}").giving(one=self.names[person]), self.pegs[person]
        suspect = Suspect(id=person, name=self.names[person], role=BLANK, traits={})
        portray(suspect, roller.pick("roles"), self.cast, self.in_places, roller)
        if self.board.right.pegs[peg] == "red":
            grades = [("minor", 0), *self.rules.threats.items()]
            _, grade = max((lowest, name) for name, lowest in grades if lowest <= peg.row)
            threat = sentence(roller.deal("threats", grade))
            self.threats.append((peg.row, threat))
            suspect.details.append(_detail(f"Threat, {grade}", threat, "threat"))
        elif peg.row >= self.rules.resource:
            suspect.details.append(_detail("Can offer", roller.deal("resource")))
        if self.board.right.ship_at(peg):
            suspect.details.append(_detail("Complication", roller.deal("complication")))
        return suspect

    def _evidence(self, suspects: list[Suspect]) -> tuple[list[Trait], list[Clue]]:
        roller, casting, rules = self.roller.at("evidence"), self.casting, self.rules
        weights = {holder: self.pegs[holder].row for holder in casting.holders}
        stream = Stream(self.request.seed, "puzzle")
        profiles, facts = set_puzzle(casting.culprit, weights, rules.traits, rules.telling, stream)
        rows = [roller.pick("traits") for _ in range(rules.traits)]
        values = [[roller.pick(row.table("values")) for _ in range(VALUES)] for row in rows]
        traits = [
            Trait(
                name=str(roller.say(row)), values=[str(roller.say(value)) for value in own], ask=roller.say(row, "ask")
            )
            for row, own in zip(rows, values)
        ]
        # In the order of the alphabet, so that the grid does not show which traits the best clues are about.
        listed = sorted(range(len(traits)), key=lambda trait: traits[trait].name)
        for suspect in suspects:
            suspect.traits = {traits[trait].name: traits[trait].values[profiles[suspect.id][trait]] for trait in listed}
        clues: list[Clue] = []
        for holder, (trait, value, holds) in sorted(facts.items()):
            row, teller = values[trait][value], roller.giving(holder=self.names[holder])
            clue = Clue(
                holder=holder,
                trait=traits[trait].name,
                value=traits[trait].values[value],
                holds=holds,
                text=self._briefly(sentence(teller.say(row, "has" if holds else "lacks"))),
                means=sentence("the culprit ", teller.say(row, "is" if holds else "is-not")),
                price=without_stop(teller.deal("price")),
                added=holder in casting.extra_holders,
            )
            label = f"Clue {clue_letter(len(clues))}"
            suspects[holder - 1].details.append(_detail(label, self._offer(clue.price_quoted), "clue"))
            clues.append(clue)
        return [Trait(name=traits[n].name, values=sorted(traits[n].values), ask=traits[n].ask) for n in listed], clues

    def _truth(self, culprit: Suspect) -> list[Detail]:
        tie = self.roller.stream.pick([tie for tie in self.ties if culprit.id in (tie.source, tie.target)])
        other = self.names[tie.source + tie.target - culprit.id]
        motive = self.roller.giving(other=other).deal("motives", tie.kind)
        return [
            _detail("The culprit", join(culprit.name, ", the ", culprit.role_quoted, f" ({culprit.id})")),
            _detail("Why", self._briefly(join(tie.text, " ", motive))),
            _detail("How", self._tell("method")),
            _detail("If cornered", self._tell("cornered")),
        ]

    def _lies(self, suspects: list[Suspect]) -> list[Detail]:
        """The culprit's, if their peg is white; and some innocents', so that lying is no proof."""
        roller, culprit = self.roller.at("lies"), self.casting.culprit
        innocents = roller.stream.shuffled(person for person in LINES if person != culprit)
        liars = innocents[: self.rules.innocent_liars]
        if self.board.right.pegs[self.pegs[culprit]] == "white":
            liars.append(culprit)
            price = roller.giving(holder=self.names[culprit]).deal("price")
            suspects[culprit - 1].details.append(_detail("A lie", self._offer(price), "clue"))
        lies = []
        for liar in sorted(liars):
            other, witness = roller.stream.shuffled(person for person in innocents if person != liar)[:2]
            row = roller.pick("lies")
            teller = roller.giving(one=self.names[liar], other=self.names[other], witness=self.names[witness])
            reason = "turn suspicion elsewhere" if liar == culprit else without_stop(teller.say(row, "reason"))
            text = join(
                sentence(teller.say(row)), " The reason is to ", reason, ". ", sentence(teller.say(row, "exposed"))
            )
            lies.append(_detail(self.names[liar], text, "lie"))
        return lies

    def _timeline(self) -> list[Detail]:
        given, first = self.roller.given, self.names[self.casting.opening]
        return [
            _detail("Yesterday afternoon", self._tell("before")),
            _detail("Last night", join(given["culprit"], " meets ", given["victim"], " at ", given["scene"])),
            _detail("Afterwards", self._tell("after")),
            _detail("At dawn", self._tell("found")),
            _detail("This morning", join(first, " is the first whom the investigators meet")),
        ]

    def _clock(self) -> list[Detail]:
        """The threats, gravest last, spread over the hours before the end."""
        *hours, last = (self.roller.say(row) for row in self.roller.rows("hour"))
        steps: dict[Text, list[Text]] = {}
        for n, (_, threat) in enumerate(sorted(self.threats, key=lambda pair: pair[0])):
            steps.setdefault(hours[(2 * n + 1) * len(hours) // (2 * len(self.threats))], []).append(threat)
        clock = [_detail(hour, separated(" ", threats)) for hour, threats in steps.items()]
        return [*clock, _detail(last, self._tell("ending"))]
