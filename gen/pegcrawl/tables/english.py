"""Articles, plurals and lists. A row's own `article` and `plural` override these rules."""

import re
from collections.abc import Sequence

_AN = re.compile(
    r"(?!uni[^nmd]|use|usu|ur[ia]n|ute|eu|ewe|one\b|one-|once)[aeiouéè]|hour|hono|hone[s]|heir|8|1[18]\b", re.I
)
_HEAD = re.compile(r"(.*?)([^\W\d_]+)((?: (?:of|in|with|on|from) .*)?)", re.S)
_IRREGULAR = {
    "child": "children", "foot": "feet", "tooth": "teeth", "goose": "geese", "mouse": "mice", "louse": "lice",
    "ox": "oxen", "die": "dice", "person": "people", "fungus": "fungi", "larva": "larvae", "staff": "staves",
    "automaton": "automata", "homunculus": "homunculi", "hero": "heroes", "echo": "echoes",
}  # fmt: skip
_ENDINGS = (
    (r"(fish|sheep|deer|folk|spawn|dead)$", r"\1"),
    (r"(?<!hu)(?<!sha)(?<!talis)(?<!cai)man$", "men"),
    (r"(kni|wi|li)fe$", r"\1ves"),
    (r"(wol|el|dwar|thie|lea|loa|hal|cal|shea)f$", r"\1ves"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|ch|sh)$", r"\1es"),
)


def article(noun: str) -> str:
    return "an" if _AN.match(noun) else "a"


def plural(noun: str) -> str:
    match = _HEAD.fullmatch(noun) if len(noun) < 200 else None
    if not match:
        return noun + "s"
    before, word, after = match.groups()
    if word.lower() in _IRREGULAR:
        return before + word[0] + _IRREGULAR[word.lower()][1:] + after
    for ending, replacement in _ENDINGS:
        changed, count = re.subn(ending, replacement, word)
        if count:
            return before + changed + after
    return f"{before}{word}s{after}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def full_stop(text: str) -> str:
    return text if text.rstrip("\"'”’)")[-1:] in ".!?…" else text + "."


def sentence(text: str) -> str:
    return full_stop(capital(text.strip()))


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
