"""Short lines that several of a village's pages share."""

from pegcrawl.engine.handouts.parts import Source
from pegcrawl.engine.text.spans import Mechanic
from pegcrawl.engine.text.text import join
from pegcrawl.kinds.village.fighters import fighter
from pegcrawl.kinds.village.model import Village, Who


def figure_lines(source: Source[Village]) -> dict[Who, str]:
    village, speaker = source.adventure, source.atlas.speaker
    facts = village.facts
    if source.for_players:
        return {}
    strength = speaker.of(fighter(village, "spider")).fill(speaker.words.strength)
    if village.figures["spider"].is_a_band:
        strength = f"{max(2, facts.spider.hit_dice)} of them"
    activity = "" if village.tale else f"activity {facts.ivanovik.activity}, "  # a tale says what it is
    sick = "afflicted" if village.plot else "infected"

    def health(infected: bool) -> str:
        return sick if infected else f"not {sick}"

    return {
        "score": f"{facts.dice_score}.",
        "spider": f"{strength}. {_home(village, 'spider')}",
        "ivanovik": f"Level {facts.ivanovik.level}, {activity}{health(facts.ivanovik.infected)}. "
        f"{_home(village, 'ivanovik')}",
        "magda": f"Level {facts.magda.level}, {health(facts.magda.infected)}. {_home(village, 'magda')}",
    }


def _home(village: Village, who: Who) -> str:
    """Beside a book's page numbers, a place that we chose must not pass for the book's."""
    name = village.homes[who]
    where = (
        f"At {village.site(name).cell} ({village.site(name).title.before_pause()})" if name else "Outside the village"
    )
    if village.tale:
        return f"{where}."
    return f"{where}. {'You chose the place.' if village.figures[who].is_placed else 'The place is a house rule.'}"


def yards(source: Source[Village], number: int) -> str:
    return str(source.atlas.speaker.say(join(Mechanic(f"{number} yards", "distance", str(number), ("yards",)))))
