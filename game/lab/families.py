"""Sorts a library's rule sets into families. Those of one family share a `key`, and so read the same data."""

from game.content.library import Library
from game.model.ruleset import RuleSet


def families_of(library: Library) -> dict[str, dict[str, RuleSet]]:
    """Returns each family by its key, with its rule sets by their names. Both keep the library's order."""
    families: dict[str, dict[str, RuleSet]] = {}
    for name, rules in library.rule_sets.items():
        family = families.setdefault(rules.key, {})
        family[name] = rules
    return families


def one_of_each_family(library: Library, preferred: str) -> list[str]:
    """Names the preferred rule set for its own family, and the first rule set of each other family."""
    names = []
    for family in families_of(library).values():
        names.append(preferred if preferred in family else next(iter(family)))
    return names


def name_of(library: Library, rules: RuleSet) -> str:
    """Returns the name that the library knows one of its rule sets by."""
    return next(name for name, offered in library.rule_sets.items() if offered is rules)
