"""From a seed or a typed board to a case that can be solved."""

from pegcrawl.engine.errors import PegcrawlError
from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import LINES
from pegcrawl.engine.world.naming import link_written_names
from pegcrawl.kinds.mystery.author import Author
from pegcrawl.kinds.mystery.board import MysteryRules, cast_roles, mystery_pegs, read_ties, seeded_board
from pegcrawl.kinds.mystery.case.choosing import deal_crime, older_tables
from pegcrawl.kinds.mystery.case.solver import flaws_of_the_night
from pegcrawl.kinds.mystery.case.writing import write_case
from pegcrawl.kinds.mystery.diagram import arrange
from pegcrawl.kinds.mystery.model import Mystery, Tie
from pegcrawl.kinds.mystery.puzzle import flaws


def make_mystery(request: Request) -> Mystery:
    seed, rules = request.seed, request.packs.rules("mystery", MysteryRules)
    board = request.board(mystery_pegs) or seeded_board(rules, Stream(seed, "board"))
    ties = read_ties(board.left, rules)
    casting = cast_roles(board, ties, rules, Stream(seed, "culprit"))
    by_pair = {(tie.source, tie.target): tie for tie in ties + casting.extra_ties}
    ties, crime = [by_pair[pair] for pair in sorted(by_pair)], deal_crime(request)
    mystery = (
        write_case(request, board, ties, casting, crime) if crime else Author(request, board, ties, casting).write()
    )
    if not crime and (older := older_tables(request.library)):
        mystery.notes.append(
            f"Your tables ({', '.join(older)}) were written for a puzzle of traits alone, so this case is one. "
            "Give --shape for one with a night and a floor plan."
        )
    _lay_out(mystery)
    broken = flaws(mystery, rules.fewest_holders)
    broken += flaws_of_the_night(mystery, mystery.inquiry) if mystery.inquiry else []
    if broken:
        raise PegcrawlError(f"The case for seed {seed} fails its check that {broken[0]}. Try another seed.")
    link_written_names(mystery)
    mystery.title = board.title or mystery.title
    return mystery


def _lay_out(mystery: Mystery) -> None:
    """The players' map is laid out without the hidden ties, or its shape would give them away."""

    def spots(ties: list[Tie], name: str) -> list[tuple[float, float]]:
        pairs = [(tie.source - 1, tie.target - 1) for tie in ties]
        return arrange(len(LINES), pairs, Stream(mystery.seed, f"art/{name}"))

    ties = mystery.network.edges
    public = spots([tie for tie in ties if not tie.hidden], "public_at")
    for suspect, at, public_at in zip(mystery.suspects, spots(ties, "at"), public):
        suspect.at, suspect.public_at = at, public_at
