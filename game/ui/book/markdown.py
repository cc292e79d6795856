"""Turns a page of the manual into blocks of styled words."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from game.ui.kit import palette
from game.ui.kit.painter import Face
from game.ui.kit.palette import Ink

BlockKind: TypeAlias = Literal["h1", "h2", "h3", "paragraph", "item", "table"]
RULING_MARK = "Ruling"
"""The manual marks each ruling with bold words that begin with this, and the book gives them their own ink."""


class TextSpan(NamedTuple):
    """Holds words that are all in one style."""

    text: str
    ink: Ink = palette.TEXT
    face: Face = "text"


class Block(NamedTuple):
    """Holds a heading, a paragraph, an item of a list, or a table."""

    kind: BlockKind
    rows: list[list[list[TextSpan]]]
    """Each row is a list of cells. All but a table have one row of one cell."""

    @property
    def is_heading(self) -> bool:
        """Says whether it is a heading, of any rank."""
        return self.kind in ("h1", "h2", "h3")

    @property
    def title(self) -> str:
        """Gives the plain words of a heading."""
        return "".join(span.text for span in self.rows[0][0])


def blocks_of(page: str) -> list[Block]:
    """Reads a page of Markdown."""
    from markdown_it import MarkdownIt  # It is slow to import, and seldom wanted.

    blocks: list[Block] = []
    kind: BlockKind = "paragraph"
    for token in MarkdownIt("commonmark").enable("table").parse(page):
        match token.type:
            case "heading_open":
                kind = cast(BlockKind, token.tag)
            case "list_item_open":
                kind = "item"
            case "table_open":
                kind = "table"
                blocks.append(Block(kind, []))
            case "tr_open":
                blocks[-1].rows.append([])
            case "inline":
                cell = _spans(token.children or ())
                if kind == "table":
                    blocks[-1].rows[-1].append(cell)
                else:
                    blocks.append(Block(kind, [[cell]]))
            case "heading_close" | "list_item_close" | "table_close":
                kind = "paragraph"
    return blocks


def _spans(tokens: Iterable[Any]) -> list[TextSpan]:
    spans = []
    is_bold = False
    for token in tokens:
        match token.type:
            case "strong_open":
                is_bold = True
            case "strong_close":
                is_bold = False
            case "code_inline":
                spans.append(TextSpan(token.content, palette.GOLD, "bold"))
            case "text":
                spans.append(_styled(token.content, is_bold=is_bold))
            case "softbreak":
                spans.append(_styled(" ", is_bold=is_bold))
    return spans


def _styled(text: str, *, is_bold: bool) -> TextSpan:
    if not is_bold:
        return TextSpan(text)
    return TextSpan(text, palette.SKY if text.startswith(RULING_MARK) else palette.TEXT, "bold")
