"""Articles, plurals and capitals. A row's own `article` and `plural` override these rules."""

import re

from pluralizer import Pluralizer

ARTICLES = ("a ", "an ", "the ")

_SMALL_WORDS = ("a", "an", "the", "of", "and", "for", "in", "on", "to", "at", "with", "into", "from", "by", "as")
_AN = re.compile(
    r"(?!uni[^nmd]|use|usu|ur[ia]n|ute|eu|ewe|one\b|one-|once)[aeiouéè]|hour|hono|hone[s]|heir|8|1[18]\b", re.I
)
# The word that takes the plural: "wolf", in "grey wolf of ash".
_HEAD = re.compile(r"(.*?)([^\W\d_]+)((?:[ -](?:of|in|with|on|from|at|o')[ -].*| ?[(\[].*|, .*|\*+)?)", re.S | re.I)
_INVERTED = re.compile(r"([^,()\[\]]+), (?!the |an? |of |with |in )([\w'’-]+(?: [\w'’-]+)?)((?: ?[(\[].*)?)", re.I)

# A bestiary's words, which a general dictionary gets wrong.
_PLURALS = Pluralizer()  # type: ignore[no-untyped-call]
_PLURALS.add_uncountable_rule(re.compile(r"(folk|spawn|dead)$", re.I))
_PLURALS.add_plural_rule(re.compile(r"(shaman|talisman|caiman)$", re.I), "$1s")
_PLURALS.add_plural_rule(re.compile(r"(mantis|chrysalis|lens|cyclops)$", re.I), "$1es")
_PLURALS.add_irregular_rule("homunculus", "homunculi")
_PLURALS.add_irregular_rule("larva", "larvae")
_PLURALS.add_irregular_rule("staff", "staves")


def article(noun: str) -> str:
    return "an" if _AN.match(noun) else "a"


def bare(name: str) -> str:
    """Without its article."""
    return name.split(" ", 1)[1] if name.lower().startswith(ARTICLES) else name


def plural(noun: str) -> str:
    """A bestiary's "Wolf, Dire" gives "Dire Wolves"."""
    if len(noun) < 200 and (inverted := _INVERTED.fullmatch(noun)):
        noun = f"{inverted[2]} {inverted[1]}{inverted[3]}"
    match = _HEAD.fullmatch(noun) if len(noun) < 200 else None
    if not match:
        return noun + "s"
    before, word, after = match.groups()
    return before + _PLURALS.plural(word) + after


def singular(noun: str) -> str:
    match = _HEAD.fullmatch(noun) if len(noun) < 200 else None
    return match[1] + _PLURALS.singular(match[2]) + match[3] if match else noun


def is_plural(noun: str) -> bool:
    match = _HEAD.fullmatch(noun.partition(",")[0]) if len(noun) < 200 else None
    return bool(match and match[2].lower().endswith("s") and _PLURALS.plural(match[2]) == match[2])


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def headline(words: str) -> str:
    """School of the Departed."""
    first, *rest = words.split(" ")
    return " ".join([capital(first), *(word if word in _SMALL_WORDS else capital(word) for word in rest)])


def has_stop(words: str) -> bool:
    return words.rstrip("\"'”’)").endswith((".", "!", "?", "…"))
