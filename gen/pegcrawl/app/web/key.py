"""The GM's text as the page shows it, with every saved text open to editing, once at least."""

import re
from collections.abc import Collection, Iterator
from html import escape
from itertools import groupby
from typing import Any

from pegcrawl.app.web.rewriting import editable_texts
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.build import blocks_of
from pegcrawl.engine.text import english
from pegcrawl.engine.text.spans import Mention
from pegcrawl.engine.text.text import Sourced, Text
from pegcrawl.engine.typeset.html import Html
from pegcrawl.engine.world.details import SUBJECTS
from pegcrawl.engine.world.records import change_texts, texts_in

_INDEX = re.compile(r"\[\d+\]")
# Where a saved field's own name would mean little to a GM.
_HEADINGS = {
    "nodes": "More to edit: the key",
    "edges": "More to edit: ways and ties",
    "papers": "Handouts",
    "cards": "Handouts",
}


class EditableKey:
    def __init__(self, atlas: Atlas[Any], written: Collection[str]) -> None:
        """What the GM has `written` is shown even if it is now blank."""
        self.atlas, self.written = atlas, written
        self.saved = editable_texts(atlas.adventure)
        change_texts(atlas.gm, lambda path, text: Sourced(text, path) if path in self.saved else text)
        self.worded = self.saved | texts_in(atlas.gm)
        self.html, self.shown = Html(editable=self._editable), set[str]()
        self.ids: dict[str, str] = {"title": "title"}

    def parts(self) -> dict[str, Any]:
        atlas = self.atlas
        before, after = atlas.kind.page_parts["gm"]
        closing = atlas.kind.closing(atlas)
        entries = [self._entry(f"graph.nodes[{n}]", node) for n, node in enumerate(atlas.gm.network.nodes)]
        for entry in entries:
            entry["body"] += self.html.of(closing.get(entry["id"], []))
        pitch = "".join(f'<p class="small">{self.html.inline(line)}</p>' for line in atlas.gm.pitch)
        return {
            "heading": self._field("title"),
            "before": pitch + self.html.of(blocks_of(atlas, "gm", before)),
            "entries": entries,
            "after": self.html.of(blocks_of(atlas, "gm", after)) + "".join(self._the_rest()),
        }

    def _editable(self, path: str, words: str) -> str:
        """It has the saved words too, to be edited in place of those of the game system."""
        saved = str(self.saved[path])
        attributes = {"data-path": path, "aria-label": _label(path), "role": "textbox"}
        if path not in self.shown:
            attributes["id"] = self.ids.get(path, f"text-{path}")
        if saved != str(self.worded[path]):
            attributes["data-saved"] = saved
        self.shown.add(path)
        listed = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())
        return f'<span contenteditable="plaintext-only" {listed}>{words}</span>'

    def _field(self, path: str, element_id: str = "") -> str:
        if element_id:
            self.ids[path] = element_id
        return self.html.inline(Sourced(self.worded[path], path))

    def _entry(self, home: str, node: Any) -> dict[str, str]:
        name = f"{home}.name" if f"{home}.name" in self.saved else f"{home}.title"
        aside = escape(str(getattr(node, "faction", "") or getattr(node, "card", "") or ""))
        if f"{home}.role" in self.saved:
            aside = "; ".join([self._field(f"{home}.role"), escape(", ".join(node.traits.values()))]).rstrip("; ")
        head = f"<b>{escape(str(getattr(node, 'cell', node.id)))}.</b><b>{self._field(name, f'title-{node.id}')}</b>"
        body = f"<p>{self._field(f'{home}.description', f'description-{node.id}')}</p>"
        for n, detail in enumerate(node.details):
            path, prefix = f"{home}.details[{n}]", f"detail-{node.id}-{n}"
            if detail.text or f"{path}.text" in self.written:
                body += f'<p class="bullet"><b>{self._field(f"{path}.label", f"{prefix}-label")}</b>'
                body += " " if detail.role in SUBJECTS else ": "
                if detail.spot or f"{path}.spot" in self.written:
                    body += self._field(f"{path}.spot", f"{prefix}-spot") + (
                        ", " if detail.role == "treasure" else ". "
                    )
                body += f"{self._field(f'{path}.text', f'{prefix}-text')}</p>"
            else:
                self.shown.add(f"{path}.label")  # of mere scenery, which has no bullet
        return {"id": str(node.id), "path": home, "head": f'{head}<i class="gap">{aside}</i>', "body": body}

    def _the_rest(self) -> Iterator[str]:
        """What is not shown above, or only as a part of some longer sentence. A bare name is among the names."""
        rest = [path for path, text in self.saved.items() if path not in self.shown and (text or path in self.written)]
        sections: dict[str, list[str]] = {}
        for path in (path for path in rest if not _is_a_name(self.saved[path])):
            sections.setdefault(_section(path), []).append(path)
        first = [name for name in ("Handouts", "Names") if name in sections]
        for heading in [*first, *(name for name in sections if name not in first)]:
            yield f"<h3>{heading}</h3>" if heading in first else f"<details><summary>{escape(heading)}</summary>"
            for _, paths in groupby(sections[heading], key=lambda path: "" if heading == "Names" else _record(path)):
                fields = "".join(f"<span>{self._field(path)}</span> " for path in paths)
                yield f'<p class="{"names" if heading == "Names" else "fields"}">{fields}</p>'
            yield "" if heading in first else "</details>"


def _is_a_name(text: Text) -> bool:
    return len(text.spans) == 1 and isinstance(text.spans[0], Mention)


def _record(path: str) -> str:
    return path.rpartition(".")[0] if _INDEX.search(path.rpartition(".")[0]) else path


def _section(path: str) -> str:
    if path.startswith("cast["):
        return "Names"
    name = _INDEX.sub("", path).split(".")[:2][-1]
    return _HEADINGS.get(name) or f"More to edit: {name.replace('_', ' ')}"


def _label(path: str) -> str:
    words = _INDEX.sub(lambda index: f" {int(index[0][1:-1]) + 1}", path.replace("graph.nodes", "entry"))
    return english.capital(words.replace(".", ", ").replace("_", " "))
