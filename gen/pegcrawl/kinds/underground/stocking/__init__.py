"""From a bare graph of rooms to a keyed dungeon. Both kinds of dungeon come through here."""
