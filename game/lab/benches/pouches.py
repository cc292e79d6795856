"""This is the dice bench for Scrolls & Pouches."""

from collections.abc import Mapping
from typing import cast

from game.lab.knobs import Knob, edge_knob, hunger_knob, score_knob, stance_knob, task_knob, weapon_knob
from game.lab.questions import (
    ADVANTAGE,
    DISADVANTAGE,
    PLAIN,
    AttackQuestion,
    CheckQuestion,
    Question,
    pool_attack,
    roll_under,
    with_edge,
)
from game.lab.sensitivity import BarChart, Charting, attacks_to_kill_chart, comparison_chart
from game.model.ruleset import RuleSet
from game.rules.pouches import checks, skills
from game.rules.pouches.combat import PouchesCombat

MOST_DICE = 12
MOST_HIT_DICE = 20
MOST_ARMOR = 12
MOST_SCORE = 20


class PouchesBench:
    """Offers a pool of Damage Dice and a 3d6 check."""

    def __init__(self, family: Mapping[str, RuleSet]) -> None:
        self._rules = next(iter(family.values()))

    def starting_points(self) -> dict[str, Question]:
        """Returns the question that each tab opens with."""
        return {
            "Dice pool": pool_attack(self._rules, dice=2, hit_dice=3, armor=1),
            "3d6 check": roll_under(self._rules, 10, PLAIN),
        }

    def knobs(self, question: Question) -> list[list[Knob]]:
        """Returns the knobs for each side."""
        if isinstance(question, CheckQuestion):
            return [[_score(question), task_knob(question), edge_knob(question), hunger_knob(question, "hero")]]
        attacker = [_damage_dice(question), stance_knob(question, "attacker"), hunger_knob(question, "attacker")]
        defender = [
            _hit_dice(question),
            _armor_value(question),
            stance_knob(question, "defender"),
            hunger_knob(question, "defender"),
        ]
        return [attacker, defender]

    def charts(self, question: Question) -> Charting:
        """Charts what a die, a point of armour or an edge is worth."""
        if isinstance(question, CheckQuestion):
            yield _edge_chart(question)
            return
        yield from attacks_to_kill_chart(question, _damage_dice, "die")
        yield from attacks_to_kill_chart(question, _hit_dice, "Hit Die")
        yield from attacks_to_kill_chart(question, _armor_value, "point")


def _combat(attack: AttackQuestion) -> PouchesCombat:
    return cast(PouchesCombat, attack.rules.combat)


def _damage_dice(attack: AttackQuestion) -> Knob:
    armed = attack.attacker.wielding(attack.weapon, attack.defender)
    dice = _combat(attack).damage_dice(armed, attack.weapon)
    return weapon_knob(attack, "Damage Dice", dice, "damage_dice", 1, MOST_DICE)


def _hit_dice(attack: AttackQuestion) -> Knob:
    health = attack.rules.combat.max_health(attack.defender)
    return score_knob(attack, "defender", "Hit Dice", health, "hit_dice", 1, MOST_HIT_DICE)


def _armor_value(attack: AttackQuestion) -> Knob:
    armor = _combat(attack).armor_value(attack.defender)
    return score_knob(attack, "defender", "Armor Value", armor, "armor", 0, MOST_ARMOR)


def _score(question: CheckQuestion) -> Knob:
    """Turns whichever stat or skill the task calls for."""
    stat = checks.STAT_FOR[question.check.purpose]
    most = skills.LIMIT if stat in skills.SKILLS else MOST_SCORE
    return score_knob(question, "hero", stat, skills.score(question.hero, stat), stat, 0, most)


def _edge_chart(question: CheckQuestion) -> BarChart:
    edges = {"disadvantage": DISADVANTAGE, "plain": PLAIN, "advantage": ADVANTAGE}
    ways = {name: {"check": with_edge(question.check.purpose, edge)} for name, edge in edges.items()}
    title = f"Chance of success, by {_score(question).label}"
    return comparison_chart(title, question, _score, 5, ways, "Advantage is worth two points of score.")
