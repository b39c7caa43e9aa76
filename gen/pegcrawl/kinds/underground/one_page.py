"""A dungeon on one side: its maps in a row, and the rest in brief. What the GM wrote stays whole."""

from msgspec.structs import replace

from pegcrawl.engine.handouts.bestiary import brief_line, in_order
from pegcrawl.engine.handouts.parts import Source, detail_runs, typed_notes
from pegcrawl.engine.handouts.title import billing
from pegcrawl.engine.maps.level import draw_side_by_side
from pegcrawl.engine.text.text import (
    BLANK,
    Text,
    capital,
    first_sentence,
    join,
    room_number,
    separated,
    with_stop,
    without_stop,
)
from pegcrawl.engine.typeset.blocks import Band, Block, Paragraph, Picture, Run, labelled, runs
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.floors import floor_of
from pegcrawl.kinds.underground.key import head_of, traps_from
from pegcrawl.kinds.underground.model import OF_THE_PLOT, Dungeon, Room
from pegcrawl.kinds.underground.roster import gold_from
from pegcrawl.kinds.underground.stocking.planting import THE_ENDING

# What goes at each degree of brevity.
NARROW_MAPS, FEW_HOOKS, PLAIN_TREASURE, BARE_MONSTERS, BARE_BONES = 1, 2, 3, 4, 5

_OF_A_PLOT = ("scene", "mechanism", "relic", "betrayal")
_SCENERY = ("feature", "terrain", "trace", "hint", "paper", "extra", "company", "sign", "clue", "talk", "note")


def all_maps(source: Source[Dungeon]) -> list[Band]:
    dungeon = source.adventure
    floors = [floor_of(dungeon, level, numbered=not source.for_players) for level in dungeon.levels]
    is_wrapped = source.brevity >= NARROW_MAPS and source.sheet.columns > 2
    drawing = draw_side_by_side(floors, dungeon.title, billing(source.atlas), source.atlas.style)
    return [Band([Picture(drawing, height=0.5, yields=True)], wrapped=is_wrapped)]


def terse_key(source: Source[Dungeon]) -> list[Band]:
    brief = _Brief(source)
    blocks = [block for room in source.adventure.rooms for block in brief.entry(room)]
    return [Band([*brief.opening(), *blocks, *brief.wanderers(), *brief.creatures()], 0)]


def _says_something(words: list[Run]) -> bool:
    return any(run.text.strip() for run in words)


class _Brief:
    def __init__(self, source: Source[Dungeon]) -> None:
        self.dungeon, self.story, self.atlas = source.adventure, source.adventure.story, source.atlas
        self.is_own = source.atlas.is_the_gms_own
        self.brevity = source.brevity
        self.hooks = self._some(self.story.hooks, 1 if self.brevity >= FEW_HOOKS else 2)
        self.wandering = self._some(self.story.wandering, 3 if self.brevity >= PLAIN_TREASURE else 4)

    def _short(self, text: Text) -> Text:
        return text if self.is_own(text) else first_sentence(text)

    def _some(self, texts: list[Text], count: int) -> list[Text]:
        """The GM's own, and then the shortest."""
        best = sorted(texts, key=lambda text: (not self.is_own(text), len(str(self._short(text)))))
        return [self._short(text) for text in texts if text in best[:count] or self.is_own(text)]

    def opening(self) -> list[Block]:
        lines = self._story()
        if notes := typed_notes(self.dungeon):
            lines.append([*runs(separated(" ", notes))])
        if self.story.hooks:
            lines.append(labelled("Hooks.", separated(" ", self.hooks)))
        return [Paragraph(line, "terse") for line in lines]

    def _story(self) -> list[list[Run]]:
        """A ruler's history and weakness; or a peril's rule and zones, and how its plot begins."""
        tale = self.story
        if not self.dungeon.facts.peril:
            ruler = [labelled(with_stop(capital(tale.boss.name)), tale.boss.text)] if tale.boss else []
            return [[*runs(tale.history)], *ruler]
        brief = []
        for number, chapter in enumerate(tale.chapters[:2]):
            # How the peril ends is in the key, at its heart.
            topics = chapter.topics[:1] if number else chapter.topics[:-1]
            brief.append(labelled(with_stop(chapter.heading), separated(" ", [topic.text for topic in topics])))
        for number, zone in enumerate(tale.zones, 1):
            if brief and (rooms := [room_number(room.id) for room in self.dungeon.rooms if room.zone == number]):
                brief[0] += runs(join(" ", without_stop(zone), " (", separated(", ", rooms), ")."))
        return brief

    def wanderers(self) -> list[Block]:
        rows = self.wandering
        numbered = [run for number, row in enumerate(rows, 1) for run in labelled(f" {number}", row)]
        return [Paragraph([Run(f"Wandering (d{len(rows)}).", "bold"), *numbered], "terse")] if rows else []

    def creatures(self) -> list[Block]:
        atlas = self.atlas
        met = [foes.creature.who for each in atlas.roster.encounters for foes in each.foes]
        named = [who for row in self.wandering for who in row.mentions()]
        line = []
        for creature in (each for each in in_order(self.story.bestiary) if each.who in met + named):
            line += brief_line(atlas.speaker, creature, atlas.dice_for(creature))
            if creature.trick:
                trick = atlas.speaker.of(creature).say(self._short(creature.trick))
                line += [Run(f"{trick} ", "italic")]
        return [Paragraph([Run(f"{atlas.speaker.system.brief_key} ", "italic"), *line], "terse")] if line else []

    def entry(self, room: Room) -> list[Block]:
        """The first thing seen, or what is in play. The map shows the exits."""
        line = head_of(room)
        if any(each.room == room.id and each.grade == "deadly" for each in self.atlas.roster.encounters):
            line.append(Run("DEADLY. ", "bold"))
        details = [detail for detail in room.details if detail.role not in _SCENERY or self.is_own(detail.text)]
        if self.is_own(room.description) or not details:
            line += runs(
                join(room.description if self.is_own(room.description) else room.description.before_pause(), " ")
            )
        for trap in room.details_of("trap"):  # its warning
            if not self.is_own(room.description):
                line += runs(join(trap.seen or room.description, " "))
        for detail in details or [detail for detail in room.details if detail.text and self.brevity < BARE_BONES][:1]:
            label, *rest = detail_runs(detail if self.is_own(detail.text) else self._shortened(detail))
            line += [label._replace(face="italic"), *(rest if _says_something(rest) else [Run(".")]), Run(" ")]
        for link, trap in traps_from(self.dungeon, room):
            way = f"to {link.target}" if link.target else self.dungeon.side_of(link)
            briefly = trap.text if self.is_own(trap.text) else with_stop(trap.text.before_pause())
            line += [Run(f"Trapped way {way}: ", "italic"), *runs(briefly), Run(" ")]
        return [Paragraph(line, "terse", f"room-{room.id}")]

    def _shortened(self, detail: Detail) -> Detail:
        if detail.role == "magic" and detail.item and self.brevity >= PLAIN_TREASURE:
            return replace(detail, spot=BLANK, text=join(detail.item.name, "."))
        if detail.role == "magic":
            return replace(detail, spot=BLANK, text=with_stop(detail.text.before_pause()))
        if (detail.role in _OF_A_PLOT and detail.row != THE_ENDING) or detail.row == OF_THE_PLOT:
            return replace(detail, text=first_sentence(detail.text))
        if detail.role in ("treasure", "cache") and self.brevity >= PLAIN_TREASURE and gold_from([detail]):
            worth = f"{gold_from([detail]):,} {self.atlas.speaker.words.coin}"
            return replace(
                detail, text=separated(" ", [f"{worth}.", with_stop(detail.item.name) if detail.item else ""])
            )
        if detail.role in ("monster", "escort", "warning") and self.brevity >= BARE_MONSTERS:
            return replace(detail, text=first_sentence(detail.text) if detail.role == "warning" else BLANK)
        if detail.role == "trap" and self.brevity >= BARE_MONSTERS:
            return replace(detail, text=with_stop(detail.text.before_pause()))
        if detail.role == "closet":
            return replace(detail, text=join(f"{gold_from([detail]):,} {self.atlas.speaker.words.coin}."))
        if self.brevity >= BARE_BONES and detail.row != THE_ENDING and detail.role != "key":
            return replace(detail, text=first_sentence(detail.text))
        return detail
