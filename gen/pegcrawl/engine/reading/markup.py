"""Markdown and web pages, as their tables and their lines of plain text."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from pegcrawl.engine.errors import Place
from pegcrawl.engine.reading.sheets import Line, Sheet

_STYLE = re.compile(r"</?(b|i|u|em|strong|a|span|sup|sub|small|mark|code)\b[^<>]*>", re.I)
_BREAK = re.compile(r"<(br|/?p)\s*/?>", re.I)
_WIKI_LINK = re.compile(r"(?<!dice: )\[\[(?!/)(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\]")
_FRONT_MATTER = re.compile(r"---\n(?:[\w-]+:.*\n|[ -].*\n){1,100}?---\n")
_RULED = re.compile(r"^[ >]*\|? *:?-+:? *(\| *:?-+:? *)*\| *(:?-+:? *)?$", re.M)


class Page(NamedTuple):
    tables: list[Sheet]
    text: str  # line for line with the file: headings start with "# ", and the items of a list keep their marks


def has_a_markdown_table(text: str) -> bool:
    return bool(_RULED.search(text))


class Markdown:
    def __init__(self) -> None:
        from markdown_it import MarkdownIt

        self.parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["code", "html_block"])

    def plain(self, source: str) -> str:
        """Without bold, italics or links."""
        if not re.search(r"[*_\[<`&\\~]", source):
            return source
        pieces = []
        for token in self.parser.parseInline(source)[0].children or ():
            if token.type == "html_inline":
                pieces.append(_STYLE.sub("", _BREAK.sub(" ", token.content)))
            elif token.type in ("text", "code_inline"):
                pieces.append(token.content)
        return re.sub(" +", " ", "".join(pieces)).strip(" ")

    def page(self, text: str, file: str) -> Page:
        text = _WIKI_LINK.sub(r"\1", text)
        if front := _FRONT_MATTER.match(text):
            text = "\n" * front[0].count("\n") + text[front.end() :]
        lines, tables, title = [""] * (text.count("\n") + 1), list[Sheet](), ""
        source, inside, mark = text.split("\n"), "", ""
        for token in self.parser.parse(text):
            if token.type == "table_open":
                tables.append(Sheet([], title))
            elif token.type == "tr_open" and token.map:
                place = Place(file, token.map[0] + 1)
                if "|" in source[token.map[0]]:  # or it is a caption, or Obsidian's name for the block
                    tables[-1].lines.append(Line(place, []))
                else:
                    tables[-1].lines.append(Line(place, ["# "]))
            elif token.type == "list_item_open":
                mark = f"{token.info}{token.markup} "
            elif token.type == "inline" and inside in ("th_open", "td_open"):
                tables[-1].lines[-1].cells.append(self.plain(token.content))
            elif token.type == "inline" and token.map:
                words = [self.plain(line) for line in token.content.split("\n")]
                if inside == "heading_open":
                    title, mark = " ".join(words), "# "
                elif not mark:
                    title = f"{title} {words[-1]}"[-200:]
                words = [" ".join(words)] if mark else words
                for number, line in enumerate(words, token.map[0]):
                    lines[number], mark = "" if re.fullmatch(r"\^[\w-]+", line) else mark + line, ""
            inside = token.type
        return Page(tables, "\n".join(lines))


def web_page(text: str, file: str) -> Page:
    reader = _WebPage(file)
    reader.feed(text)
    reader.close()
    reader.end_the_text()
    return Page([table for table in reader.tables if table.lines], "\n".join(reader.lines))


def without_tags(html: str) -> str:
    return " ".join(line.lstrip("#- ") for line in web_page(html, "").text.split("\n") if line)


class _WebPage(HTMLParser):
    BLOCKS = ("p", "div", "br", "li", "ol", "ul", "h1", "h2", "h3", "h4", "h5", "h6", "table", "caption", "tr")
    UNREAD = ("script", "style", "title", "nav", "footer")

    def __init__(self, file: str) -> None:
        super().__init__()
        self.file, self.tables, self.lines = file, list[Sheet](), list[str]()
        self.words: list[str] = []
        self.title = self.mark = self.unread = ""
        self.count: int | None = None  # of the items in a numbered list
        self.in_a_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.unread = self.unread or (tag if tag in self.UNREAD else "")
        if self.unread:
            return
        self._boundary(tag)
        if tag == "table":
            self.tables.append(Sheet([], self.title))
        elif tag == "tr" and self.tables:
            self.tables[-1].lines.append(Line(Place(self.file, self.getpos()[0]), []))
        elif tag in ("td", "th"):
            self.in_a_cell = bool(self.tables and self.tables[-1].lines)
        elif tag in ("ol", "ul"):
            self.count = 0 if tag == "ol" else None
        elif tag == "li" and not self.in_a_cell:
            self.count = None if self.count is None else self.count + 1
            self.mark = f"{self.count}. " if self.count else "- "
        elif re.fullmatch(r"h\d|caption", tag) and not self.in_a_cell:
            self.mark = "# "

    def handle_endtag(self, tag: str) -> None:
        self.unread = "" if tag == self.unread else self.unread
        self._boundary(tag)

    def handle_data(self, data: str) -> None:
        if not self.unread:
            self.words.append(data)

    def _boundary(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table") or (tag in self.BLOCKS and not self.in_a_cell):
            self.end_the_text()
        elif tag in self.BLOCKS:
            self.words.append(" ")

    def end_the_text(self) -> None:
        words, self.words = " ".join("".join(self.words).split()), []
        if self.in_a_cell:
            self.tables[-1].lines[-1].cells.append(words)
        elif words:
            self.title = words if self.mark == "# " else self.title
            self.lines += [""] * (self.getpos()[0] - 1 - len(self.lines))
            self.lines.append(self.mark + words)
            self.mark = ""
        self.in_a_cell = False
