"""Which plot and peril a seed is dealt."""

from typing import NamedTuple

from pegcrawl.engine.errors import BadInput, choose
from pegcrawl.engine.kind import Request
from pegcrawl.engine.tables.dealing import Dealer, cycle
from pegcrawl.engine.tables.library import Library
from pegcrawl.engine.tables.table import Row
from pegcrawl.kinds.underground.situation.versions import is_ruled, key_of, perils_for, rooms_needed, sockets_called

NO_PERIL = "none"
FEWEST_ROOMS = 5  # for a peril
# A cycle of twelve plots and one of sixteen perils would meet in only 48 pairs, if the second did not slip.
PERILS_SLIP = 48
ALL_PAIRS = 192


class Hand(NamedTuple):
    version: Row
    peril: Row | None


def plots_in(library: Library) -> list[str]:
    return sorted({row.get("plot").lower() for row in library["dungeon-plots"].rows if row.weight})


def perils_in(library: Library) -> list[str]:
    return [*sorted(key_of(row) for row in library["dungeon-perils"].rows if row.weight), NO_PERIL]


def allowed_hands(request: Request) -> list[Hand]:
    """Those that the options leave."""
    library, plot, peril = request.library, request.options["plot"], request.options["peril"]
    plot = plot and choose("plot", plot, plots_in(library))
    peril = peril and choose("peril", peril, perils_in(library))
    hands = [hand for hand in _every_hand(library) if not plot or _plot_of(hand) == plot]
    asked = [hand for hand in hands if not peril or _peril_of(hand) == peril]
    if not asked:
        others = ", ".join(sorted(set(map(_peril_of, hands)))) or "no peril in these tables"
        wants = _wants(library, peril)
        if plot:
            remedy = f" Or give {peril} these fields: {', '.join(wants[plot])}." if plot in wants else ""
            raise BadInput(f"The plot {plot} cannot have the peril {peril or 'dealt'}. It goes with: {others}.{remedy}")
        listed = "; ".join(f"{name} wants {', '.join(fields)}" for name, fields in wants.items())
        raise BadInput(f"No plot goes with the peril {peril}. Give it what one of them asks: {listed}.")
    return asked


def _wants(library: Library, name: str | None) -> dict[str, list[str]]:
    """For each plot, the fewest fields that the peril lacks."""
    peril, wants = library["dungeon-perils"].named(name or ""), dict[str, list[str]]()
    for version in library["dungeon-plots"].rows:
        if peril and (lacking := sorted(sockets_called(version) - peril.fields.keys())):
            wants[version.get("plot")] = min(wants.get(version.get("plot"), lacking), lacking, key=len)
    return wants


def _every_hand(library: Library) -> list[Hand]:
    perils = [row for row in library["dungeon-perils"].rows if row.weight]
    hands = []
    for version in (row for row in library["dungeon-plots"].rows if row.weight):
        if is_ruled(version):
            hands.append(Hand(version, None))
        hands += [Hand(version, peril) for peril in perils_for(version, perils)]
    return hands


def _plot_of(hand: Hand) -> str:
    return hand.version.get("plot").lower()


def _peril_of(hand: Hand) -> str:
    return key_of(hand.peril) if hand.peril else NO_PERIL


def deal_hand(request: Request, dealer: Dealer, rooms: int) -> Hand:
    library, plot = request.library, request.options["plot"]
    hands = _that_fit(request, rooms)
    plots = cycle("plots", plots_in(library), dealer.position)
    # With one plot left, consecutive seeds run through its versions.
    round_of_plots = dealer.position // len(plots) + dealer.position // ALL_PAIRS
    turn = dealer.slipping(len(perils_in(library)) - 1 or 1) if plot else round_of_plots
    dealt = _first(dealer, "plot", [each for each in plots if each in map(_plot_of, hands)])
    hands = [hand for hand in hands if _plot_of(hand) == dealt]
    perils = [*cycle("perils", perils_in(library)[:-1], dealer.slipping(PERILS_SLIP)), NO_PERIL]
    dealt = _first(dealer, "peril", [each for each in perils if each in map(_peril_of, hands)])
    hands = [hand for hand in hands if _peril_of(hand) == dealt]
    hands = hands[turn % len(hands) :] + hands[: turn % len(hands)]
    return min(hands, key=lambda hand: dealer.times_run(hand.version.name))


def _first(dealer: Dealer, sort: str, in_turn: list[str]) -> str:
    return min(in_turn, key=lambda name: dealer.times_run(f"{sort} {name}"))


def _that_fit(request: Request, rooms: int) -> list[Hand]:
    asked = request.options["plot"] or request.options["peril"]
    hands = allowed_hands(request)
    ruled = [hand for hand in hands if not hand.peril]
    if not asked and ruled and _is_an_older_pack(request.library):
        return ruled
    needs = {version: max(FEWEST_ROOMS, rooms_needed(version)) for version in {hand.version for hand in hands}}
    fit = [hand for hand in hands if not hand.peril or rooms >= needs[hand.version]]
    if not fit:
        least = min(needs.values())
        raise BadInput(f"That plot or peril needs {least} rooms or more, and this dungeon has {rooms}. Add rooms.")
    return fit


def _is_an_older_pack(library: Library) -> bool:
    """It has rooms or a story of its own, and says nothing of routines, perils or plots: so it wants that story."""

    def own(*tables: str) -> list[Row]:
        return [row for name in tables for row in library[name].rows if row.place.file in library.own_files]

    is_newer = own("place-routines", "dungeon-perils", "dungeon-plots") or any(row.get("order") for row in own("rooms"))
    return bool(own("rooms", "histories", "bosses", "factions")) and not is_newer
