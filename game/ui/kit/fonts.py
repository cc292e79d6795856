"""Measures and draws one line of any text. Nothing else hands text to a pygame font, which some text makes raise."""

import unicodedata
from functools import cached_property, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

import pygame
from pygame.typing import ColorLike

from game.model import letters

Face: TypeAlias = Literal["text", "bold", "title"]


class FontFile(NamedTuple):
    """Says where a font is installed, and which characters it has."""

    package: str
    name: str
    characters: frozenset[str]

    def load(self, pixels: int, *, thickened: bool) -> pygame.Font:
        loaded = pygame.Font(str(files(self.package) / "files" / self.name), pixels)
        loaded.bold = thickened
        return loaded


MAIN_FONTS: dict[Face, FontFile] = {
    "text": FontFile("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf", letters.IN_ATKINSON),
    "bold": FontFile("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf", letters.IN_ATKINSON),
    "title": FontFile("fontpkg_cinzel", "Cinzel[wght].ttf", letters.IN_CINZEL),
}
FALLBACK_FONT = FontFile("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf", letters.IN_NOTO_SANS)
FALLBACK_SCALE = 0.92
"""At this share of the size, the fallback's letters are as tall as the main fonts'."""
REPLACEMENT = "\ufffd"
"""This stands for a character that no font has."""
WIDEST_LINE = 40_000
"""A line is cut where this many pixels of square letters would end. Even the narrowest letters fill a screen first."""


class Run(NamedTuple):
    """This is a stretch of a line that one font draws."""

    font: pygame.Font
    text: str


class Typeface:
    """Works like a `pygame.Font`, but takes any text, and sets in Noto Sans the words that its main font cannot."""

    def __init__(self, face: Face, pixels: int) -> None:
        self._face = face
        self._pixels = max(1, pixels)
        self._main = MAIN_FONTS[face].load(self._pixels, thickened=face == "title")
        self._in_main = MAIN_FONTS[face].characters

    def get_linesize(self) -> int:
        return self._main.get_linesize()

    def size(self, text: str) -> tuple[int, int]:
        width = sum(run.font.size(run.text)[0] for run in self._runs(text))
        return width, self._main.get_height()

    def render(self, text: str, antialias: bool, ink: ColorLike) -> pygame.Surface:
        # pygame refuses to draw text that has no width.
        runs = [run for run in self._runs(text) if run.font.size(run.text)[0]]
        if len(runs) == 1 and runs[0].font is self._main:
            return self._main.render(runs[0].text, antialias, ink)
        line = pygame.Surface(self.size(text), pygame.SRCALPHA)
        left = 0
        for run in runs:
            image = run.font.render(run.text, antialias, ink)
            line.blit(image, (left, self._main.get_ascent() - run.font.get_ascent()))
            left += image.width
        return line

    @cached_property
    def _fallback(self) -> pygame.Font:
        return FALLBACK_FONT.load(round(self._pixels * FALLBACK_SCALE), thickened=self._face != "text")

    def _runs(self, text: str) -> list[Run]:
        text = letters.visible(text[: WIDEST_LINE // self._pixels])
        if self._in_main.issuperset(text):
            return [Run(self._main, text)]
        pieces = []
        for _, word in groupby(text, _is_in_a_word):
            pieces += self._pieces("".join(word))
        runs = []
        for shared_font, neighbours in groupby(pieces, lambda piece: piece.font):
            runs.append(Run(shared_font, "".join(piece.text for piece in neighbours)))
        return runs

    def _pieces(self, word: str) -> list[Run]:
        """Gives each character a font. A word keeps to one where it can, since a mix looks like a misprint."""
        needs_fallback = any(each not in self._in_main and each in FALLBACK_FONT.characters for each in word)
        prefers_fallback = needs_fallback and _is_in_a_word(word[0])
        pieces = []
        for character in word:
            in_main = character in self._in_main
            if character in FALLBACK_FONT.characters and (prefers_fallback or not in_main):
                pieces.append(Run(self._fallback, character))
            elif in_main:
                pieces.append(Run(self._main, character))
            else:
                pieces.append(Run(self._fallback, REPLACEMENT))
        return pieces


def _is_in_a_word(character: str) -> bool:
    """Says whether it is a letter, or a mark on one."""
    return unicodedata.category(character)[0] in "LM"


@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> Typeface:
    """Returns the typeface of a height in pixels."""
    return Typeface(face, pixels)
