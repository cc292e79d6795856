"""A wind-up is a big attack, which a monster shows for a round or more before it lands."""

from typing import Literal, TypeAlias

from msgspec import field

from game.model.entry import Colour, Count, Entry, Positive
from game.model.ruleset import Numbers

WindUpShape: TypeAlias = Literal["single", "shot", "charge", "line", "arc", "ring", "patch", "cross", "ally", "self"]

STOPS_AT_FIRST = "shot", "charge"
"""These go along a line, and hit only the first creature on it."""


class WindUpKind(Entry, frozen=True, kw_only=True):
    shape: WindUpShape
    range: Positive = 1
    radius: Count = 0
    follows: bool = False
    """It lands wherever its hero has got to. Otherwise it lands on the ground that it marked."""
    rounds: Positive = 1
    rest: Count = 1
    """The monster takes this many plain goes before it winds up again."""
    fragile: bool = False
    """A wound breaks it."""
    steadfast: bool = False
    """No move can shift or hinder its monster until that is wounded."""
    numbers: Numbers = field(default_factory=dict)
    """With numbers it is a blow of the monster's own weapon, and these are added to it."""
    condition: str = ""
    """Whoever its blow wounds gets this. If it is no blow, so does whoever it catches."""
    casts: bool = False
    """It lets the monster's `spell` go at whoever it catches."""
    resistible: bool = False
    """A hero may resist its spell, and a ward absorbs it."""
    leaves: str = ""
    """It covers its ground with this surface."""
    fiery: bool = False
    """It lights any oil on its ground."""
    text: str = ""
    """This says what it does, where its numbers cannot."""
    icon: str = "smash"
    missile: str = ""
    colour: Colour = (235, 90, 70)

    @property
    def marks_ground(self) -> bool:
        return not self.follows and self.shape not in ("ally", "self")

    @property
    def can_be_guarded(self) -> bool:
        """Says whether a shield can take it in a neighbour's place."""
        return bool(self.numbers) and self.shape in ("single", *STOPS_AT_FIRST)

    def answers(self, *, can_be_moved: bool = True, can_be_outrun: bool = True, is_wounded: bool = False) -> list[str]:
        """Lists, for the player, the ways to be rid of it. A kill is listed only where little else will do."""
        answers = []
        if self.marks_ground:
            answers.append("leave the marked ground")
        if self.fragile:
            answers.append("wound it")
        if can_be_moved:
            needs_a_wound = self.steadfast and not is_wounded
            answers.append("push or pull it once it is wounded" if needs_a_wound else "push or pull it")
        if self.shape in STOPS_AT_FIRST:
            answers.append("block the line")
        if self.follows and self.shape != "ally" and can_be_outrun:
            answers.append("get out of its reach" if self.range <= 2 else "get out of its sight")
        if self.follows and self.shape in ("patch", "cross", "line", "arc"):
            answers.append("spread out")
        if self.can_be_guarded:
            answers.append("guard its target")
        if self.shape == "ally":
            answers.append("slay the one that it helps")
        if len(answers) < 2:
            answers.append("slay it in time")
        return answers
