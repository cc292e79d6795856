"""Dice that pass or fail a check, and a check's chance worked out from the rule books alone."""

from collections import Counter
from fractions import Fraction
from itertools import product

from game.engine.core.creatures import item_kind
from game.model.components import Carried

PASS = {"pouches": (1, 1, 1), "d18": (6, 12)}
FAIL = {"pouches": (6, 6, 6), "d18": (1, 0)}
KILL = {"pouches": (6, 6, 1), "d18": (6, 12, 6)}
"""A longsword's blow that fells a skeleton."""
ADVANTAGE, DISADVANTAGE = 1, -1


def under(score, edge=0):
    return Fraction(sum(sum(faces) - 2 * edge < score for faces in product(range(1, 7), repeat=3)), 216)


def save(modifier=0, edge=0, level=1):
    return Fraction(sum(face + modifier + 2 * edge >= 14 - level for face in range(1, 19)), 18)


def chance(rules, score, edge=0, modifier=0):
    """Under this score in Scrolls & Pouches, or a first-level save with this modifier."""
    return under(score, edge) if rules == "pouches" else save(modifier, edge)


def carried(scene):
    """What the packs truly hold."""
    return Counter(item_kind(scene.world, item).key for item, _ in scene.world.each(Carried))


def ailments(scene, place=0):
    return {condition.key for condition in scene.view.heroes[place].conditions if condition.harmful}
