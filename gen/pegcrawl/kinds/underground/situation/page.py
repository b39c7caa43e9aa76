"""What a plot puts on the first page: its own sections, the clock, hooks, rumours and wanderers."""

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.spans import Stress
from pegcrawl.engine.text.text import Text, capital, join, separated, with_stop
from pegcrawl.engine.world.details import Rumour
from pegcrawl.kinds.underground.model import Chapter, Topic
from pegcrawl.kinds.underground.situation.stage import Stage
from pegcrawl.kinds.underground.situation.versions import beat_using, key_of

WANDERERS_OF_A_PERIL = 1


def tell_of_the_peril(stage: Stage, peril: Row, origin: Row) -> None:
    rule = separated(" ", [stage.tell(peril, "rule"), stage.tell(peril, "ruling")])
    ending = stage.phrase(
        "ending",
        thing=stage.roller.given["prize"],
        there=stage.roller.given["heart.room"],
        after=stage.tell(peril, "after"),
        undone=stage.roller.say(origin, "undone"),
    )
    topics = [Topic(text=rule)]
    if "stages" in peril.fields:
        topics.append(Topic(label=join("What it does."), text=stage.tell(peril, "stages")))
    if "escape" in peril.fields:
        topics.append(Topic(label=join("Getting free."), text=_getting_free(stage, peril)))
    topics.append(Topic(label=stage.tell(peril, "ended"), text=ending))
    stage.story.chapters.append(Chapter(heading=stage.roller.say(peril, "called"), topics=topics))
    if "rumour" in peril.fields:
        stage.story.rumours.append(Rumour(text=stage.tell(peril, "rumour"), true=True))
    for _ in peril.rows_of("wandering")[:WANDERERS_OF_A_PERIL]:
        stage.story.wandering.append(stage.tell(peril, "wandering"))


def _getting_free(stage: Stage, peril: Row) -> Text:
    """And why that will not do for the plot's captives."""
    beat = beat_using(stage.version, "remedy")
    if beat and key_of(beat) in stage.rooms:
        too_late = stage.phrase("remedy", there=stage.roller.given[f"{key_of(beat)}.room"])
    else:
        too_late = stage.phrase("no-remedy")
    return separated(" ", [stage.tell(peril, "escape"), too_late])


def tell_of_the_plot(stage: Stage) -> None:
    story, version, roller = stage.story, stage.version, stage.roller
    heading, rows = join("How things stand"), stage.sayable("page")
    for row in version.rows_of("page"):
        heading = roller.say(row, "heading") or heading
        if row in rows:
            if not story.chapters or story.chapters[-1].heading != heading:
                story.chapters.append(Chapter(heading=heading))
            label = with_stop(capital(roller.say(row)))
            story.chapters[-1].topics.append(Topic(label=label, text=stage.tell(row, "says")))
    if stage.scene.peril:
        story.chapters[-1].topics.append(Topic(label=join("Getting about."), text=stage.phrase("abroad")))
    story.clock_heading = roller.say(version, "clock-heading")
    story.clock = [_stage_of_the_clock(stage, row) for row in stage.sayable("clock")]
    if story.clock and not story.doom:  # a ruler has its own
        story.doom = story.clock.pop()
    story.hooks += map(stage.tell, stage.sayable("hooks"))
    story.rumours += [Rumour(text=stage.tell(row), true=True) for row in stage.sayable("rumours")]
    story.wandering += map(stage.tell, stage.sayable("wandering"))
    story.papers[:0] = map(roller.paper, stage.sayable("handout"))
    stage.dungeon.pitch = [stage.tell(row) for row in stage.sayable("pitch")]


def _stage_of_the_clock(stage: Stage, row: Row) -> Text:
    return join(Stress(str(stage.tell(row))), " ", stage.tell(row, "says"))
