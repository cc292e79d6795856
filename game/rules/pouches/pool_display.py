"""Shows a scored throw of Damage Dice against Hit Dice, and explains it."""

from collections.abc import Sequence

from game.model.dice import Die, Modifier, modifiers, summed
from game.model.words import joined
from game.rules.pouches.dice_pools import PoolScore, PoolTerms


def shown_damage_dice(faces: Sequence[int], score: PoolScore, terms: PoolTerms) -> tuple[Die, ...]:
    """Marks each Damage Die that wounds, and notes what hunger and armour did to it."""
    # As in the published example, armour that nothing else needs comes off the first die that it turns.
    spare_armor = 0 if score.damage else terms.armor - sum(score.armor_spent)
    shown = []
    for face, value, armor in zip(faces, score.values, score.armor_spent, strict=True):
        if armor:
            armor = min(value, armor + spare_armor)
            spare_armor = 0
        hunger = terms.attacker_hunger if value < face else 0
        changes = modifiers((-hunger, "hunger"), (-armor, "AV"))
        wounds = value - armor > score.to_beat
        shown.append(Die(face, mark="counts" if wounds else "spent", note=_note(face, changes)))
    return tuple(shown)


def shown_hit_dice(faces: Sequence[int], terms: PoolTerms) -> tuple[Die, ...]:
    """Marks the lowest Hit Die as the one to beat, and notes what hunger did to it."""
    lowest = min(faces)
    note = _note(lowest, modifiers((-terms.defender_hunger, "hunger")))
    shown = [Die(face, mark="spent") for face in faces]
    shown[faces.index(lowest)] = Die(lowest, mark="to beat", note=note)
    return tuple(shown)


def _note(face: int, changes: tuple[Modifier, ...]) -> str:
    if not changes:
        return ""
    value = face + summed(changes)
    if value < 0:
        return f"{changes[0]}, to 0"
    listed = " ".join(map(str, changes))
    return f"{listed} = {value}"


def explanation(score: PoolScore, armor: int) -> str:
    """Says why the throw dealt what it did."""
    if not score.values:
        return "The stance leaves no die to attack with."
    turned = [f"the {value}" for value, spent in zip(score.values, score.armor_spent, strict=True) if spent]
    if not score.damage and not turned:
        return f"No die is above {score.to_beat}, the lowest Hit Die."
    rule = f"Each die above {score.to_beat}, the lowest Hit Die, is a wound."
    if turned:
        return f"{rule} Armour turned {joined(turned)} aside."
    if armor:
        return f"{rule} {armor} AV was too little."
    return rule
