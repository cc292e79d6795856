"""The numbers that the dice bench lets one turn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.lab.questions import Attempt, Blow, Question, pool_attack, roll_under, table_attack, with_edge
from game.model.dice import summed
from game.model.ruleset import Check, Fighter, Purpose
from game.rules.d18 import checks as saves
from game.rules.d18 import combat as blows
from game.rules.d18 import heroes, stat_blocks
from game.rules.pouches import checks, combat, skills

MOST_DICE, MOST_HIT_DICE, MOST_ARMOR, MOST_HOURS = 12, 20, 12, 3
TASKS = (
    Purpose.DODGE,
    Purpose.FORCE,
    Purpose.READ,
    Purpose.POISON,
    Purpose.MAGIC,
    Purpose.BREW,
    Purpose.AID,
    Purpose.DISARM,
    Purpose.PARLEY,
)


class Knob(NamedTuple):
    label: str
    value: str
    turned: Callable[[int], Question]


def _nudged(fighter: Fighter, stat: str, by: int, least: int, most: int) -> Fighter:
    """Gear stays as it is: the creature's own score takes up the change."""
    if fighter.total(stat) >= most if by > 0 else fighter.total(stat) <= least:
        return fighter
    return replace(fighter, scores={**fighter.scores, stat: fighter.scores.get(stat, 0) + by})


def _score(question: Question, side: str, label: str, value: object, stat: str, least: int, most: int) -> Knob:
    return Knob(
        label,
        str(value),
        lambda by: replace(question, **{side: _nudged(getattr(question, side), stat, by, least, most)}),
    )


def _hunger(question: Question, side: str) -> Knob:
    fighter = getattr(question, side)
    return Knob(
        "Hunger",
        f"-{fighter.hunger}" if fighter.hunger else "fed",
        lambda by: replace(
            question, **{side: replace(fighter, hours_unfed=max(0, min(MOST_HOURS, fighter.hours_unfed + by)))}
        ),
    )


def _stance(blow: Blow, side: str) -> Knob:
    fighter = getattr(blow, side)
    return Knob(
        "Stance",
        "defensive" if fighter.defending else "none",
        lambda _: replace(blow, **{side: replace(fighter, defending=not fighter.defending)}),
    )


def _weapon(blow: Blow, label: str, value: object, stat: str, least: int, most: int) -> Knob:
    numbers = blow.weapon.numbers
    return Knob(
        label,
        str(value),
        lambda by: replace(
            blow,
            weapon=replace(
                blow.weapon, numbers={**numbers, stat: max(least, min(most, numbers.get(stat, least) + by))}
            ),
        ),
    )


def _die(question: Question) -> Knob:
    return Knob(
        "Die",
        question.rules_name,
        lambda _: replace(question, rules_name="d20" if question.rules_name == "d18" else "d18"),
    )


def attacking(blow: Blow) -> dict[str, Knob]:
    armed = blow.attacker.wielding(blow.weapon, blow.defender)
    if blow.rules_name == "pouches":
        return _by_label(
            _weapon(blow, "Damage Dice", combat.damage_dice(armed, blow.weapon), "damage_dice", 1, MOST_DICE),
            _stance(blow, "attacker"),
            _hunger(blow, "attacker"),
        )
    return _by_label(
        _die(blow),
        _score(blow, "attacker", "Modifier", f"{summed(blows.force(armed, blow.weapon)):+d}", "might", -6, 10),
        _weapon(
            blow,
            "Weapon",
            stat_blocks.WEAPONS[blow.weapon.numbers.get("weapon", 0)],
            "weapon",
            0,
            len(stat_blocks.WEAPONS) - 1,
        ),
        _hunger(blow, "attacker"),
    )


def defending(blow: Blow) -> dict[str, Knob]:
    foe, score = blow.defender, partial(_score, blow, "defender")
    health = blow.rules.combat.max_health(foe)
    if blow.rules_name == "pouches":
        return _by_label(
            score("Hit Dice", health, "hit_dice", 1, MOST_HIT_DICE),
            score("Armor Value", combat.armor_value(foe), "armor", 0, MOST_ARMOR),
            _stance(blow, "defender"),
            _hunger(blow, "defender"),
        )
    return _by_label(
        score("Armour", stat_blocks.ARMORS[foe.total("armor")], "armor", 0, len(stat_blocks.ARMORS) - 1),
        score("Shield", "yes" if foe.total("shield") else "no", "shield", 0, 1),
        score("DEX modifier", f"{summed(blows.armor_terms(foe)) - foe.total('shield'):+d}", "dodge", -3, 6),
        score("Hit points", health, "hit_points", 1 + foe.total("hit_points") - health, 99),
    )


def attempting(attempt: Attempt) -> dict[str, Knob]:
    hero, (purpose, edge), score = (
        attempt.hero,
        (attempt.check.purpose, attempt.check.edge),
        partial(_score, attempt, "hero"),
    )
    task = Knob(
        "Task",
        purpose.value.removeprefix("resistance to "),
        lambda by: replace(attempt, check=with_edge(TASKS[(TASKS.index(purpose) + by) % len(TASKS)], edge)),
    )
    helped = Knob(
        "Edge",
        ("none", "advantage", "disadvantage")[edge],
        lambda by: replace(attempt, check=with_edge(purpose, max(-1, min(1, edge + by)))),
    )
    if attempt.rules_name == "pouches":
        stat = checks.STAT_FOR[purpose]
        return _by_label(
            score(stat, skills.score(hero, stat), stat, 0, skills.LIMIT if stat in skills.SKILLS else 20),
            task,
            helped,
            _hunger(attempt, "hero"),
        )
    stat = saves.STAT_FOR[purpose]
    own = score(stat, f"{heroes.score(hero, stat)} ({heroes.modifier(hero, stat):+d})", stat, 3, 18)
    return _by_label(
        own, task, score("Level", hero.total("level"), "level", 1, 12), _die(attempt), helped, _hunger(attempt, "hero")
    )


def _by_label(*knobs: Knob) -> dict[str, Knob]:
    return {knob.label: knob for knob in knobs}


def knobs_of(question: Question) -> tuple[dict[str, Knob], ...]:
    """For each side."""
    return (attacking(question), defending(question)) if isinstance(question, Blow) else (attempting(question),)


def starting_points() -> dict[str, Question]:
    middling = Fighter("A hero", {"level": 1, **dict.fromkeys(heroes.STATS, 10)})
    return {
        "Dice pool": pool_attack(2, 3, 1),
        "3d6 check": roll_under(10, 0),
        "d18 attack": table_attack(18, "light", 1, "one-handed", shield=False),
        "d18 save": Attempt("d18", middling, Check(Purpose.DODGE)),
    }
