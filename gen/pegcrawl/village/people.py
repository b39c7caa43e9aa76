"""What a setting's tables say of the sites, and the tale that ties this village's people together."""

from itertools import combinations

from pegcrawl.model.dungeon import Detail, Rumour
from pegcrawl.model.village import RELIC, Icon, Site, Tale, Village
from pegcrawl.tables.english import capital, sentence
from pegcrawl.tables.roller import Roller
from pegcrawl.tables.table import Row
from pegcrawl.village.rules import VillageRules

_ICONS: dict[str, Icon] = {RELIC: "relic", "church": "church", "boat-house": "boat-house"}


def row_with(roller: Roller, table: str, **fields: object) -> Row | None:
    rows = roller.library.tables[table].rows if table in roller.library.tables else []
    return next((row for row in rows if all(row.get(key) == str(value) for key, value in fields.items())), None)


def _add(site: Site, label: str, text: str, role: str = "feature") -> None:
    if text:
        site.details.append(Detail(role=role, label=label, text=sentence(text)))


def describe(site: Site, pages: dict[str, str], roller: Roller) -> None:
    """A blank in the tables leaves the site with its plain name."""
    site.title = site.id.replace("-", " ").capitalize()
    site.icon = _ICONS.get(site.id, site.icon)
    is_home = site.id not in _ICONS and site.roll is None
    site.page = "" if is_home else pages.get(site.id, "")
    if site.roll is not None:
        place = row_with(roller, "kickers", kicker=site.id.partition("-")[0], roll=site.roll)
        site.icon = place.get("icon") if place else site.icon  # type: ignore[assignment]
    else:
        place = row_with(roller, "places", site="derelict" if is_home and not site.card else site.id)
        site.icon = "ruin" if is_home and not site.card else site.icon
    if place:
        site.title, site.page = roller.say(place) or site.title, place.get("page") or site.page
        site.description = sentence(roller.say(place, "seen"))
        # A name from an owner's book is the GM's to reveal; only what the tables describe is signposted.
        site.sign = site.title if site.id in ("church", "boat-house") or (site.roll and site.description) else ""
        _add(site, "Look closer", roller.say(place, "hides"))
        _add(site, "Infected", roller.say(place, "infected") if site.infected else "")
    if site.card and len(site.card) > 3:
        site.page = pages.get("extras", "")
    if (household := row_with(roller, "households", card=site.card)) and (name := roller.say(household)):
        site.title = f"{site.title}: {name}" if place else name
        site.details.insert(0, Detail(role="household", label=name, text="", row=site.card or ""))
        who = "; ".join(filter(None, (roller.say(household, key).rstrip(".") for key in ("trade", "manner"))))
        site.description = f"{site.description} {sentence(f'Kept by {name}, {who}' if place and who else who)}".strip()
        _add(site, "Wants", roller.say(household, "want"))
        _add(site, "Secret", roller.say(household, "secret"))
        _add(site, "Infected", roller.say(household, "infected") if site.infected else "")
    if household and household.get("page"):
        site.page = f"{site.page}, {household.get('page')}" if place and site.page else household.get("page")


def _householder(site: Site) -> str:
    return next((detail.label for detail in site.details if detail.role == "household"), "")


def _called(village: Village, name: str | None) -> str:
    if name is None:
        return "the open marsh"
    site = village.site(name)
    if site.icon == "home" and _householder(site):
        return f"the home of {_householder(site)}"
    title = site.title.partition(":")[0]
    return title if site.id == "church" else f"the {title}"


def tell_tale(village: Village, rules: VillageRules, roller: Roller) -> Tale:
    facts, stream = village.facts, roller.stream
    homes = [site for site in village.sites if _householder(site)]
    sick, well = (
        [_householder(site) for site in homes if (site.peg == "red") == red and site.infected == red]
        for red in (True, False)
    )
    roller = roller.at("tale", ["sickness" if sick else "no-sickness", "health" if well else "no-health"]).giving(
        lair=_called(village, facts.spider.site),
        hermitage=_called(village, facts.ivanovik.site),
        witch_house=_called(village, facts.magda.site),
    )

    def about_somebody() -> Roller:
        one = _householder(stream.pick(homes)) if homes else "a villager"
        return roller.giving(one=one, sick=stream.pick(sick or [one]), well=stream.pick(well or [one]))

    _figures(village, roller)
    _ties(homes, rules.ties, roller)
    if (
        homes
        and village.made.rules["games"] == "on"
        and "set-pieces" in roller.library.tables
        and roller.at("game").stream.chance(rules.set_piece_chance)
    ):
        dealer = roller.at("piece")
        site, piece = dealer.stream.pick(homes), dealer.pick("set-pieces")
        text = f"{sentence(dealer.giving(one=_householder(site)).say(piece, 'does'))} (See the game's card.)"
        site.details.append(Detail(role="game", label=capital(dealer.say(piece)), text=text, row=piece.get("game")))
    scores = sorted(roller.rows("scores"), key=lambda row: row.number("upto"))
    rumours = [
        Rumour(text=sentence(about_somebody().deal("rumours", tag)), true=tag == "true")
        for tag in ["true"] * 5 + ["false"] * 3
    ]
    return Tale(
        premise=roller.deal("premise"),
        infection=roller.deal("infection"),
        arrival=roller.deal("arrival"),
        score=roller.say(next((row for row in scores if facts.dice_score <= row.number("upto")), scores[-1]))
        if scores
        else "",
        families=[
            f"{roller.say(row)} ({'♠♥♦♣'['SHDC'.index(row.get('suit'))]}): {roller.say(row, 'note')}"
            for row in roller.rows("families")
        ],
        hooks=[sentence(about_somebody().deal("hooks")) for _ in range(3)],
        rumours=stream.shuffled(rumours),
    )


def _figures(village: Village, roller: Roller) -> None:
    facts = village.facts
    activity = row_with(roller, "activities", number=facts.ivanovik.activity) or roller.pick("activities")
    doing = {
        "spider": roller.deal("horror-activities"),
        "ivanovik": roller.say(activity),
        "magda": roller.deal("witch-activities"),
    }
    infected = {"spider": False, "ivanovik": facts.ivanovik.infected, "magda": facts.magda.infected}
    for who, figure in village.figures.items():
        if row := row_with(roller, "figures", figure=who):
            parts = [roller.say(row, key) for key in ("look", "want", "play")]
            parts += (
                [f"Infected: {roller.say(row, 'infected')}"] if infected[who] and row.fields.get("infected") else []
            )
            figure.text = " ".join(map(sentence, [*filter(None, parts), f"First found {doing[who]}"]))


def _ties(homes: list[Site], count: int, roller: Roller) -> None:
    """Feuds and bonds in turn, each household in one at most, and told in both their entries."""
    tied: set[str] = set()
    for one, other in roller.stream.shuffled(combinations(homes, 2)):
        if len(tied) < 2 * count and not {one.id, other.id} & tied:
            tag = "bond" if len(tied) % 4 else "feud"
            tied |= {one.id, other.id}
            _add(
                one,
                tag.capitalize(),
                roller.giving(one=_householder(one), other=_householder(other)).deal("ties", tag),
                "tie",
            )
            _add(other, tag.capitalize(), f"With {_householder(one)}: see {one.cell}", "tie")
