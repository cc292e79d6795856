"""Says which characters the game's fonts can draw. A test holds these tables to the font files."""

import unicodedata
from itertools import groupby, islice

MOST_MARKS = 3
"""A letter shows no more accents than this. A taller pile would cover the lines above."""


def _characters(ranges: str) -> frozenset[str]:
    """Reads hexadecimal code points and ranges of them, such as "20-7e a0"."""
    found: set[str] = set()
    for span in ranges.split():
        first, _, last = span.partition("-")
        code_points = range(int(first, 16), int(last or first, 16) + 1)
        found.update(map(chr, code_points))
    return frozenset(found)


_IN_BOTH_MAIN_FONTS = _characters(
    "20-7e a0-107 10a-113 116-11b 11e-123 126-127 12a-12b 12e-12f 131 136-137 13b-13e 141-148 150-155 158-15b "
    "15e-165 16a-16b 16e-173 178-17e 192 218-21b 2c6-2c7 2d8-2dd 300-304 306-308 30a-30c 326-328 394 3a9 3bc 3c0 "
    "2013-2014 2018-201a 201c-201e 2020-2022 2026 2030 2039-203a 2044 2074 20ac 2122 2202 220f 2211-2212 2215 221a "
    "221e 222b 2248 2260 2264-2265 25ca"
)
IN_ATKINSON = _IN_BOTH_MAIN_FONTS | _characters("2113 212e 2219")
IN_CINZEL = _IN_BOTH_MAIN_FONTS | _characters(
    "132-133 139-13a 13f-140 14a-14d 156-157 166-167 174-177 1e80-1e85 1ef2-1ef3 fb01-fb02"
)
# Its Devanagari is left out, since text is not shaped as that script needs.
IN_NOTO_SANS = _characters(
    "20-7e a0-377 37a-37f 384-38a 38c 38e-3a1 3a3-3e1 3f0-52f 1ab0-1ac0 1ac5 1ac7-1ace 1c80-1c88 1d00-1df9 1dfb-1f15 "
    "1f18-1f1d 1f20-1f45 1f48-1f4d 1f50-1f57 1f59 1f5b 1f5d 1f5f-1f7d 1f80-1fb4 1fb6-1fc4 1fc6-1fd3 1fd6-1fdb "
    "1fdd-1fef 1ff2-1ff4 1ff6-1ffe 2010-2027 2030-205e 2070-2071 2074-208e 2090-209c 20a0-20c0 20f0 2100-215f "
    "2183-2184 2189 2212 25cc 2c60-2c7f 2de0-2e5d a640-a69f a700-a7ca a7d0-a7d1 a7d3 a7d5-a7d9 a7f2-a7ff ab30-ab6b "
    "fb00-fb06 fe20-fe2f fffd"
)
DRAWABLE = _IN_BOTH_MAIN_FONTS | IN_NOTO_SANS
"""Every face can draw these."""
_NEED_NO_CHANGE = _characters("20-7e a1-ac ae-2ff 3a3-3ce 400-481 2010-2027")
"""Nearly all text is made of these, and skips the slow way."""
_VARIATION_SELECTORS = _characters("fe00-fe0f e0100-e01ef")


def visible(text: str) -> str:
    """Gives one line as it is shown: accents join their letters, any space is a plain one, and what is unseen goes."""
    if _NEED_NO_CHANGE.issuperset(text):
        return text
    kept: list[str] = []
    shown = "".join(map(_shown_as, text))
    for are_marks, run in groupby(shown, _is_a_mark):
        if are_marks:
            kept.extend(islice(run, MOST_MARKS))
        else:
            kept.extend(run)
    return unicodedata.normalize("NFC", "".join(kept))


def _is_a_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _shown_as(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character) in ("Cc", "Cf") or character in _VARIATION_SELECTORS:
        return ""
    return character
