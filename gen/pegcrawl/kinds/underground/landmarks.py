"""Rooms that handouts and rumours name by their titles, since the players know no numbers."""

from pegcrawl.engine.text.spans import Quote
from pegcrawl.engine.text.text import Text, join
from pegcrawl.kinds.underground.model import Dungeon, Room


def in_a_sentence(title: Text) -> str:
    """A title with a capital inside it holds a name, and keeps its own."""
    words = str(title).removeprefix("The ")
    return words if title.mentions() or words[1:] != words[1:].lower() else words.lower()


def quote_of(room: Room) -> Quote:
    return Quote(f"the {in_a_sentence(room.title)}", f"room-{room.id}")


def landmark(room: Room) -> Text:
    """A reroll then keeps the room's title, and an edit to it is carried into the handout."""
    room.landmark = True
    return join(quote_of(room))


def landmark_quotes(dungeon: Dungeon) -> dict[str, str]:
    quotes = [quote_of(room) for room in dungeon.rooms if room.title]
    return {quote.key: quote.words for quote in quotes}
