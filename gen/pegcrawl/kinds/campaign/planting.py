"""Writes the campaign into its parts' own keys, and reads back from them where it all now stands."""

from collections.abc import Iterator

from pegcrawl.engine.text.text import BLANK, Text, capital, join, sentence, separated
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.engine.world.details import Detail, Rumour
from pegcrawl.kinds.campaign.model import Campaign
from pegcrawl.kinds.campaign.parts import at_level, lifted, lowered
from pegcrawl.kinds.underground.model import ENTRANCE, Dungeon, Room
from pegcrawl.kinds.underground.stocking.survey import goal_of
from pegcrawl.kinds.underground.walking import steps_from
from pegcrawl.kinds.village.model import Site, Village

OURS = "campaign/"  # the `row` of whatever is planted starts so
RUMOURS = (True, True, False)  # of each site


def plant(
    campaign: Campaign, folder: str, part: Adventure, where: Room | Site, key: str, label: Text | str, text: Text
) -> None:
    label, text = (lowered(campaign, folder, part, each) for each in (capital(join(label)), sentence(text)))
    where.details.append(Detail(role="note", label=label, text=text, row=OURS + key, fixed=True))


def quietest_room(dungeon: Dungeon, depth: float) -> Room:
    """One that no secret way hides, about this far in, with a short entry and nothing of the campaign's yet."""
    steps = steps_from(ENTRANCE, [link for link in dungeon.links if not link.hidden])
    rooms = [room for room in dungeon.rooms if room.id in steps and room is not goal_of(dungeon)] or dungeon.rooms

    def drawbacks(room: Room) -> float:
        planted = sum(detail.row.startswith(OURS) for detail in room.details)
        return 4 * planted + len(room.details) + 4 * abs(steps.get(room.id, 0) / max(1, *steps.values()) - depth)

    return min(rooms, key=drawbacks)


def room_of_the_goal(dungeon: Dungeon) -> Room:
    return goal_of(dungeon) or dungeon.rooms[-1]


def room_of_a_fight(dungeon: Dungeon) -> Room:
    """The deepest that has monsters; or else the goal."""
    rooms = [room for room in dungeon.rooms if room.details_of("monster") and room is not goal_of(dungeon)]
    return max(rooms, key=lambda room: room.steps, default=room_of_the_goal(dungeon))


def quietest_home(village: Village) -> Site:
    """Of someone with no part in the village's own trouble, and who is well enough to care."""
    roles = village.plot.roles.values() if village.plot else ()

    def drawbacks(site: Site) -> tuple[int, int]:
        planted = sum(detail.row.startswith(OURS) for detail in site.details)
        return planted, len(site.details) + 2 * (site.id in roles) + 3 * site.infected

    return min((site for site in village.sites if site.household), key=drawbacks, default=village.site("church"))


def _planted(part: Adventure) -> Iterator[tuple[str, str, Detail]]:
    for node in part.network.nodes:
        for detail in (detail for detail in node.details if detail.row.startswith(OURS)):
            yield detail.row.removeprefix(OURS), str(node.id), detail


def read_back(campaign: Campaign, folder: str, part: Adventure) -> None:
    """All that the campaign's own book says of a part comes from here, so that it is true of that part's key."""
    assert campaign.plan
    planted = {key: (node, detail) for key, node, detail in _planted(part)}
    for lead in (lead for lead in campaign.facts.leads if lead.source == folder):
        if found := planted.get(f"lead/{lead.to}"):
            lead.at, lead.text = found[0], lifted(campaign, folder, found[1].text)
    for stage in campaign.plan.stages:
        if found := planted.get(f"stake/{stage.site}"):
            stage.stake_at, stage.stake = found[0], lifted(campaign, folder, found[1].text)
        if stage.site == folder and isinstance(part, Dungeon):
            levels = f" on {len(part.levels)} levels" if len(part.levels) > 1 else ""
            stage.size = f"{len(part.rooms)} rooms{levels}"
            story = separated(" ", [part.story.approach, *part.story.hooks[:1]])
            stage.story = at_level(lifted(campaign, folder, story), stage.level)
            stage.boss = lifted(campaign, folder, part.story.boss.name.before_pause()) if part.story.boss else BLANK
            stage.rooms = {key: int(node) for key, (node, _) in planted.items() if "/" not in key}
            stage.rooms |= {"boss": part.story.boss.room} if part.story.boss else {}
            stage.rumours = _rumours(campaign, folder, part)


def _rumours(campaign: Campaign, folder: str, dungeon: Dungeon) -> list[Rumour]:
    """The site's own, less any that speak of a room by its number."""
    told = [rumour for rumour in dungeon.story.rumours if not rumour.text.rooms()]
    chosen = [
        rumour
        for truth in (True, False)
        for rumour in [each for each in told if each.true == truth][: RUMOURS.count(truth)]
    ]
    level = dungeon.facts.party_level
    return [Rumour(text=at_level(lifted(campaign, folder, each.text), level), true=each.true) for each in chosen]
