"""Tells a puzzle of traits alone, for tables that have no night to go with it."""

from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import Text, capital, join, sentence, separated, without_stop
from pegcrawl.engine.toys.board import LINES, Board
from pegcrawl.engine.world.cast import enlist
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.mystery.board import Casting
from pegcrawl.kinds.mystery.company import Company, detail
from pegcrawl.kinds.mystery.model import Case, Clue, Mystery, MysteryFacts, Suspect, Tie, Trait, clue_letter
from pegcrawl.kinds.mystery.puzzle import VALUES, set_puzzle


class Author:
    def __init__(self, request: Request, board: Board, ties: list[Tie], casting: Casting) -> None:
        roller = Roller(request.library, Stream(request.seed, "case"), frozenset(["dead"]))
        self.crime = roller.pick("crimes")
        self.company = company = Company(request, board, ties, casting, roller)
        self.casting, self.names, self.rules = casting, company.names, company.rules
        scene = enlist(company.cast, "scene", "place", roller.say(self.crime, "scene"), written=True)
        self.roller = roller.giving(victim=company.victim, scene=scene.mention(), culprit=self.names[casting.culprit])

    def _tell(self, key: str) -> Text:
        return self.company.briefly(sentence(self.roller.say(self.crime, key)))

    def write(self) -> Mystery:
        roller, casting, company = self.roller, self.casting, self.company
        suspects = [company.suspect(person, roller, company.in_places, company.is_red(person)) for person in LINES]
        traits, clues = self._evidence(suspects)
        company.tell_ties(roller)
        case = Case(
            victim=join(company.victim, Pause(", "), roller.say(self.crime, "victim")),
            brief=self._tell("brief"),
            opening=casting.opening,
            traits=traits,
            truth=[*self._truth(suspects[casting.culprit - 1]), *self._lies(suspects)],
            timeline=self._timeline(),
            clock=self._clock(),
        )
        facts = MysteryFacts(culprit=casting.culprit, clues=clues)
        return company.mystery(capital(roller.say(self.crime, "title")), facts, suspects, case)

    def _evidence(self, suspects: list[Suspect]) -> tuple[list[Trait], list[Clue]]:
        roller, casting, rules = self.roller.at("evidence"), self.casting, self.rules
        weights = {holder: self.company.pegs[holder].row for holder in casting.holders}
        stream = Stream(self.company.request.seed, "puzzle")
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
                text=self.company.briefly(sentence(teller.say(row, "has" if holds else "lacks"))),
                means=sentence("the culprit ", teller.say(row, "is" if holds else "is-not")),
                price=without_stop(teller.deal("price")),
                added=holder in casting.extra_holders,
            )
            label = f"Clue {clue_letter(len(clues))}"
            suspects[holder - 1].details.append(detail(label, join("tells it ", clue.price_quoted), "clue"))
            clues.append(clue)
        return [Trait(name=traits[n].name, values=sorted(traits[n].values), ask=traits[n].ask) for n in listed], clues

    def _truth(self, culprit: Suspect) -> list[Detail]:
        tie = self.roller.stream.pick([tie for tie in self.company.ties if culprit.id in (tie.source, tie.target)])
        other = self.names[tie.source + tie.target - culprit.id]
        motive = self.roller.giving(other=other).deal("motives", tie.kind)
        return [
            detail("The culprit", join(culprit.name, ", the ", culprit.role_quoted, f" ({culprit.id})")),
            detail("Why", self.company.briefly(join(tie.text, " ", motive))),
            detail("How", self._tell("method")),
            detail("If cornered", self._tell("cornered")),
        ]

    def _lies(self, suspects: list[Suspect]) -> list[Detail]:
        """The culprit's, if their peg is white; and some innocents', so that lying is no proof."""
        roller, culprit = self.roller.at("lies"), self.casting.culprit
        innocents = roller.stream.shuffled(person for person in LINES if person != culprit)
        liars = innocents[: self.rules.innocent_liars]
        if not self.company.is_red(culprit):
            liars.append(culprit)
            price = roller.giving(holder=self.names[culprit]).deal("price")
            suspects[culprit - 1].details.append(detail("A lie", join("tells it ", price), "clue"))
        lies = []
        for liar in sorted(liars):
            other, witness = roller.stream.shuffled(person for person in innocents if person != liar)[:2]
            row = roller.pick("lies")
            teller = roller.giving(one=self.names[liar], other=self.names[other], witness=self.names[witness])
            reason = "turn suspicion elsewhere" if liar == culprit else without_stop(teller.say(row, "reason"))
            text = join(
                sentence(teller.say(row)), " The reason is to ", reason, ". ", sentence(teller.say(row, "exposed"))
            )
            lies.append(detail(self.names[liar], text, "lie"))
        return lies

    def _timeline(self) -> list[Detail]:
        given, first = self.roller.given, self.names[self.casting.opening]
        return [
            detail("Yesterday afternoon", self._tell("before")),
            detail("Last night", join(given["culprit"], " meets ", given["victim"], " at ", given["scene"])),
            detail("Afterwards", self._tell("after")),
            detail("At dawn", self._tell("found")),
            detail("This morning", join(first, " is the first whom the investigators meet")),
        ]

    def _clock(self) -> list[Detail]:
        """The threats, gravest last, spread over the hours before the end."""
        *hours, last = (self.roller.say(row) for row in self.roller.rows("hour"))
        steps: dict[Text, list[Text]] = {}
        for n, (_, threat) in enumerate(sorted(self.company.threats, key=lambda pair: pair[0])):
            steps.setdefault(hours[(2 * n + 1) * len(hours) // (2 * len(self.company.threats))], []).append(threat)
        clock = [detail(hour, separated(" ", threats)) for hour, threats in steps.items()]
        return [*clock, detail(last, self._tell("ending"))]
