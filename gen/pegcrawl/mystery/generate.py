"""From a seed or a typed board to a case, told in a setting's words."""

from pegcrawl.errors import PegcrawlError
from pegcrawl.floorplan.diagram import arrange
from pegcrawl.model.adventure import Made, Network
from pegcrawl.model.dungeon import Detail
from pegcrawl.model.mystery import Case, Clue, Mystery, MysteryFacts, Suspect, Tie, Trait
from pegcrawl.mystery.board import Casting, MysteryRules, cast_roles, pegs_of, read_ties, seeded_board
from pegcrawl.mystery.puzzle import VALUES, flaws, set_puzzle
from pegcrawl.streams import Stream
from pegcrawl.tables.english import capital, sentence
from pegcrawl.tables.library import Library
from pegcrawl.tables.roller import Roller
from pegcrawl.toys.board import LINES, Board


def make_mystery(seed: str, board: Board | None, made: Made, library: Library, rules: MysteryRules) -> Mystery:
    board = board or seeded_board(rules, Stream(seed, "board"))
    ties = read_ties(board.left, rules)
    casting = cast_roles(board, ties, rules, Stream(seed, "culprit"))
    added = {(tie.source, tie.target) for tie in casting.extra_ties}
    ties = sorted(
        [tie for tie in ties if (tie.source, tie.target) not in added] + casting.extra_ties,
        key=lambda tie: (tie.source, tie.target),
    )
    mystery = _Author(seed, board, ties, casting, made, Roller(library, Stream(seed, "case")), rules).write()
    for field, edges in (("at", ties), ("public_at", [tie for tie in ties if not tie.hidden])):
        spots = arrange(len(LINES), [(tie.source - 1, tie.target - 1) for tie in edges], Stream(seed, f"art/{field}"))
        for suspect, spot in zip(mystery.suspects, spots):
            setattr(suspect, field, spot)
    if broken := flaws(mystery, rules.fewest_holders):
        raise PegcrawlError(f"The case for seed {seed} fails its check that {broken[0]}. Try another seed.")
    return mystery


def _detail(label: str, text: str, role: str = "feature") -> Detail:
    return Detail(role=role, label=label, text=sentence(text))


class _Author:
    def __init__(
        self,
        seed: str,
        board: Board,
        ties: list[Tie],
        casting: Casting,
        made: Made,
        roller: Roller,
        rules: MysteryRules,
    ) -> None:
        self.seed, self.board, self.ties, self.casting, self.made, self.rules = seed, board, ties, casting, made, rules
        self.pegs = pegs_of(board.right)
        self.crime = roller.pick("crimes")
        self.names = {person: roller.deal("name") for person in LINES}
        self.roller = roller.giving(
            victim=roller.deal("name"), scene=roller.say(self.crime, "scene"), culprit=self.names[casting.culprit]
        )
        self.threats: list[tuple[int, str]] = []

    def _tell(self, key: str) -> str:
        return self._briefly(sentence(self.roller.say(self.crime, key)))

    def _offer(self, price: str) -> str:
        return (
            "a search here shows that there is something to tell; " * (self.made.rules["cast"] == "places")
        ) + f"tells it {price}"

    def _briefly(self, text: str) -> str:
        """A person's full name once, and after that their last."""
        for name in (*self.names.values(), self.roller.given["victim"]):
            before, first, after = text.partition(name) if name else (text, "", "")
            text = before + first + (after and after.replace(name, name.split()[-1]))
        return text

    def write(self) -> Mystery:
        roller, casting, names = self.roller, self.casting, self.names
        suspects = [self._suspect(person) for person in LINES]
        traits, clues = self._evidence(suspects)
        for tie in self.ties:
            row = roller.pick("ties", tagged=tie.kind)
            one, other = roller.stream.shuffled([names[tie.source], names[tie.target]])
            tie.label, tie.text = roller.say(row), sentence(roller.giving(one=one, other=other).say(row, "story"))
        case = Case(
            victim=f"{roller.given['victim']}, {roller.say(self.crime, 'victim')}",
            brief=self._tell("brief"),
            opening=casting.opening,
            traits=traits,
        )
        case.truth = [*self._truth(suspects[casting.culprit - 1]), *self._lies(suspects)]
        meeting = f"{roller.given['culprit']} meets {roller.given['victim']} at {roller.given['scene']}"
        moments = {
            "Yesterday afternoon": self._tell("before"),
            "Last night": meeting,
            "Afterwards": self._tell("after"),
            "At dawn": self._tell("found"),
        }
        case.timeline = [_detail(label, text) for label, text in moments.items()]
        case.timeline.append(
            _detail("This morning", f"{names[casting.opening]} is the first whom the investigators meet")
        )
        case.clock = self._clock()
        notes = [
            f"Too few white pegs made clues, so {names[person]} ({person}) was given one."
            for person in casting.extra_holders
        ]
        notes += [
            f"A tie was added between {names[tie.source]} ({tie.source}) and {names[tie.target]} ({tie.target}), "
            "so that the case hangs together."
            for tie in casting.extra_ties
        ]
        return Mystery(
            seed=self.seed,
            title=capital(roller.say(self.crime, "title")),
            notes=notes,
            facts=MysteryFacts(culprit=casting.culprit, clues=clues),
            network=Network(nodes=suspects, edges=self.ties),
            made=self.made,
            case=case,
            board=self.board.saved(),
        )

    def _suspect(self, person: int) -> Suspect:
        roller, peg = self.roller.at(f"suspect/{person}").giving(one=self.names[person]), self.pegs[person]
        role = roller.pick("roles")
        suspect = Suspect(
            id=person,
            name=self.names[person],
            role=roller.say(role),
            traits={},
            description=sentence(roller.deal("manner")),
        )
        if self.made.rules["cast"] == "places":
            suspect.place = roller.say(role, "place")
            suspect.details.append(_detail("The place", roller.say(role, "look")))
        suspect.details += [_detail("Wants", roller.say(role, "want")), _detail("Secret", roller.say(role, "secret"))]
        if self.board.right.pegs[peg] == "red":
            grade = max(
                (lowest, name) for name, lowest in [("minor", 0), *self.rules.threats.items()] if lowest <= peg.row
            )[1]
            self.threats.append((peg.row, sentence(roller.deal("threats", grade))))
            suspect.details.append(_detail(f"Threat, {grade}", self.threats[-1][1], "threat"))
        elif peg.row >= self.rules.resource:
            suspect.details.append(_detail("Can offer", roller.deal("resource")))
        if self.board.right.ship_at(peg):
            suspect.details.append(_detail("Complication", roller.deal("complication")))
        return suspect

    def _evidence(self, suspects: list[Suspect]) -> tuple[list[Trait], list[Clue]]:
        roller, casting = self.roller.at("evidence"), self.casting
        weights = {holder: self.pegs[holder].row for holder in casting.holders}
        profiles, facts = set_puzzle(
            casting.culprit, weights, self.rules.traits, self.rules.telling, Stream(self.seed, "puzzle")
        )
        rows = [roller.pick("traits") for _ in range(self.rules.traits)]
        values = [[roller.pick(row.table("values")) for _ in range(VALUES)] for row in rows]
        traits = [
            Trait(name=roller.say(row), values=[roller.say(value) for value in own], ask=roller.say(row, "ask"))
            for row, own in zip(rows, values)
        ]
        # In the order of the alphabet, so that the grid does not show which traits the best clues are about.
        listed = sorted(range(len(traits)), key=lambda trait: traits[trait].name)
        for suspect in suspects:
            suspect.traits = {traits[trait].name: traits[trait].values[profiles[suspect.id][trait]] for trait in listed}
        clues = []
        for holder, (trait, value, holds) in sorted(facts.items()):
            row, teller = values[trait][value], roller.giving(holder=self.names[holder])
            clues.append(
                Clue(
                    holder=holder,
                    trait=traits[trait].name,
                    value=traits[trait].values[value],
                    holds=holds,
                    text=self._briefly(sentence(teller.say(row, "has" if holds else "lacks"))),
                    means=sentence(f"the culprit {teller.say(row, 'is' if holds else 'is-not')}"),
                    price=teller.deal("price").rstrip("."),
                    added=holder in casting.extra_holders,
                )
            )
            suspects[holder - 1].details.append(
                _detail(f"Clue {chr(64 + len(clues))}", self._offer(clues[-1].price), "clue")
            )
        return [Trait(name=traits[n].name, values=sorted(traits[n].values), ask=traits[n].ask) for n in listed], clues

    def _truth(self, culprit: Suspect) -> list[Detail]:
        tie = self.roller.stream.pick([tie for tie in self.ties if culprit.id in (tie.source, tie.target)])
        other = self.names[tie.source + tie.target - culprit.id]
        return [
            _detail("The culprit", f"{culprit.name}, the {culprit.role} ({culprit.id})"),
            _detail("Why", self._briefly(f"{tie.text} {self.roller.giving(other=other).deal('motives', tie.kind)}")),
            _detail("How", self._tell("method")),
            _detail("If cornered", self._tell("cornered")),
        ]

    def _lies(self, suspects: list[Suspect]) -> list[Detail]:
        """The culprit's, if their peg is white; and some innocents', so that lying is no proof."""
        roller, culprit = self.roller.at("lies"), self.casting.culprit
        innocents = roller.stream.shuffled(person for person in LINES if person != culprit)
        lying = self.board.right.pegs[self.pegs[culprit]] == "white"
        if lying:
            suspects[culprit - 1].details.append(
                _detail("A lie", self._offer(roller.giving(holder=self.names[culprit]).deal("price")), "clue")
            )
        lies = []
        for liar in sorted(innocents[: self.rules.innocent_liars] + [culprit] * lying):
            other, witness = roller.stream.shuffled(person for person in innocents if person != liar)[:2]
            row, teller = (
                roller.pick("lies"),
                roller.giving(one=self.names[liar], other=self.names[other], witness=self.names[witness]),
            )
            reason = "turn suspicion elsewhere" if liar == culprit else teller.say(row, "reason").rstrip(".")
            lies.append(
                _detail(
                    self.names[liar],
                    f"{sentence(teller.say(row))} The reason is to {reason}. {sentence(teller.say(row, 'exposed'))}",
                    "lie",
                )
            )
        return lies

    def _clock(self) -> list[Detail]:
        """The threats, gravest last, spread over the hours before the end."""
        *hours, last = (self.roller.say(row) for row in self.roller.rows("hour"))
        steps: dict[str, list[str]] = {}
        for n, (_, threat) in enumerate(sorted(self.threats)):
            steps.setdefault(hours[(2 * n + 1) * len(hours) // (2 * len(self.threats))], []).append(threat)
        return [
            *(_detail(hour, " ".join(threats)) for hour, threats in steps.items()),
            _detail(last, self._tell("ending")),
        ]
