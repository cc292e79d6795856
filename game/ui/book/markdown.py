"""Turns a page of the manual into blocks of styled words."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from game.ui.kit import palette
from game.ui.kit.painter import Face
from game.ui.kit.palette import Ink


class TextSpan(NamedTuple):
    text: str
    ink: Ink = palette.TEXT
    face: Face = "text"


class Block(NamedTuple):
    kind: Literal["h1", "h2", "h3", "paragraph", "item", "table"]
    rows: list[list[list[TextSpan]]]
    """Of cells. All but a table have one row of one cell."""

    @property
    def title(self) -> str:
        return "".join(run.text for run in self.rows[0][0])


def blocks_of(page: str) -> list[Block]:
    from markdown_it import MarkdownIt  # Slow to import, and seldom wanted.

    blocks: list[Block] = []
    kind: Any = "paragraph"
    for token in MarkdownIt("commonmark").enable("table").parse(page):
        match token.type:
            case "heading_open" | "list_item_open":
                kind = token.tag.replace("li", "item")
            case "table_open":
                blocks.append(Block(kind := "table", []))
            case "tr_open":
                blocks[-1].rows.append([])
            case "inline" if kind == "table":
                blocks[-1].rows[-1].append(list(_runs(token.children or ())))
            case "inline":
                blocks.append(Block(kind, [[list(_runs(token.children or ()))]]))
            case "heading_close" | "list_item_close" | "table_close":
                kind = "paragraph"
    return blocks


def _runs(tokens: Iterable[Any]) -> Iterator[TextSpan]:
    strong = False
    for token in tokens:
        strong = {"strong_open": True, "strong_close": False}.get(token.type, strong)
        if token.type == "code_inline":
            yield TextSpan(token.content, palette.GOLD, "bold")
        elif token.type in ("text", "softbreak"):
            text = token.content or " " * (token.type == "softbreak")
            yield TextSpan(
                text,
                palette.SKY if strong and text.startswith("Ruling") else palette.TEXT,
                "bold" if strong else "text",
            )
