"""A pack has a slot for each point of Constitution, and anyone can use anything."""

from game.model.ruleset import Fighter, Numbers
from game.rules.part import RulePart


class PouchesGear(RulePart):
    """Says what a hero can carry and wear."""

    def slots(self, fighter: Fighter) -> int:
        return fighter.total("Constitution")

    def equip_refusal(self, fighter: Fighter, item: Numbers) -> str | None:
        """Refuses nothing, since there are no classes."""
        return None

    def clashes(self, item: Numbers, other: Numbers) -> bool:
        return "two_handed" in item and "shield" in other
