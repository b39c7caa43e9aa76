"""How texts name a room: by its title for the GM, and for the players also by something that stands in it."""

from pegcrawl.engine.text.spans import Quote
from pegcrawl.engine.text.text import Text, join
from pegcrawl.kinds.underground.model import Dungeon, Room


def in_a_sentence(title: Text) -> str:
    """A title with a capital inside it holds a name, and keeps its own."""
    words = str(title).removeprefix("The ")
    return words if title.mentions() or words[1:] != words[1:].lower() else words.lower()


def quote_of(room: Room) -> Quote:
    return Quote(f"the {in_a_sentence(room.title)}", f"room-{room.id}")


def titled(room: Room) -> Text:
    """A reroll then keeps the room's title, and an edit to it is carried to wherever it is quoted."""
    room.landmark = True
    return join(quote_of(room))


def mark_of(room: Room) -> Quote | None:
    feature = next((detail for detail in room.details if detail.landmark), None)
    if not feature:
        return None
    return Quote(f"the {in_a_sentence(room.title)} with the {in_a_sentence(feature.label)}", f"mark-{room.id}")


def landmark_quotes(dungeon: Dungeon) -> dict[str, str]:
    quotes = [quote_of(room) for room in dungeon.rooms if room.title]
    quotes += filter(None, map(mark_of, dungeon.rooms))
    return {quote.key: quote.words for quote in quotes}
