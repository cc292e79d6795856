"""Rolling a hero, what their scores give them, and healing."""

from bisect import bisect_right

from game.model.dice import D6, Dice, Die, Handful, Modifier, Roll, pips, roll_d6, summed
from game.model.ruleset import Fighter, Numbers, Outcome, RolledHero
from game.model.traits import Trait
from game.rules.d18.species import born_with, species_of

STATS = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
FIRST_HIT_POINTS = 6
COIN_DICE = "Coins"


def modifier_for(score: int) -> int:
    return bisect_right((4, 6, 9, 13, 16, 18), score) - 3


def score(fighter: Fighter, stat: str) -> int:
    return born_with(fighter.scores, stat) + fighter.total(stat) - fighter.scores[stat]


def modifier(fighter: Fighter, stat: str) -> int:
    """Monsters have no scores, and so no modifiers from them."""
    return modifier_for(score(fighter, stat)) if stat in fighter.scores else 0


def roll_hero(dice: Dice) -> RolledHero:
    throws = {name: roll_d6(dice, 3) for name in (*STATS, COIN_DICE)}
    scores = {name: sum(faces) for name, faces in throws.items()}
    handfuls = tuple(Handful(name, pips(faces), total=scores[name]) for name, faces in throws.items())
    sentence = "Each score is 3d6. Coins are ten times their dice and CHA’s modifier, and buy armour."
    return RolledHero(scores | {"level": 1, "hit_points": FIRST_HIT_POINTS}, Roll(handfuls, "", sentence, "hero"))


def is_sound(scores: Numbers) -> bool:
    mods = {stat: modifier_for(born_with(scores, stat)) for stat in STATS}
    return min(mods["CON"], mods["STR"], mods["DEX"]) >= 0 and mods["INT"] >= -1 and sum(mods.values()) >= 0


def coins(fighter: Fighter) -> int:
    return 10 * (fighter.scores[COIN_DICE] + modifier(fighter, "CHA"))


def level_gain(fighter: Fighter, face: int) -> int:
    return max(1, face + modifier(fighter, "CON"))


def later_levels(fighter: Fighter) -> list[Modifier]:
    """The dice are kept, not the sums, so that a change of CON reaches every level."""
    names = (f"level {level}" for level in range(2, fighter.scores.get("level", 1) + 1))
    return [Modifier(level_gain(fighter, fighter.scores[name]), name) for name in names if name in fighter.scores]


def max_health(fighter: Fighter) -> int:
    return fighter.total("hit_points") + modifier(fighter, "CON") + summed(later_levels(fighter))


def slots(fighter: Fighter) -> int:
    return score(fighter, "CON")


def traits(fighter: Fighter) -> frozenset[Trait]:
    """With no skills, anyone may try to build a trap."""
    return species_of(fighter.scores).sight | {
        Trait.BUILDS_TRAPS,
        *[Trait.GIVES_AID] * bool(fighter.total("first_aid")),
    }


def requirement(trait: Trait) -> str | None:
    return "a first aid kit in their own pack" if trait is Trait.GIVES_AID else None


def aid_restores(healer: Fighter) -> int:
    return 2


def describe_healing(power: int) -> str:
    return f"{power}d6 HP"


def heal(dice: Dice, patient: Fighter, power: int) -> Outcome:
    faces = roll_d6(dice, power)
    amount = min(patient.wounds, sum(faces))
    handful = Handful(f"Healing for {patient.name}", pips(faces), total=sum(faces))
    return Outcome(amount, Roll((handful,), f"+{amount} HP", "Healing cannot pass full health.", "healing"))


def recover(dice: Dice, hero: Fighter, fresh_wounds: int) -> Outcome:
    if not fresh_wounds:
        return Outcome(0, None)
    face = dice.choice(D6)
    rolled = (face + 1) // 2
    amount = min(fresh_wounds, rolled)
    handful = Handful(f"{hero.name} rests (1d3)", (Die(face, note=f"halved = {rolled}"),))
    sentence = f"After a fight a hero regains 1d3, up to the {fresh_wounds} lost in it."
    return Outcome(amount, Roll((handful,), f"+{amount} HP", sentence, "healing"))


def night(dice: Dice, hero: Fighter) -> Outcome:
    return heal(dice, hero, 1)
