"""Holds the tables on which wanderers roll a d6 for what they want."""

from typing import NamedTuple

from game.model.catalogue import MonsterKind
from game.model.components.encounters import Want


class WantKind(NamedTuple):
    verdict: str
    """This completes "They", as the result of the die."""
    greeting: str
    """This says what the party sees as it meets them."""
    insists: bool
    """They attack a party that refuses them. Otherwise they leave."""


WANTS: dict[Want, WantKind] = {
    "fight": WantKind("hunt you", "", insists=True),
    "toll": WantKind("want a toll", "They bar the way, with a hand held out for coin.", insists=True),
    "swap": WantKind("want to swap", "They hold up a potion, and point at your packs.", insists=False),
    "news": WantKind("sell news", "They know this floor, and will tell you one thing for a price.", insists=False),
    "food": WantKind("want food", "They are starving, and have smelt your packs.", insists=True),
    "flee": WantKind("take fright", "They freeze at the sight of you, ready to bolt.", insists=False),
    "pass": WantKind("pass by", "They trudge blindly on, and you are in their way.", insists=True),
}

TALKERS: tuple[Want, ...] = "fight", "fight", "toll", "swap", "news", "flee"
BEASTS: tuple[Want, ...] = "fight", "fight", "fight", "food", "food", "flee"
MINDLESS: tuple[Want, ...] = "fight", "fight", "fight", "pass", "pass", "pass"
_MINDLESS_TAGS = frozenset({"undead", "construct", "fungus"})


def table_for(kind: MonsterKind) -> tuple[Want, ...]:
    """Returns the want for each face of the die, for a group that this kind of monster leads."""
    if kind.language:
        return TALKERS
    return BEASTS if _MINDLESS_TAGS.isdisjoint(kind.tags) else MINDLESS


def describe(table: tuple[Want, ...]) -> str:
    """Puts a table into words, as in "1-3 hunt you, 4-6 pass by"."""
    phrases = []
    for want in dict.fromkeys(table):
        faces = [face for face, other in enumerate(table, 1) if other == want]
        span = f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0])
        phrases.append(f"{span} {WANTS[want].verdict}")
    return ", ".join(phrases)
