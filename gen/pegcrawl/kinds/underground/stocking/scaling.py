"""A row's own prices, harm and healing are written for the first level. This brings them up to the party's."""

from msgspec.structs import replace

from pegcrawl.engine.systems.figures import as_dice
from pegcrawl.engine.text.mechanics import round_price, unit_of
from pegcrawl.engine.text.spans import Mechanic, Span
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.world.records import change_texts
from pegcrawl.kinds.underground.stocking.rules import PartyLevel
from pegcrawl.kinds.underground.stocking.scene import Scene


def scale_rules(scene: Scene, old: frozenset[Text] = frozenset()) -> None:
    """In all texts but the `old`, and the GM's notes on the board."""

    def scaled(path: str, text: Text) -> Text:
        if text in old or path == "board.notes":
            return text
        return join(*(_scaled(span, scene.party) for span in text.spans))

    if scene.party.sums > 1 or scene.party.dice:
        change_texts(scene.dungeon, scaled)


def _scaled(span: Span, party: PartyLevel) -> Span:
    if not isinstance(span, Mechanic) or {"worth", "reckoned"} & set(span.notes):
        return span
    if span.kind == "sum" and span.amount.isdigit() and party.sums > 1:
        gold = round_price(int(span.amount) * party.sums)
        return replace(span, words=f"{gold:,}{unit_of(span)}", amount=str(gold)).noting("reckoned")
    if span.kind in ("harm", "healing") and (dice := as_dice(span.amount)):
        more = str(dice._replace(number=dice.number + party.dice))
        return replace(span, words=f"{more}{unit_of(span)}", amount=more).noting("reckoned")
    return span
