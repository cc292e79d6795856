"""Chooses the monsters of a floor's prepared fights, by the recipes of fights.toml."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import TypeAlias

from game.model.catalogue import Catalogue, Theme
from game.model.fights import FightRecipe

Cast: TypeAlias = tuple[tuple[str, int], ...]
"""A cast pairs each kind of monster in a fight with the smallest party that meets it."""

AIM_EVERY = 3
"""One fight in this many has an aim."""
TRIES_PER_RECIPE = 6


def cast_fights(
    rng: Random, catalogue: Catalogue, theme: Theme, depth: int, count: int, *, opening: bool
) -> list[Cast]:
    """Returns `count` casts, in the order in which they should be met. With `opening`, the first is a gentle one."""
    director = _Director(rng, catalogue, theme, depth)
    recipes = [recipe for recipe in catalogue.fights.values() if _suits(recipe, theme, depth)]
    openings = [recipe for recipe in recipes if recipe.opening]
    aimed = [recipe for recipe in recipes if recipe.aim and not recipe.opening]
    plain = [recipe for recipe in recipes if not (recipe.aim or recipe.opening)]

    first = [director.cast(openings, plain)] if opening and count else []
    others = [director.cast(aimed, plain) for _ in range(round(count / AIM_EVERY))]
    while len(first) + len(others) < count:
        others.append(director.cast(plain))
    rng.shuffle(others)
    return first + others


def _suits(recipe: FightRecipe, theme: Theme, depth: int) -> bool:
    suits_the_tier = not recipe.tiers or theme.tier in recipe.tiers
    suits_the_floor = not recipe.floors or depth in recipe.floors
    return suits_the_tier and suits_the_floor


class _Director:
    """Remembers what a floor has had, so that each of its fights differs from the others as much as it can."""

    def __init__(self, rng: Random, catalogue: Catalogue, theme: Theme, depth: int) -> None:
        self._rng = rng
        self._monsters = catalogue.monsters
        self._residents = [kind for kind in theme.residents_of(depth) if not catalogue.monsters[kind].master]
        self._aim_givers = {recipe.aim for recipe in catalogue.fights.values()}
        self._recipe_uses: Counter[str] = Counter()
        self._monster_uses: Counter[str] = Counter()
        self._line_ups: list[set[str]] = []

    def cast(self, *choices: list[FightRecipe]) -> Cast:
        """Casts a recipe from the first of these lists that has one which the floor's residents can fill."""
        for may_repeat in False, True:
            for recipes in choices:
                for recipe, cast in self._auditions(recipes):
                    line_up = {kind for kind, _ in cast}
                    if may_repeat or line_up not in self._line_ups:
                        self._recipe_uses[recipe.key] += 1
                        self._monster_uses.update(line_up)
                        self._line_ups.append(line_up)
                        return cast
        return self._any_residents()

    def _auditions(self, recipes: list[FightRecipe]) -> Iterator[tuple[FightRecipe, Cast]]:
        """Yields casts that satisfy their recipes, from the least used recipe first."""
        shuffled = self._rng.sample(recipes, len(recipes))
        for recipe in sorted(shuffled, key=lambda recipe: self._recipe_uses[recipe.key]):
            for attempt in range(TRIES_PER_RECIPE):
                cast = self._fill(recipe, prefers_new_faces=attempt < TRIES_PER_RECIPE // 2)
                winding_up = {kind for kind, _ in cast if self._monsters[kind].wind_ups}
                if cast and len(winding_up) >= recipe.wind_ups:
                    yield recipe, cast

    def _fill(self, recipe: FightRecipe, *, prefers_new_faces: bool) -> Cast:
        """Gives each part to a resident. The cast is empty if some part suits none."""
        cast = []
        uses_here: Counter[str] = Counter()
        for part, smallest_party in recipe.cast:
            suited = [kind for kind in self._residents if self._can_play(kind, part.split())]
            if not suited:
                return ()
            self._rng.shuffle(suited)
            if prefers_new_faces:
                suited.sort(key=self._monster_uses.__getitem__)
            chosen = min(suited, key=uses_here.__getitem__)
            uses_here[chosen] += 1
            cast.append((chosen, smallest_party))
        return tuple(cast)

    def _can_play(self, kind: str, wanted: list[str]) -> bool:
        if kind in wanted:
            return True
        return self._monsters[kind].role in wanted and kind not in self._aim_givers

    def _any_residents(self) -> Cast:
        """Makes up a group, for an added dungeon whose few monsters fill no recipe."""
        if not self._residents:
            return ()
        return tuple((self._rng.choice(self._residents), smallest_party) for smallest_party in (1, 2, 4))
