"""This is the dice bench for the d18 house rules, whichever big die they are played with."""

from collections.abc import Mapping
from typing import cast

from msgspec.structs import replace

from game.lab.knobs import Knob, edge_knob, hunger_knob, score_knob, task_knob, weapon_knob
from game.lab.questions import AttackQuestion, CheckQuestion, Question, table_attack
from game.lab.sensitivity import Charting, attacks_to_kill_chart, comparison_chart
from game.model.dice import summed
from game.model.ruleset import Check, Fighter, Purpose, RuleSet
from game.rules.d18 import checks, heroes
from game.rules.d18.combat import D18Combat
from game.rules.d18.stat_blocks import ARMORS, WEAPONS

MIDDLING_SCORE = 10
MOST_HIT_POINTS = 99


class D18Bench:
    """Offers an attack and a save. The rule sets of its family differ in their die, and are named after it."""

    def __init__(self, family: Mapping[str, RuleSet]) -> None:
        self._family = family

    def starting_points(self) -> dict[str, Question]:
        """Returns the question that each tab opens with."""
        name, rules = next(iter(self._family.items()))
        middling = Fighter("A hero", {"level": 1, **dict.fromkeys(heroes.STATS, MIDDLING_SCORE)})
        return {
            f"{name} attack": table_attack(rules, "light", 1, "one-handed", shield=False),
            f"{name} save": CheckQuestion(rules, middling, Check(Purpose.DODGE)),
        }

    def knobs(self, question: Question) -> list[list[Knob]]:
        """Returns the knobs for each side."""
        die = self._die(question)
        if isinstance(question, CheckQuestion):
            hunger = hunger_knob(question, "hero")
            return [[_score(question), task_knob(question), _level(question), die, edge_knob(question), hunger]]
        attacker = [die, _modifier(question), _weapon(question), hunger_knob(question, "attacker")]
        defender = [_armor(question), _shield(question), _dodge(question), _hit_points(question)]
        return [attacker, defender]

    def charts(self, question: Question) -> Charting:
        """Charts what a point or a step of armour is worth, and sets the dice against each other."""
        each_die = {name: {"rules": rules} for name, rules in self._family.items()}
        versus = " against ".join(self._family)
        if isinstance(question, CheckQuestion):
            title = f"By {_score(question).label}"
            yield comparison_chart(title, question, _score, 3, each_die, f"{versus}: the chance of a save.")
            yield comparison_chart("By level", question, _level, 3, each_die, "Each level makes a save easier by one.")
            return
        yield from attacks_to_kill_chart(question, _modifier, "point")
        yield from attacks_to_kill_chart(question, _armor, "step")
        yield comparison_chart("Chance to hit", question, _armor, 3, each_die, f"{versus}, by armour.")

    def _die(self, question: Question) -> Knob:
        """Goes round the family's rule sets."""
        names = list(self._family)
        rule_sets = list(self._family.values())
        index = rule_sets.index(question.rules)

        def turned(by: int) -> Question:
            return replace(question, rules=rule_sets[(index + by) % len(rule_sets)])

        return Knob("Die", names[index], turned)


def _combat(attack: AttackQuestion) -> D18Combat:
    return cast(D18Combat, attack.rules.combat)


def _modifier(attack: AttackQuestion) -> Knob:
    armed = attack.attacker.wielding(attack.weapon, attack.defender)
    added = summed(_combat(attack).force(armed, attack.weapon))
    return score_knob(attack, "attacker", "Modifier", f"{added:+d}", "might", -6, 10)


def _weapon(attack: AttackQuestion) -> Knob:
    name = WEAPONS[attack.weapon.numbers.get("weapon", 0)]
    return weapon_knob(attack, "Weapon", name, "weapon", 0, len(WEAPONS) - 1)


def _armor(attack: AttackQuestion) -> Knob:
    name = ARMORS[attack.defender.total("armor")]
    return score_knob(attack, "defender", "Armour", name, "armor", 0, len(ARMORS) - 1)


def _shield(attack: AttackQuestion) -> Knob:
    answer = "yes" if attack.defender.total("shield") else "no"
    return score_knob(attack, "defender", "Shield", answer, "shield", 0, 1)


def _dodge(attack: AttackQuestion) -> Knob:
    added = summed(_combat(attack).armor_terms(attack.defender)) - attack.defender.total("shield")
    return score_knob(attack, "defender", "DEX modifier", f"{added:+d}", "dodge", -3, 6)


def _hit_points(attack: AttackQuestion) -> Knob:
    """Stops at 1 health, of which CON and levels may give a part."""
    health = attack.rules.combat.max_health(attack.defender)
    from_elsewhere = health - attack.defender.total("hit_points")
    return score_knob(attack, "defender", "Hit points", health, "hit_points", 1 - from_elsewhere, MOST_HIT_POINTS)


def _score(question: CheckQuestion) -> Knob:
    """Turns whichever score the task calls for."""
    stat = checks.STAT_FOR[question.check.purpose]
    knob = score_knob(question, "hero", stat, heroes.score(question.hero, stat), stat, 3, 18)
    return knob._replace(remark=f"{heroes.modifier(question.hero, stat):+d}")


def _level(question: CheckQuestion) -> Knob:
    return score_knob(question, "hero", "Level", question.hero.total("level"), "level", 1, 12)
