"""Spells keys as the game does, and measures how near a word is to one of ours."""

from collections.abc import Collection
from difflib import SequenceMatcher
from typing import get_args

from game.dungeon.files.stamps import GROUNDS
from game.formats.levels import tidy
from game.model.level import Fastening

SORTS_WITH_KINDS = ("stairs", "monster", "trap", "prop", "chest", "item")
"""These first words make a key only with a second."""
DOOR_KINDS = ("secret", *get_args(Fastening))
FIRST_WORDS = (*GROUNDS, *SORTS_WITH_KINDS, "door", "note", "gold", "loot", "room")
_LONGEST_KEY = 200
_LIKENESS_NEEDED = 0.8
_LIKENESS_NEEDED_WITH_A_KNOWN_KIND = 0.7


def spell_key(typed: str) -> str:
    """Spells a key as the game does: " Monster  Bone-Warlock" becomes "monster bone_warlock"."""
    typed = typed[:_LONGEST_KEY]
    if tidy(typed) in GROUNDS:
        return tidy(typed)
    words = " ".join(typed.lower().split())
    sort, _, kind = words.partition(" ")
    return f"{sort} {tidy(kind)}".strip()


def looks_like_a_key(key: str) -> bool:
    """Says whether a spelled key has the form of one of ours, whether or not its kind exists."""
    if key in FIRST_WORDS:
        return True
    sort = key.partition(" ")[0]
    return sort == "door" or sort in SORTS_WITH_KINDS


def resembled_key(key: str, name: str, known: Collection[str]) -> str:
    """Returns the key or first word of ours that an unknown key resembles, or "" if there is none.

    `name` is the name of the object, which may hold the kind.
    """
    with_a_space = tidy(key).replace("_", " ", 1)
    if with_a_space in known:
        return with_a_space
    sort, _, kind = key.partition(" ")
    if not kind:
        kind = tidy(name)
    for word in FIRST_WORDS:
        # A ground has no kinds, so "walls" resembles one and "walls sketch" does not.
        typed = tidy(key) if word in GROUNDS else sort
        if typed == word:
            continue
        needed = _LIKENESS_NEEDED_WITH_A_KNOWN_KIND if f"{word} {kind}" in known else _LIKENESS_NEEDED
        if _is_alike(typed, word, needed) or _has_two_letters_swapped(typed, word):
            return word
    return ""


def is_one_slip_from(typed: str, word: str) -> bool:
    """Says whether two words differ at most by one letter added, dropped or changed, or by two that are swapped."""
    if abs(len(typed) - len(word)) > 1:
        return False
    for index, (typed_letter, letter) in enumerate(zip(typed, word, strict=False)):
        if typed_letter != letter:
            is_added = typed[index + 1 :] == word[index:]
            is_dropped = typed[index:] == word[index + 1 :]
            is_changed = typed[index + 1 :] == word[index + 1 :]
            return is_added or is_dropped or is_changed or typed == _swap_letters(word, index)
    return True


def _is_alike(typed: str, word: str, needed: float) -> bool:
    matcher = SequenceMatcher(None, typed, word)
    # The first ratio is a cheap upper bound on the second.
    return matcher.real_quick_ratio() >= needed and matcher.ratio() >= needed


def _has_two_letters_swapped(typed: str, word: str) -> bool:
    return any(typed == _swap_letters(word, index) for index in range(len(word) - 1))


def _swap_letters(word: str, index: int) -> str:
    """Swaps the letter at an index with the next."""
    pair = word[index : index + 2]
    return word[:index] + pair[::-1] + word[index + 2 :]
