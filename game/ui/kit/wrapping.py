"""Breaks text into lines."""

from bisect import bisect_right
from functools import lru_cache

from game.ui.kit.fonts import Typeface

LONGEST_WORD = 24
"""A longer one, such as a path, may be cut between lines."""
NARROWEST_LETTER = 2


@lru_cache(maxsize=256)
def line_spans(text: str, typeface: Typeface, pixels: int) -> list[tuple[int, int]]:
    """Where each line starts and ends. Every character is in one, so that a caret can be anywhere."""
    spans, start, most = [], 0, max(pixels // NARROWEST_LETTER, LONGEST_WORD) + 1
    while start <= len(text):
        end = start + _first_line(text[start : start + most], typeface, pixels)
        spans.append((start, min(end, len(text))))
        start = end
    return spans


def wrapped(text: str, typeface: Typeface, pixels: int) -> list[str]:
    return [text[start:end].strip() for start, end in line_spans(text, typeface, pixels)]


@lru_cache(maxsize=2048)
def _first_line(ahead: str, typeface: Typeface, pixels: int) -> int:
    """Its length, with the space or line end after it. The text's own end counts as one."""
    line = ahead.partition("\n")[0]
    longest = max(pixels // NARROWEST_LETTER, LONGEST_WORD)
    if len(line) <= longest and typeface.size(line.rstrip())[0] <= pixels:
        return len(line) + 1
    fits = bisect_right(range(1, len(line)), pixels, key=lambda length: typeface.size(line[:length])[0])
    return line.rfind(" ", 0, fits + 1) + 1 or f"{line} ".find(" ", 0, LONGEST_WORD) + 1 or max(1, fits)
