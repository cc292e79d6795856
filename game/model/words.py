"""Small pieces of English."""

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


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    if head.lower().endswith(_UNCOUNTED):
        return noun
    return head + ("es" if head.endswith(("ch", "s", "hero")) else "s") + of + rest


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def indefinite(noun: str) -> str:
    if noun.endswith(" gp") or noun.partition(" of ")[0].lower().endswith(_UNCOUNTED):
        return noun
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def joined(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def tally(nouns: Iterable[str]) -> str:
    """As in "a dagger and 3 torches"."""
    return joined([indefinite(noun) if n == 1 else counted(n, noun) for noun, n in Counter(nouns).items()])


def percent(chance: Fraction) -> str:
    """Never rounds a possibility to 0%, or a doubt to 100%."""
    whole = int(chance * 100 + Fraction(1, 2))
    if whole == 0 < chance:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def a_chance(chance: Fraction) -> str:
    """As in "an 11% chance"."""
    figure = percent(chance)
    return f"{'an' if figure.startswith(('8', '11%', '18%')) else 'a'} {figure} chance"


def titled(name: str) -> str:
    return " ".join(word if word in ("of", "the") else capital(word) for word in name.split())


def sentence(clause: str) -> str:
    return f"{capital(clause)}." if clause else ""


def said(*candidates: object) -> list[str]:
    """Those that are words: each is written `condition and "words"`."""
    return [words for words in candidates if isinstance(words, str) and words]


def first_said(*candidates: object) -> str:
    return next(iter(said(*candidates)), "")


def plain(text: str) -> str:
    """Without the control characters that neither a font nor XML can take."""
    return _UNPRINTABLE.sub("", "\n".join(text.replace("\t", " ").splitlines())).strip()


def undrawable(text: str) -> str:
    """Gives, once each, the characters that no font of the game has. Spaces and invisible marks are not among them."""
    return "".join(dict.fromkeys(character for character in visible(text) if character not in DRAWABLE))


def abridged(message: str) -> str:
    """Without its middle, where it quotes a huge value. The file comes first in a message, and the cause last."""
    return message if len(message) <= 800 else f"{message[:500]}…{message[-200:]}"


def did_you_mean(typed: str, known: Iterable[str], likeness: float = 0.6) -> str:
    return "".join(f" Did you mean {close!r}?" for close in get_close_matches(typed[:80], list(known), 1, likeness))
