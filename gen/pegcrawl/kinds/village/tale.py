"""The one tale of a setting that has no troubles, or whose pack has retold it."""

from itertools import combinations

from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Quote
from pegcrawl.engine.text.text import BLANK, Text, capital, join, sentence, separated
from pegcrawl.engine.world.details import Detail, Rumour
from pegcrawl.kinds.village.model import RESIDENTS, SUITS, Site, Tale, Village, householder
from pegcrawl.kinds.village.people import add_detail, row_with
from pegcrawl.kinds.village.rules import VillageRules

HOOKS = 3
RUMOURS = ("true",) * 5 + ("false",) * 3

_HAUNTS = {"spider": "lair", "ivanovik": "hermitage", "magda": "witch-house"}
_OUTSIDE = {"fen": "the open marsh", "upland": "the open moor"}


def haunts(village: Village) -> dict[str, str]:
    """What the tale calls the homes of the three, by the $name of each."""
    return {_HAUNTS[who]: _called(village, site) for who, site in village.homes.items()}


def _called(village: Village, name: str | None) -> str:
    if name is None:
        return _OUTSIDE[village.land]
    site = village.site(name)
    if site.icon == "home" and site.household:
        return f"the home of {site.household.label}"
    title = str(site.title.before_pause())
    return title if site.id == "church" else f"the {english.bare(title)}"


def tell_tale(village: Village, rules: VillageRules, roller: Roller) -> None:
    stream, homes = roller.stream, [site for site in village.sites if site.household]
    sick = [householder(site) for site in homes if site.infected and site.peg == "red"]
    well = [householder(site) for site in homes if not site.infected and site.peg == "white"]
    roller = roller.at(
        "tale", [village.land, "sickness" if sick else "no-sickness", "health" if well else "no-health", "unafflicted"]
    )
    roller = roller.giving(**{name: Quote(words, name) for name, words in haunts(village).items()})

    def about_somebody() -> Roller:
        one = householder(stream.pick(homes)) if homes else join("a villager")
        return roller.giving(one=one, sick=stream.pick(sick or [one]), well=stream.pick(well or [one]))

    _describe_the_three(village, roller)
    _tie(homes, rules.ties, roller)
    if homes and village.made.rules["games"] == "on":
        _offer_a_game(homes, rules.set_piece_chance, roller)
    rumours = [Rumour(text=sentence(about_somebody().deal("rumours", tag)), true=tag == "true") for tag in RUMOURS]
    village.facts.trouble = roller.library.name
    village.tale = Tale(
        premise=roller.deal("premise"),
        infection=roller.deal("infection"),
        arrival=roller.deal("arrival"),
        score=_meaning_of(village.facts.dice_score, roller),
        families=[
            join(roller.say(row), f" ({SUITS[row.get('suit')]}): ", roller.say(row, "note"))
            for row in roller.rows("families")
        ],
        hooks=[sentence(about_somebody().deal("hooks")) for _ in range(HOOKS)],
        rumours=stream.shuffled(rumours),
    )


def _meaning_of(score: int, roller: Roller) -> Text:
    rows = sorted(roller.rows("scores"), key=lambda row: row.number("upto"))
    if not rows:
        return BLANK
    return roller.say(next((row for row in rows if score <= row.number("upto")), rows[-1]))


def _describe_the_three(village: Village, roller: Roller) -> None:
    facts = village.facts
    activity = row_with(roller, "activities", number=facts.ivanovik.activity) or roller.pick("activities")
    doing = {
        "spider": roller.deal("horror-activities"),
        "ivanovik": roller.say(activity),
        "magda": roller.deal("witch-activities"),
    }
    infected = {"spider": False, "ivanovik": facts.ivanovik.infected, "magda": facts.magda.infected}
    for who in RESIDENTS:
        if row := row_with(roller, "figures", figure=who):
            parts = [roller.say(row, key) for key in ("look", "want", "play")]
            if infected[who] and row.fields.get("infected"):
                parts.append(join("Infected: ", roller.say(row, "infected")))
            parts.append(join("First found ", doing[who]))
            village.figures[who].text = separated(" ", map(sentence, parts))


def _tie(homes: list[Site], count: int, roller: Roller) -> None:
    """Feuds and bonds in turn, each household in one at most, and told in both their entries."""
    tied: set[str] = set()
    for one, other in roller.stream.shuffled(combinations(homes, 2)):
        if len(tied) < 2 * count and not {one.id, other.id} & tied:
            tag = "bond" if len(tied) % 4 else "feud"
            tied |= {one.id, other.id}
            story = roller.giving(one=householder(one), other=householder(other)).deal("ties", tag)
            add_detail(one, tag.capitalize(), story, "tie")
            add_detail(other, tag.capitalize(), join("With ", householder(one), f": see {one.cell}"), "tie")


def _offer_a_game(homes: list[Site], chance: float, roller: Roller) -> None:
    if "set-pieces" not in roller.library.tables or not roller.at("game").stream.chance(chance):
        return
    dealer = roller.at("piece")
    site, piece = dealer.stream.pick(homes), dealer.pick("set-pieces")
    text = join(sentence(dealer.giving(one=householder(site)).say(piece, "does")), " (See its page.)")
    site.details.append(Detail(role="game", label=capital(dealer.say(piece)), text=text, row=piece.get("game")))
