"""Small pieces of English."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    return head + ("es" if head.endswith(("ch", "s")) else "s") + of + rest


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def indefinite(noun: str) -> str:
    if noun[0].isdigit() or noun.endswith(("armour", "mail", "stairs")):
        return noun
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def joined(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def tally(nouns: Iterable[str]) -> str:
    """As in "a dagger and 3 torches"."""
    return joined([indefinite(noun) if n == 1 else counted(n, noun) for noun, n in Counter(nouns).items()])


def percent(chance: Fraction) -> str:
    """Never rounds a possibility to 0%, or a doubt to 100%."""
    whole = round(chance * 100)
    if whole == 0 < chance:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"
