"""What a version of a plot asks for, read from its row."""

from pegcrawl.engine.tables.table import Row

ANCHORS = ("entrance", "goal")  # the graph has placed these already
SOCKET_SCENES = ("refuge", "lifeline", "remedy", "lever", "snare", "seal", "engine", "barrier")
WORKED_FROM = {"refuge": "lifeline", "snare": "lever"}  # each pair is a mechanism
RULERS_ROOMS = ("vault", "lever", "first-seat", "second-seat")
RULERS_NAMES = ("token", "first", "second", "first-leader", "second-leader", "first-prize", "second-prize")


def is_ruled(version: Row) -> bool:
    """It has no peril, and takes its people from the theme's bosses and factions."""
    return "ruled" in version.tags


def key_of(row: Row) -> str:
    """The $name that a beat or one of the cast goes by."""
    return row.name.lower()


def is_optional(beat: Row) -> bool:
    return "optional" in beat.tags or bool(beat.get("only") or beat.get("around"))


def rooms_needed(version: Row) -> int:
    beats = version.rows_of("beats")
    return len(ANCHORS) + sum(key_of(beat) not in ANCHORS and not is_optional(beat) for beat in beats)


def sockets_called(version: Row) -> set[str]:
    said = {ref.field for ref in version.references() if ref.name == "peril" and ref.field}
    return said | {socket for beat in version.rows_of("beats") for socket in beat.words("use")}


def perils_for(version: Row, perils: list[Row]) -> list[Row]:
    """Those that answer all that it asks, and that it does not ban."""
    if is_ruled(version):
        return []
    banned, called = version.words("not-with"), sockets_called(version)
    return [peril for peril in perils if key_of(peril) not in banned and called <= peril.fields.keys()]


def beat_using(version: Row, socket: str) -> Row | None:
    return next((beat for beat in version.rows_of("beats") if socket in beat.words("use")), None)


def player_in(version: Row, scene: Row) -> Row | None:
    """A scene whose text is the name of one of the cast is that person's."""
    return version.table("cast").named(scene.name)


def beats_of(version: Row, player: Row) -> list[Row]:
    """Those in which one of the cast is met."""
    return [beat for beat in version.rows_of("beats") if beat.table("scenes").named(player.name)]
