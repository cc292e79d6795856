"""The tests share one library of the shipped rules and content."""

from game.content.library import Library

LIBRARY = Library()
RULE_SETS = LIBRARY.rule_sets


def shipped_catalogue(rules_name):
    return LIBRARY.edition(rules_name).catalogue


def level_catalogue():
    return LIBRARY.level_catalogue
