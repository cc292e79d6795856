"""How keys are spelled, and how a slip for one of ours is told from a word of the user's own."""

from collections.abc import Collection
from difflib import SequenceMatcher
from typing import get_args

from game.dungeon.files.stamps import GROUNDS
from game.formats.levels import tidy
from game.model.level import Fastening

SORTS_WITH_KINDS = "stairs", "monster", "trap", "prop", "chest", "item"
"""The first words that make a key only with a second."""
DOOR_KINDS = "secret", *get_args(Fastening)
FIRST_WORDS = *GROUNDS, *SORTS_WITH_KINDS, "door", "note", "gold", "loot", "room"
_LONGEST_KEY = 200
_ALIKE = 0.8
_ALIKE_WITH_A_KNOWN_KIND = 0.7


def spelled(key: str) -> str:
    """Spells a key as the game does: " Monster  Bone-Warlock" becomes "monster bone_warlock"."""
    key = key[:_LONGEST_KEY]
    if tidy(key) in GROUNDS:
        return tidy(key)
    sort, _, kind = " ".join(key.lower().split()).partition(" ")
    return f"{sort} {tidy(kind)}".strip()


def looks_like_a_key(key: str) -> bool:
    """Says whether a spelled key has the form of one of ours, whether or not its kind exists."""
    return key in FIRST_WORDS or key.partition(" ")[0] in (*SORTS_WITH_KINDS, "door")


def slip_for(key: str, name: str, known: Collection[str]) -> str:
    """Gives the key or first word that an unknown key was probably meant to be, or "" if it is the user's own.

    `name` is the name of the object, which may hold the kind.
    """
    if (parted := tidy(key).replace("_", " ", 1)) in known:
        return parted
    sort, _, kind = key.partition(" ")
    for word in FIRST_WORDS:
        # A ground has no kinds, so "walls" is a slip and "walls sketch" is not.
        typed = tidy(key) if word in GROUNDS else sort
        needed = _ALIKE_WITH_A_KNOWN_KIND if f"{word} {kind or tidy(name)}" in known else _ALIKE
        if typed != word and (_is_alike(typed, word, needed) or _has_two_letters_swapped(typed, word)):
            return word
    return ""


def _is_alike(typed: str, word: str, needed: float) -> bool:
    matcher = SequenceMatcher(None, typed, word)
    return matcher.real_quick_ratio() >= needed and matcher.ratio() >= needed


def _has_two_letters_swapped(typed: str, word: str) -> bool:
    return any(typed == word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
