"""Initiative, the one action a round, and Damage Dice against Hit Dice."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.model.dice import D6, Dice, Die, Handful, Modifier, Roll, modifiers, roll_d6, summed
from game.model.geometry import FEET_PER_TILE
from game.model.ruleset import Allowance, Fighter, Harm, Initiative, Odds, Outcome, Weapon
from game.model.words import capital, counted, joined
from game.rules.odds import lowest_of, pools

MOVE_FEET = 60
UNARMED_DICE = 1


class Terms(NamedTuple):
    """All that decides an attack, apart from the faces."""

    damage_dice: int
    hit_dice: int
    armor: int
    attacker_hunger: int = 0
    defender_hunger: int = 0


class Score(NamedTuple):
    to_beat: int
    values: list[int]
    """Each attack die after hunger, before armour."""
    armor_spent: list[int]
    damage: int


def score(faces: Sequence[int], lowest_hit_die: int, terms: Terms) -> Score:
    to_beat = max(0, lowest_hit_die - terms.defender_hunger)
    values = list(faces)
    if values:
        highest = values.index(max(values))
        values[highest] = max(0, values[highest] - terms.attacker_hunger)
    spent, armor, winners = [0] * len(values), terms.armor, 0
    # Armour stops the most damage by turning the narrowest wins first.
    for margin, index in sorted((value - to_beat, i) for i, value in enumerate(values) if value > to_beat):
        if margin <= armor:
            armor -= margin
            spent[index] = margin
        else:
            winners += 1
    return Score(to_beat, values, spent, min(winners, terms.hit_dice))


def damage_dice(attacker: Fighter, weapon: Weapon) -> int:
    """No curse takes a creature's last die; only a Defensive Stance does."""
    dice = weapon.numbers.get("damage_dice", UNARMED_DICE) + attacker.total("extra_dice")
    return max(1, dice) - attacker.defending


def armor_value(defender: Fighter) -> int:
    return max(0, defender.total("armor")) + defender.defending


def can_strike(attacker: Fighter, weapon: Weapon) -> bool:
    return damage_dice(attacker.wielding(weapon), weapon) > 0


def _terms(attacker: Fighter, weapon: Weapon, defender: Fighter) -> Terms:
    hit_dice = defender.total("hit_dice") - defender.wounds
    attacker = attacker.wielding(weapon, defender)
    dice = damage_dice(attacker, weapon) + defender.total("exposed")
    armor = 0 if attacker.total("piercing") else armor_value(defender)
    return Terms(dice, hit_dice, armor, attacker.hunger, defender.hunger)


def _harm_terms(harm: Harm, victim: Fighter) -> Terms:
    armor = 0 if harm.piercing else armor_value(victim)
    return Terms(harm.power, victim.total("hit_dice") - victim.wounds, armor, harm.hunger, victim.hunger)


def attack(dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
    extras = (*attacker.wielding(weapon, defender).sources("extra_dice"), *defender.sources("exposed"))
    why = " ".join(f"{extra.amount:+d} DD: {extra.reason}." for extra in extras)
    return _throw(dice, f"{attacker.name}’s {weapon.name}", _terms(attacker, weapon, defender), defender, "attack", why)


def harm(dice: Dice, source: str, harm: Harm, victim: Fighter) -> Outcome:
    return _throw(dice, source, _harm_terms(harm, victim), victim, "harm")


def harm_odds(harm: Harm, victim: Fighter) -> Odds:
    return _odds(_harm_terms(harm, victim))


def describe_harm(harm: Harm) -> str:
    return f"{harm.power} DD" + " (ignoring AV)" * harm.piercing


def _throw(dice: Dice, label: str, terms: Terms, defender: Fighter, topic: str, why: str = "") -> Outcome:
    faces, hit_dice = roll_d6(dice, terms.damage_dice), roll_d6(dice, terms.hit_dice)
    result = score(faces, min(hit_dice), terms)
    shown = [Die(face, mark="spent") for face in hit_dice]
    starved = _note(min(hit_dice), modifiers((-terms.defender_hunger, "hunger")))
    shown[hit_dice.index(min(hit_dice))] = Die(min(hit_dice), mark="to beat", note=starved)
    handfuls = (
        Handful(capital(label), _attack_dice(faces, result, terms)),
        Handful(capital(f"{defender.name}’s Hit Dice"), tuple(shown), "blood"),
    )
    verdict = counted(result.damage, "wound") if result.damage else "No wound"
    spare = " It had no more to lose." * (sum(die.mark == "counts" for die in handfuls[0].dice) > result.damage)
    pierced = " AV is ignored." * (terms.armor < armor_value(defender))
    return Outcome(
        result.damage, Roll(handfuls, verdict, f"{_explain(result, terms.armor)}{pierced}{spare} {why}".strip(), topic)
    )


def _note(face: int, changes: tuple[Modifier, ...]) -> str:
    if face + summed(changes) < 0:
        return f"{changes[0]}, to 0"
    return f"{' '.join(map(str, changes))} = {face + summed(changes)}" if changes else ""


def _attack_dice(faces: Sequence[int], result: Score, terms: Terms) -> tuple[Die, ...]:
    shown, spare = [], (terms.armor - sum(result.armor_spent)) * (not result.damage)
    for face, value, spent in zip(faces, result.values, result.armor_spent, strict=True):
        if spent:  # As in the published example, armour that nothing else needs comes off too.
            spent, spare = min(value, spent + spare), 0
        changes = modifiers((-terms.attacker_hunger * (value < face), "hunger"), (-spent, "AV"))
        shown.append(Die(face, mark="counts" if value - spent > result.to_beat else "spent", note=_note(face, changes)))
    return tuple(shown)


def _explain(result: Score, armor: int) -> str:
    turned = [f"the {value}" for value, spent in zip(result.values, result.armor_spent, strict=True) if spent]
    if not result.damage and not turned:
        return (
            f"No die is above {result.to_beat}, the lowest Hit Die."
            if result.values
            else "The stance leaves no die to attack with."
        )
    rule = f"Each die above {result.to_beat}, the lowest Hit Die, is a wound."
    if turned:
        return f"{rule} Armour turned {joined(turned)} aside."
    return f"{rule} {armor} AV was too little." if armor else rule


def attack_odds(attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
    return _odds(_terms(attacker, weapon, defender))


@cache
def _odds(terms: Terms) -> Odds:
    ways: Counter[int] = Counter()
    for lowest, chance in lowest_of(terms.hit_dice).items():
        for winners, throws in _winners(terms._replace(hit_dice=terms.damage_dice), lowest).items():
            ways[min(winners, terms.hit_dice)] += chance * throws
    return {damage: Fraction(ways[damage], ways.total()) for damage in sorted(ways)}


@cache
def _winners(terms: Terms, lowest: int) -> Counter[int]:
    """Faces that surely lose count as one, as do those that surely win, which spares most of the scoring."""
    to_beat = score((), lowest, terms).to_beat
    sure = to_beat + terms.armor + terms.attacker_hunger + 1
    found: Counter[int] = Counter()
    for faces, throws in pools(terms.damage_dice, [min(sure, max(to_beat, face)) for face in D6]):
        found[score(faces, lowest, terms).damage] += throws
    return found


def initiative(dice: Dice, heroes: Sequence[Fighter]) -> Initiative:
    hunger = min(hero.hunger for hero in heroes)
    throws = [(dice.choice(D6), dice.choice(D6))]
    while throws[-1][0] - hunger == throws[-1][1]:
        throws.append((dice.choice(D6), dice.choice(D6)))
    ours, theirs = throws[-1][0] - hunger, throws[-1][1]
    first = ours > theirs

    def side(index: int, won: bool) -> tuple[Die, ...]:
        tied = (Die(throw[index], mark="spent") for throw in throws[:-1])
        return (*tied, Die(throws[-1][index], mark="counts" if won else "plain"))

    starved = modifiers((-hunger, "hunger"))
    handfuls = (
        Handful("Your initiative", side(0, first), modifiers=starved, total=ours if hunger else None),
        Handful("Their initiative", side(1, not first), "blood"),
    )
    sentence = "The higher side goes first in every round." + " Ties were rolled again." * (len(throws) > 1)
    summary = f"{'you' if first else 'they'} won initiative, {max(ours, theirs)} to {min(ours, theirs)}"
    return Initiative(first, summary, Roll(handfuls, "You first" if first else "They first", sentence, "initiative"))


def allowance(fighter: Fighter) -> Allowance:
    return Allowance(MOVE_FEET // FEET_PER_TILE, moving_is_the_action=not fighter.total("haste"))


def summary(fighter: Fighter, weapon: Weapon) -> str:
    return f"{damage_dice(fighter.wielding(weapon), weapon)} DD · {armor_value(fighter)} AV"
