"""What the trouble adds to each household's entry: its part, its affliction, its wish, and its neighbours."""

from itertools import combinations

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, capital, join, sentence, separated
from pegcrawl.engine.world.adventure import GameCard
from pegcrawl.kinds.village.model import RELIC, ROLES, Day, Ending, Site, householder
from pegcrawl.kinds.village.trouble.casting import bystanders, distance, least_busy
from pegcrawl.kinds.village.trouble.stage import Stage, fixed

TIES = 3
KNACKS = 4
BUSY = 5  # details


def play_roles(stage: Stage) -> Text:
    """Returns what the guilty did, and why."""
    roller, guilt = stage.about(stage.roles["guilty"].infected), stage.in_turn("guilts")[0]
    secret, cornered = sentence(roller.say(guilt, "secret")), sentence(roller.say(guilt, "cornered"))
    stage.roles["guilty"].details.append(fixed("part", ROLES["guilty"], separated(" ", [secret, cornered])))
    for role in ("witness", "keeper", "profiteer"):
        stage.roles[role].details.append(fixed("part", ROLES[role], stage.say(role, stage.roles[role].infected)))
    stage.village.site(RELIC).details.append(fixed("treasure", "Hoard", stage.say("hoard")))
    return sentence(roller.say(guilt))


def afflict(stage: Stage, people: dict[str, Row]) -> None:
    """What a GM wrote for the setting's one tale is said only of that trouble."""
    sick = [site for site in stage.roller.stream.shuffled(stage.homes) if site.infected]
    ways = stage.in_turn("afflicted", len(sick))
    for number, site in enumerate(sick):
        own = stage.roller.say(people[site.id], "infected") if "told" in stage.trouble.tags else None
        site.details.append(fixed("affliction", "Afflicted", own or stage.roller.say(ways[number % len(ways)])))
    if (church := stage.village.site("church")).infected:
        church.details.append(fixed("affliction", "Afflicted", stage.say("church")))


def _sound(stage: Stage, sites: list[Site]) -> list[Site]:
    return [site for site in sites if not site.infected and site is not stage.first_victim]


def back_endings(stage: Stage) -> list[Ending]:
    roller, endings, free = stage.roller, [], bystanders(stage)
    for row in stage.trouble.rows_of("endings"):
        backer = least_busy(stage, _sound(stage, free) or free)
        free = [site for site in free if site is not backer]
        title, text, after = capital(roller.say(row)), roller.say(row, "does"), roller.say(row, "after")
        why = roller.say(roller.stream.pick(row.rows_of("why")))
        backer.details.append(fixed("wish", "Urges", join(title, ". ", sentence(why))))
        endings.append(Ending(title=title, text=sentence(text), after=sentence(after), backer=backer.id))
    return endings


def teach_knacks(stage: Stage) -> None:
    """Tactics, for those who would otherwise have least to do with the trouble."""
    free = bystanders(stage)
    for row in stage.in_turn("knacks", min(KNACKS, len(free))):
        site = least_busy(stage, [site for site in _sound(stage, free) if len(site.details) < BUSY] or free)
        free.remove(site)
        site.details.append(fixed("knack", "Has found", stage.roller.say(row)))


def tie_neighbours(stage: Stage) -> None:
    """Feuds and bonds in turn, between near households, each of which is in one at most."""
    tied: list[Site] = []
    pairs = sorted(combinations(stage.homes, 2), key=lambda pair: distance(*pair) + len(pair[0].details))
    for one, other in pairs:
        if len(tied) < 2 * TIES and one not in tied and other not in tied:
            tag = "bond" if len(tied) % 4 else "feud"
            tied += [one, other]
            story = stage.roller.giving(one=householder(one), other=householder(other)).deal("village-ties", tag)
            one.details.append(fixed("tie", tag, story))
            other.details.append(fixed("tie", tag, join("With ", householder(one), f": see {one.cell}")))


def next_victims(stage: Stage, count: int) -> list[Text]:
    """It spreads to whoever lives nearest the afflicted. When nobody is left, it takes those who lodge with them."""
    village = stage.village
    sick = [site for site in village.sites if site.infected] or [village.site(RELIC)]
    well = [site for site in bystanders(stage) if not site.infected and site is not stage.roles["keeper"]]
    well.sort(key=lambda site: (site in stage.roles.values(), min(distance(site, other) for other in sick)))
    homes = stage.roller.stream.shuffled(bystanders(stage) or stage.homes)
    lodgers = [join(householder(site), "'s lodger") for site in homes]
    stage.first_victim = well[0] if well else None
    for site in homes[: max(0, count - 1 - len(well))]:  # the last day names nobody
        site.details.append(fixed("lodger", "Lodger", join("A cousin from town, soon to fall: see If nobody acts")))
    return [*map(householder, well), *lodgers * count][:count]


def wind_clock(stage: Stage, days: int, victims: list[Text]) -> list[Day]:
    rows = stage.trouble.rows_of("clock")
    clock = []
    for number, (row, victim) in enumerate(zip(rows, victims)):
        day = 1 + number * (days - 1) // (len(rows) - 1)
        clock.append(Day(day=day, text=sentence(stage.roller.giving(victim=victim).say(row))))
    return clock


def offer_game(stage: Stage, chance: float) -> Row | None:
    """Only a trouble's own, which has something at stake in it."""
    rows = stage.in_turn("set-piece")
    if not rows or not stage.roller.at("game").stream.chance(chance):
        return None
    roller, row = stage.roller, rows[0]
    detail = fixed("game", roller.say(row), join(sentence(roller.say(row, "does")), " (See its page.)"))
    detail.row = row.get("game")
    stage.roles[row.get("at")].details.append(detail)
    return row


def retell_game(stage: Stage, row: Row, card: GameCard) -> None:
    """In the village's terms, as far as the trouble gives them. A card's words are plain, and are not renamed."""
    roller = stage.roller
    card.pitch = str(sentence(roller.say(row, "pitch")))
    card.rules = [str(roller.say(rule)) for rule in row.rows_of("rules")] or card.rules
    card.example = str(roller.say(row, "example")) or card.example
