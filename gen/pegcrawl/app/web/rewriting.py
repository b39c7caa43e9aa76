"""What the GM types on the page, made as an edit to the saved form, so that it is carried through as any other is."""

import json
import re
import unicodedata
from fnmatch import fnmatchcase
from typing import Any

from pegcrawl.app import editing
from pegcrawl.app.saved import SAVED, parse_adventure, saved_form
from pegcrawl.engine.errors import BadInput, quoted, warn
from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Mention, words_of
from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure
from pegcrawl.engine.world.naming import why_unfit
from pegcrawl.engine.world.records import texts_in

MOST_WORDS_IN_A_NAME = 5

# These are kept for rerolls, and never printed.
_UNPRINTED = re.compile(r"story\.(names|truths)\b.*|.*\.seen")


def editable_texts(adventure: Adventure) -> dict[str, Text]:
    """By where each is saved."""
    texts = {"title": join(adventure.title), **{f"notes[{n}]": join(note) for n, note in enumerate(adventure.notes)}}
    texts |= {f"cast[{n}].name": join(entity.name) for n, entity in enumerate(adventure.cast)}
    return texts | {path: text for path, text in texts_in(adventure).items() if not _UNPRINTED.fullmatch(path)}


def rewrite(adventure: Adventure, path: str, typed: str, workshop: Workshop) -> Adventure:
    old = editable_texts(adventure).get(path)
    if old is None:
        raise BadInput(f"The text that you changed to {quoted(typed)} is no longer there.")
    printable = "".join(" " if unicodedata.category(each) in ("Cc", "Cs") and each != "\n" else each for each in typed)
    words = unicodedata.normalize("NFC", printable).strip()
    if words == str(old):
        return adventure
    fields = workshop.kind(adventure.kind).name_fields
    is_a_name = any(fnmatchcase(path.replace("[", ".").replace("]", ""), each) for each in fields)
    if not is_a_name and (renaming := _renaming(adventure, old, words)):
        entity, name = renaming
        former = adventure.entity(entity).name
        warn(f"{quoted(former)} is now {quoted(name)} everywhere. Undo puts that back.")
        return editing.rename(adventure, entity, name, workshop)
    saved = json.loads(saved_form(adventure, workshop))
    *steps, last = (int(step) if step.isdigit() else step for step in re.findall(r"[^.\[\]]+", path))
    holder: Any = saved
    for step in steps:
        holder = holder[step if isinstance(holder, list) else str(step)]
    holder[last] = words
    return parse_adventure(json.dumps(saved), SAVED, workshop)


def _renaming(adventure: Adventure, old: Text, words: str) -> tuple[str, str] | None:
    """Whose name was typed over, if nothing else was, and their new one. Words put round a name leave it as it is."""
    start, whole = 0, str(old)
    for span in old.spans:
        before, start = whole[:start], start + len(words_of(span))
        after = whole[start:]
        if not (isinstance(span, Mention) and words.startswith(before) and words[len(before) :].endswith(after)):
            continue
        typed = words[len(before) : len(words) - len(after)]
        is_a_name = 0 < len(typed.split()) <= MOST_WORDS_IN_A_NAME and typed == typed.strip() and typed[-1].isalnum()
        if not is_a_name or re.search(rf"(?i)(?<!\w){re.escape(span.words)}(?!\w)", typed):
            return None
        entity = adventure.entity(span.entity)
        shown, typed = (english.singular(each) if span.plural else each for each in (span.words, typed))
        if entity.name.islower() and span.words != span.words.lower() and typed[1:].islower():
            typed = typed.lower()  # the capital was the sentence's
        at = entity.name.lower().find(shown.lower())
        name = entity.name[:at] + typed + entity.name[at + len(shown) :] if at >= 0 else typed
        return None if why_unfit(name, entity, adventure.cast) or name == entity.name else (entity.id, name)
    return None
