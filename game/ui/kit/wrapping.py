"""Breaks text into lines."""

from bisect import bisect_right
from functools import lru_cache

from game.ui.kit.fonts import Typeface

LONGEST_WORD = 24
"""A longer one, such as a path, may be cut between lines."""
NARROWEST_LETTER_PIXELS = 2


@lru_cache(maxsize=256)
def line_spans(text: str, typeface: Typeface, pixels: int) -> list[tuple[int, int]]:
    """Returns where each line starts and ends. Every character is in one, so that a caret can be anywhere."""
    look_ahead = _most_characters(pixels) + 1
    spans = []
    start = 0
    while start <= len(text):
        end = start + _first_line_length(text[start : start + look_ahead], typeface, pixels)
        spans.append((start, min(end, len(text))))
        start = end
    return spans


def wrapped(text: str, typeface: Typeface, pixels: int) -> list[str]:
    """Returns the lines that a text makes in a width of so many pixels."""
    return [text[start:end].strip() for start, end in line_spans(text, typeface, pixels)]


def _most_characters(pixels: int) -> int:
    """Returns a length that no line of this width can pass."""
    return max(pixels // NARROWEST_LETTER_PIXELS, LONGEST_WORD)


@lru_cache(maxsize=2048)
def _first_line_length(ahead: str, typeface: Typeface, pixels: int) -> int:
    """Counts the space or line end after the line as part of it. The text's own end counts as one too."""
    line = ahead.partition("\n")[0]
    if len(line) <= _most_characters(pixels) and typeface.size(line.rstrip())[0] <= pixels:
        return len(line) + 1
    fits = bisect_right(range(1, len(line)), pixels, key=lambda length: typeface.size(line[:length])[0])
    last_space = line.rfind(" ", 0, fits + 1)
    if last_space >= 0:
        return last_space + 1
    # Not even the first word fits. It sticks out, unless it is long enough to be cut.
    end_of_word = f"{line} ".find(" ", 0, LONGEST_WORD)
    if end_of_word >= 0:
        return end_of_word + 1
    return max(1, fits)
