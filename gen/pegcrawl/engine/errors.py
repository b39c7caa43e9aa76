"""Errors that a user can act on: where, what is wrong, and what to do."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

MOST_FAULTS_SHOWN = 50


class Place(NamedTuple):
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


NOWHERE = Place()


class Fault(NamedTuple):
    cause: str
    place: Place = NOWHERE
    cells: tuple[str, ...] = ()  # such as "left C4", so that an editor can mark them

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place.file else self.cause


class PegcrawlError(Exception):
    """Something failed that was not the input's fault, such as a full disk."""


class BadInput(PegcrawlError):
    """The input cannot be used. The message lists every fault found, each with its remedy."""

    def __init__(self, cause: str | Iterable[Fault], place: Place = NOWHERE) -> None:
        self.faults = [Fault(cause, place)] if isinstance(cause, str) else list(dict.fromkeys(cause))
        super().__init__(self.faults)

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults[:MOST_FAULTS_SHOWN]]
        if len(self.faults) > MOST_FAULTS_SHOWN:
            lines.append(f"... and {len(self.faults) - MOST_FAULTS_SHOWN} more.")
        return "\n".join(lines)


class PegcrawlWarning(UserWarning):
    """The work went on, but the user should know."""


def warn(message: str, place: Place = NOWHERE) -> None:
    warnings.warn(str(Fault(message, place)), PegcrawlWarning, stacklevel=2)


def refuse(faults: list[Fault]) -> None:
    """Raise the faults collected so far, if there are any."""
    if faults:
        raise BadInput(sorted(faults, key=lambda fault: fault.place))


@contextmanager
def collecting(faults: list[Fault], place: Place) -> Iterator[None]:
    """Note a fault and carry on, so that the user hears of all at once."""
    try:
        yield
    except BadInput as error:
        faults += [fault if fault.place.file else fault._replace(place=place) for fault in error.faults]


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A complaint about a name, with the nearest known one and, if they are few, all of them."""
    names = list(known)
    near = get_close_matches(name[:60].lower(), names[:500], n=1)
    guess = f' Did you mean "{near[0]}"?' if near else ""
    choice = f" Choose from: {', '.join(names[:40])}." if names and (len(names) <= 20 or not near) else ""
    return f"Unknown {what} {quoted(name)}.{guess}{choice}"


def choose(what: str, name: str, known: Iterable[str]) -> str:
    """The known name that the user meant, in whatever case it was typed."""
    names = list(known)
    for candidate in names:
        if candidate.lower() == name.strip().lower():
            return candidate
    raise BadInput(unknown(what, name, names))
