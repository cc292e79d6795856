"""Rolling a hero, and what their scores give them."""

from game.model.dice import Dice, Die, Handful, Roll, roll_d6
from game.model.ruleset import Fighter, Numbers, Outcome, RolledHero

STATS = ("Dexterity", "Strength", "Spellcasting", "Constitution")


def roll_hero(dice: Dice) -> RolledHero:
    scores = {"hit_dice": 3, "armor": 1}
    handfuls = []
    for stat in STATS:
        faces = roll_d6(dice, 3)
        dropped = faces.index(min(faces))
        scores[stat] = sum(faces) - faces[dropped]
        shown = tuple(Die(face, mark="spent" if i == dropped else "plain") for i, face in enumerate(faces))
        handfuls.append(Handful(stat, shown, total=scores[stat]))
    return RolledHero(
        scores,
        Roll(
            tuple(handfuls),
            "",
            "3d6, less the lowest. Dexterity: traps. Strength: doors. Spellcasting: scrolls. Constitution: slots.",
            "hero",
        ),
    )


def is_sound(scores: Numbers) -> bool:
    return scores["Constitution"] >= 7 and sum(scores[stat] for stat in STATS) >= 34


def max_health(fighter: Fighter) -> int:
    return fighter.total("hit_dice")


def slots(fighter: Fighter) -> int:
    return fighter.total("Constitution")


def heal(dice: Dice, patient: Fighter, power: int) -> Outcome:
    return Outcome(min(patient.wounds, power), None)


def describe_healing(power: int) -> str:
    return f"{power} HD"


def recover(dice: Dice, hero: Fighter, fresh_wounds: int) -> Outcome:
    """Hit Dice never come back by themselves."""
    return Outcome(0, None)


def night(dice: Dice, hero: Fighter) -> Outcome:
    return Outcome(hero.wounds, None)
