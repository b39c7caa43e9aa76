"""Lays a trouble on a village whose board has been read."""

from collections.abc import Sequence

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import round_price
from pegcrawl.engine.text.spans import Mechanic, Quote
from pegcrawl.engine.text.text import BLANK, Text, capital, join, sentence
from pegcrawl.engine.world.cast import enlist
from pegcrawl.engine.world.details import Rumour
from pegcrawl.kinds.village.model import Plot, Tale, Village, Ware, householder, souls_in
from pegcrawl.kinds.village.own import Included
from pegcrawl.kinds.village.rules import VillageRules
from pegcrawl.kinds.village.tale import HOOKS, RUMOURS, haunts
from pegcrawl.kinds.village.trouble import casting, figures, households, parts, places
from pegcrawl.kinds.village.trouble.leads import lay_leads
from pegcrawl.kinds.village.trouble.stage import Stage, with_land_words

# So many rows in all, and so many of them from the trouble; the setting gives the rest.
ENCOUNTERS = (6, 4)
SAYINGS = (10, 7)
WARES = (6, 2)
FARE = 3
HOARD = 70  # gold, for each of the antagonist's hit dice
HOURS_TO_TOWN = (4, 8)


def roller_for(village: Village, roller: Roller) -> Roller:
    """With the words and the situation of this village."""
    homes = [site for site in village.sites if site.card]
    sickness = "sickness" if any(site.infected for site in homes) else "no-sickness"
    health = "no-health" if all(site.infected for site in homes) else "health"
    return with_land_words(roller.at("trouble", [village.land, sickness, health, "unafflicted"]))


def lay_trouble(stage: Stage, included: Included, rules: VillageRules) -> Row | None:
    """Names come first, so that any text may use them. Returns its table game, if it offers one."""
    village, surnames = stage.village, households.name_the_families(stage.roller)
    sites, people = places.choose_places(stage, included.places), households.choose_people(stage, included.people)
    host = casting.choose_host(stage, sites)
    sites[host.id] = inn = stage.roller.pick("village-inns")
    casting.cast_roles(stage, host)
    _name_everything(stage, sites, people, surnames)
    days = max(len(stage.trouble.rows_of("clock")), round(village.facts.dice_score / rules.score_a_day))
    victims = parts.next_victims(stage, len(stage.trouble.rows_of("clock")))
    gold = round_price(HOARD * max(2, village.facts.spider.hit_dice) * stage.roller.stream.uniform(0.7, 1.4))
    stage.give(days=days, victim=victims[0], score=village.facts.dice_score, souls=souls_in(village))
    stage.give(worth=Mechanic(f"{gold:,} gp", "sum", str(gold)))
    stage.roller = stage.with_somebody()

    _describe_sites(stage, sites, people)
    figures.describe_figures(stage)
    guilt = parts.play_roles(stage)
    parts.afflict(stage, people)
    secrets, papers = lay_leads(stage)
    game = parts.offer_game(stage, rules.set_piece_chance) if village.made.rules["games"] == "on" else None
    endings = parts.back_endings(stage)
    parts.teach_knacks(stage)
    parts.tie_neighbours(stage)

    by_day, by_night = _mixed(stage, "by-day", "days", ENCOUNTERS), _mixed(stage, "by-night", "nights", ENCOUNTERS)
    fare = [stage.roller.pick("village-fare") for _ in range(FARE)]
    village.facts.trouble = stage.trouble.name.lower()
    village.tale = _tale(stage, households.families(stage, surnames, people))
    village.pitch = stage.roller.at("pitch").sentences(stage.trouble, "pitch")
    village.plot = Plot(
        title=stage.say("title"),
        affliction=stage.say("affliction"),
        guilt=guilt,
        roles={role: site.id for role, site in stage.roles.items()},
        surnames=surnames,
        secrets=secrets,
        endings=endings,
        clock=parts.wind_clock(stage, days, victims),
        by_day=[stage.of_somebody(row) for row in by_day],
        by_night=[stage.of_somebody(row) for row in by_night],
        sayings=[stage.of_somebody(row) for row in _mixed(stage, "sayings", "sayings", SAYINGS)],
        custom=sentence(stage.roller.say(inn, "custom")),
        fare=[Ware(name=join("A bed"), price=stage.roller.say(inn, "bed")), *_priced(stage, fare)],
        wares=_priced(stage, _mixed(stage, "wares", "wares", WARES)),
        papers=papers,
        foes=figures.foes_met(stage, by_day + by_night),
    )
    return game


def _name_everything(stage: Stage, sites: dict[str, Row], people: dict[str, Row], surnames: dict[str, str]) -> None:
    village, host = stage.village, stage.roles["host"]
    town = enlist(village.cast, "town", "place", stage.roller.deal("village-towns"))
    assert village.way_in
    village.way_in.sign, village.way_in.hours = town.mention(), stage.roller.stream.between(*HOURS_TO_TOWN)
    for site in village.sites:
        if site.id in sites:
            places.name_place(stage, site, sites[site.id], "inn" if site is host else "church")
        if site.card:
            name = households.name_for(village, site, people[site.id], surnames, stage.roller)
            households.enlist_householder(village, site, name)
            site.title = site.title or householder(site)
        elif site.id not in sites:
            site.title, site.icon = join("Empty House"), "ruin"
    shop = stage.roles["shopkeeper"]
    shop.sign = shop.sign or join("Shop")
    stage.roller = places.with_place_names(village, stage.roller)
    stage.give(**{role: householder(site) for role, site in stage.roles.items()})
    stage.give(**{name: village.figures[who].name for name, who in figures.NAMES.items()})
    stage.give(**{name: Quote(words, name) for name, words in haunts(village).items()})


def _describe_sites(stage: Stage, sites: dict[str, Row], people: dict[str, Row]) -> None:
    for site in stage.village.sites:
        if site.id in sites:
            places.describe_place(stage, site, sites[site.id])
        elif not site.card:
            places.describe_ruin(stage, site)
        if site.card:
            households.describe_household(site, people[site.id], stage.roller, stage.has_a_part(site))


def _mixed(stage: Stage, key: str, table: str, numbers: tuple[int, int]) -> list[Row]:
    count, of_the_trouble = numbers
    rows = stage.in_turn(key, of_the_trouble)
    openings = {
        row.name.split(",")[0] for row in rows
    }  # such as "felt overshoes", which one shop should not list twice
    for _ in range(count - len(rows)):
        rows.append(stage.roller.pick(f"village-{table}", lambda row: row.name.split(",")[0] not in openings))
    return stage.roller.stream.shuffled(rows)


def _priced(stage: Stage, rows: Sequence[Row]) -> list[Ware]:
    return [Ware(name=capital(stage.roller.say(row)), price=stage.roller.say(row, "price")) for row in rows]


def _tale(stage: Stage, families: list[Text]) -> Tale:
    rumours = [
        Rumour(text=stage.of_somebody(row), true=tag == "true")
        for tag in ("true", "false")
        for row in stage.in_turn("rumours", RUMOURS.count(tag), tag)
    ]
    return Tale(
        premise=stage.say("premise"),
        infection=stage.say("infection"),
        arrival=stage.say("arrival"),
        score=BLANK,
        families=families,
        hooks=[stage.of_somebody(row) for row in stage.in_turn("hooks", HOOKS)],
        rumours=stage.roller.stream.shuffled(rumours),
    )
