"""Rolling a hero, what their scores give them, and healing."""

from bisect import bisect_right

from game.model.dice import D6, Dice, Die, Handful, Roll, pips, roll_d6
from game.model.ruleset import Fighter, Numbers, Outcome, RolledHero

STATS = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
FIRST_HIT_POINTS = 6


def modifier_for(score: int) -> int:
    return bisect_right((4, 6, 9, 13, 16, 18), score) - 3


def modifier(fighter: Fighter, stat: str) -> int:
    """Monsters have no scores, and so no modifiers from them."""
    return modifier_for(fighter.total(stat)) if stat in fighter.scores else 0


def roll_hero(dice: Dice) -> RolledHero:
    throws = {name: roll_d6(dice, 3) for name in (*STATS, "Coins")}
    scores = {stat: sum(throws[stat]) for stat in STATS}
    coins = 10 * (sum(throws["Coins"]) + modifier_for(scores["CHA"]))
    totals = scores | {"Coins": coins}
    handfuls = tuple(Handful(name, pips(faces), total=totals[name]) for name, faces in throws.items())
    sentence = (
        "STR helps melee; DEX, missiles and AC; CON, hit points and slots; WIS, searching; CHA, coins for armour."
    )
    return RolledHero(scores | {"level": 1, "hit_points": FIRST_HIT_POINTS}, coins, Roll(handfuls, "", sentence))


def max_health(fighter: Fighter) -> int:
    return fighter.total("hit_points") + modifier(fighter, "CON")


def slots(fighter: Fighter) -> int:
    return fighter.total("CON")


def sheet(fighter: Fighter) -> list[tuple[str, str]]:
    return [(stat, f"{fighter.total(stat)} ({modifier(fighter, stat):+d})") for stat in STATS]


def heal(dice: Dice, patient: Fighter, remedy: Numbers) -> Outcome:
    faces = roll_d6(dice, remedy["healing"])
    amount = min(patient.wounds, sum(faces))
    handful = Handful(f"Healing for {patient.name}", pips(faces), total=sum(faces))
    return Outcome(amount, Roll((handful,), f"+{amount} HP", "Healing cannot pass full health."))


def recover(dice: Dice, hero: Fighter, fresh_wounds: int) -> Outcome:
    if not fresh_wounds:
        return Outcome(0, None)
    face = dice.choice(D6)
    rolled = (face + 1) // 2
    amount = min(fresh_wounds, rolled)
    handful = Handful(f"{hero.name} rests", (Die(face, note=f"halved = {rolled}"),))
    sentence = f"After a fight a hero regains 1d3, up to the {fresh_wounds} lost in it."
    return Outcome(amount, Roll((handful,), f"+{amount} HP", sentence))
