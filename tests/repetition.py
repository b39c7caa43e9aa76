"""How much of an adventure a GM has read before: the share of its sentences that stood in the earlier ones.

It is measured on gm.md. Sentences of under six words, exits and lines of figures are left out, and so are the rules of
the game system and of table games, which are reference. Names and numbers are taken out before comparing.
"""

import re
import tempfile
from pathlib import Path

import pegcrawl
from inside import atlas_of
from pegcrawl.engine.exports.printed import markdown_files

AIMS = {"a theme's fifth": 0.25, "a theme's fifth with --unlike": 0.15, "the tenth of any theme": 0.10}
LEFT_OUT = re.compile(
    r"(North|East|South|West)[a-z, ]*: |(Low|Moderate|High|DEADLY) fight\.|.*\bAC \d|!\[|#|\d+ rooms on"
)
REFERENCE = re.compile(
    r"^# (?!\A)[^\n]*\n\n[^\n]*\n\n## How to play.*?(?=^## Bestiary)"
    r"|^Special abilities come.*?^Between the levels[^\n]*",
    re.M | re.S,
)


def sentences(dungeon):
    text = dict(markdown_files(atlas_of(dungeon)))["gm.md"].decode().replace("*", "").partition("\n")[2]
    names = [entity.name for entity in dungeon.cast if entity.kind in ("person", "faction", "place")]
    named = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))), re.I)
    found = []
    for line in REFERENCE.sub("", text).splitlines():
        for sentence in [] if LEFT_OUT.match(line) else re.split(r"(?<=[.!?])\s+", line):
            words = re.findall(r"[a-z']+", re.sub(r"\d+[a-z]\b", "", named.sub("", sentence).lower()))
            if len(words) >= 6:
                found.append(" ".join(words))
    return found


def repeated(dungeons):
    *earlier, last = map(sentences, dungeons)
    read = set().union(*earlier)
    return [sentence for sentence in last if sentence in read], last


def share_repeated(dungeons):
    again, last = repeated(dungeons)
    return len(again) / len(last)


def in_a_themes_fifth(theme, first):
    return share_repeated([pegcrawl.make_dungeon(first + n, theme=theme) for n in range(5)])


def in_the_tenth(first):
    return share_repeated([pegcrawl.make_dungeon(first + n) for n in range(10)])


def unlike_each_other(theme, first):
    """Five, from seeds that are not consecutive, each made unlike those before."""
    dungeons = []
    with tempfile.TemporaryDirectory() as folder:
        for n in range(5):
            dungeons.append(pegcrawl.make_dungeon(f"{first}-{'abcde'[n]}", theme=theme, unlike=folder if n else ()))
            pegcrawl.render(dungeons[-1], Path(folder, str(n)), formats="json")
    return dungeons


def with_unlike(theme, first):
    return share_repeated(unlike_each_other(theme, first))


def check_dealing(first, make=lambda seed: pegcrawl.make_dungeon(seed, levels=1)):
    facts = [make(first + n).facts for n in range(12)]
    perils = [each.peril for each in facts if each.peril]
    assert len({each.plot for each in facts}) == 12 and len(set(perils)) == len(perils) == 11
    assert len({each.theme for each in facts}) >= 8  # their cycle slips a place now and then


def ten_villages(setting, first):
    """No trouble or name comes twice in them. Returns the share of the fifth that is repeated."""
    villages = [pegcrawl.make_village(first + n, setting=setting) for n in range(10)]
    people = [entity.name for village in villages for entity in village.cast if entity.kind == "person"]
    assert len({village.facts.trouble for village in villages}) == len({village.title for village in villages}) == 10
    assert len(set(people)) == len(people), [name for name in people if people.count(name) > 1]
    return share_repeated(villages[:5])


def five_cases(setting, first):
    """Seven in a row have the seven shapes. Returns the share of the fifth that is repeated."""
    cases = [pegcrawl.make_mystery(first + n, setting=setting) for n in range(7)]
    assert len({case.facts.shape for case in cases}) == 7
    return share_repeated(cases[:5])
