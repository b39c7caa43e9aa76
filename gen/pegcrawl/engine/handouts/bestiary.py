"""Creatures' figures, as the chosen game system sets them: in a line, in brief, and in full."""

from collections.abc import Iterable

from pegcrawl.engine.handouts.parts import A, Source
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.fights import Foes
from pegcrawl.engine.systems.figures import as_dice
from pegcrawl.engine.systems.speaker import Speaker
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.typeset.blocks import Band, Block, Group, Heading, Paragraph, Run, Table, labelled
from pegcrawl.engine.world.details import Spell

MOST_ROLLED = 30

_BOLD = "**"


def system_runs(speaker: Speaker, template: str, **given: object) -> list[Run]:
    """Only the system's own words can set bold type, with ** round it; a creature's name cannot."""
    pieces = speaker.figures.unfolded(template).split(_BOLD)
    filled = [Run(speaker.fill(piece, **given), "bold" if n % 2 else "body") for n, piece in enumerate(pieces)]
    return [run for run in filled if run.text]


def rolled_hit_points(speaker: Speaker, number: int, stream: Stream) -> str:
    """For each individual; or what the system gives in place of dice."""
    words = speaker.fill(speaker.system.roll)
    dice = as_dice(words)
    if not dice:
        return words
    if number == 1:  # one that stands alone must not fall to the first blow
        return str(max(1, dice.roll(stream), dice.roll(stream)))
    return ", ".join(str(max(1, dice.roll(stream))) for _ in range(max(1, min(number, MOST_ROLLED))))


def short_line(speaker: Speaker, foes: Foes, stream: Stream) -> list[Run]:
    own = speaker.of(foes.creature)
    return system_runs(own, own.system.short, rolled=rolled_hit_points(own, foes.number, stream))


def brief_line(speaker: Speaker, creature: Creature, stream: Stream) -> list[Run]:
    own = speaker.of(creature)
    line = system_runs(own, own.system.brief or own.system.short, rolled=rolled_hit_points(own, 1, stream))
    return [Run(f"{creature.name.before_pause()} ", "bold"), *line, Run(" ")]


def _trait(speaker: Speaker, label: str, text: Text) -> list[Block]:
    if not text:
        return []
    said = speaker.say(text)
    return [Paragraph(labelled(f"{speaker.fill(label)}.", said) if label else said, "after")]


def spell_line(spell: Spell, speaker: Speaker) -> Block:
    return Paragraph(labelled(spell.name, speaker.say(join("(", spell.ranked(), "). ", spell.text))), "bullet")


def full_block(speaker: Speaker, creature: Creature, stream: Stream) -> Group:
    own, words = speaker.of(creature), speaker.words
    blocks: list[Block] = []
    for line in own.system.block or [f"**$Name.** {own.system.short}", "$traits", "$spells"]:
        if isinstance(line, list):
            blocks.append(_grid(own, line))
        elif line == "$traits":
            for label, text in (
                (words.trait, creature.trick),
                (words.phase, creature.phase),
                (words.help, creature.help),
            ):
                blocks += _trait(own, label, text)
        elif line == "$spells":
            if creature.spells:
                blocks.append(Paragraph([Run(f"{own.fill(words.spells)}:", "bold")], "after"))
                blocks += [spell_line(spell, own) for spell in creature.spells]
        elif filled := system_runs(own, line, rolled=rolled_hit_points(own, 1, stream), traits="", spells=""):
            blocks.append(Paragraph(filled, "after" if blocks else "entry"))
    return Group(blocks)


def _grid(speaker: Speaker, rows: list[list[str]]) -> Table:
    width = max(1, *map(len, rows))
    headings, *cells = ([*map(speaker.fill, row), *[""] * (width - len(row))] for row in rows)
    return Table([1.2, *[1] * (width - 1)], cells, headings)


def in_order(creatures: Iterable[Creature]) -> list[Creature]:
    return sorted(creatures, key=lambda creature: str(creature.name).lower())


def bestiary(source: Source[A], *more: Block) -> list[Band]:
    atlas = source.atlas
    if source.for_players or not atlas.roster.creatures:
        return []
    blocks = [full_block(atlas.speaker, each, atlas.dice_for(each)) for each in in_order(atlas.roster.creatures)]
    advice = [Paragraph(system_runs(atlas.speaker, each)) for each in atlas.speaker.system.advice]
    return [Band([Heading("Bestiary", bookmark=True)]), Band([*blocks, *more, *advice], 0)]
