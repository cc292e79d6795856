"""Builds small pieces of English."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from fractions import Fraction

from game.model.letters import DRAWABLE, visible

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_UNCOUNTED = (
    "armor",
    "mail",
    "stairs",
    "town",
    "tools",
    "boots",
    "sandals",
    "greaves",
    "gloves",
    "gauntlets",
    "bracers",
    "cloth",
    "timber",
    "rosemary",
    "excalibur",
)
_LONGEST_MESSAGE = 800
_KEPT_START = 500
_KEPT_END = 200
_LONGEST_COMPARED = 80
"""Only this much of a mistyped word is compared, since a huge one would take long."""


def capital(text: str) -> str:
    """Makes the first letter a capital, and leaves the rest as they are."""
    return text[:1].upper() + text[1:]


def plural(noun: str) -> str:
    """Returns the plural. In "potion of fire" it is the part before "of" that changes."""
    head, of, rest = noun.partition(" of ")
    if _is_uncounted(noun):
        return noun
    ending = "es" if head.endswith(("ch", "s", "hero")) else "s"
    return head + ending + of + rest


def _is_uncounted(noun: str) -> bool:
    head = noun.partition(" of ")[0]
    return head.lower().endswith(_UNCOUNTED)


def counted(count: int, noun: str) -> str:
    """Puts a number before a noun, as in "1 torch" and "3 torches"."""
    return f"{count} {noun if count == 1 else plural(noun)}"


def indefinite(noun: str) -> str:
    """Puts "a" or "an" before a noun that takes one."""
    if noun.endswith(" gp") or _is_uncounted(noun):
        return noun
    article = "an" if noun[0].lower() in "aeiou" else "a"
    return f"{article} {noun}"


def joined(parts: Sequence[str]) -> str:
    """Lists the parts, as in "a, b and c"."""
    if not parts:
        return ""
    earlier = ", ".join(parts[:-1])
    last = parts[-1]
    if earlier and last:
        return f"{earlier} and {last}"
    return earlier or last


def tally(nouns: Iterable[str]) -> str:
    """Counts and lists the nouns, as in "a dagger and 3 torches"."""
    phrases = []
    for noun, count in Counter(nouns).items():
        phrases.append(indefinite(noun) if count == 1 else counted(count, noun))
    return joined(phrases)


def percent(chance: Fraction) -> str:
    """Writes a chance as a whole percentage. It never rounds a possibility to 0%, or a doubt to 100%."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def a_chance(chance: Fraction) -> str:
    """Writes a chance with its article, as in "an 11% chance"."""
    figure = percent(chance)
    article = "an" if figure.startswith(("8", "11%", "18%")) else "a"
    return f"{article} {figure} chance"


def titled(name: str) -> str:
    """Gives each word a capital, apart from "of" and "the"."""
    return " ".join(word if word in ("of", "the") else capital(word) for word in name.split())


def sentence(clause: str) -> str:
    """Gives a clause a capital and a full stop. An empty one stays empty."""
    return f"{capital(clause)}." if clause else ""


def plain(text: str) -> str:
    """Returns the text without the control characters that neither a font nor XML can take."""
    lines = text.replace("\t", " ").splitlines()
    return _UNPRINTABLE.sub("", "\n".join(lines)).strip()


def undrawable(text: str) -> str:
    """Gives, once each, the characters that no font of the game has. Spaces and invisible marks are not among them."""
    missing = [character for character in visible(text) if character not in DRAWABLE]
    return "".join(dict.fromkeys(missing))


def abridged(message: str) -> str:
    """Cuts the middle out of a message that quotes a huge value. The file comes first in one, and the cause last."""
    if len(message) <= _LONGEST_MESSAGE:
        return message
    return f"{message[:_KEPT_START]}…{message[-_KEPT_END:]}"


def did_you_mean(typed: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """Returns a question to add to a message, which suggests the closest known word, or "" if none is close."""
    matches = get_close_matches(typed[:_LONGEST_COMPARED], list(known), n=1, cutoff=likeness)
    if not matches:
        return ""
    return f" Did you mean {matches[0]!r}?"
