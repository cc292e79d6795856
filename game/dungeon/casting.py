"""Chooses the monsters of a dungeon's prepared fights, by the recipes of fights.toml."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple, TypeAlias

from game.dungeon.fight_cells import FEWEST_FIGHTS, MOST_FIGHTS
from game.model.catalogue import Catalogue, Theme
from game.model.fights import FightRecipe

Cast: TypeAlias = tuple[tuple[str, int], ...]
"""A cast pairs each kind of monster in a fight with the smallest party that meets it."""

AIM_EVERY = 3
"""One fight in this many has an aim."""
FAIR_SHARE = 0.4
"""No kind is in more than this share of a dungeon's fights, if other residents will do."""
ALWAYS_FAIR = 2
"""Any kind may be in this many fights, however few there are."""
ROLES_IN_PAIRS = "screen", "runner"
"""A fight may have two of a kind in these roles. In any other, a second would double its worst threat."""
TRIES_PER_RECIPE = 6


def cast_dungeon(rng: Random, catalogue: Catalogue, theme: Theme, floors: int) -> dict[int, list[Cast]]:
    """Maps each depth to the casts of as many fights as it could have, other than the master's.

    A floor takes as many as it needs from the front of its list, so no floor depends on another's layout.
    """
    director = _Director(rng, catalogue, theme)
    depths = range(1, floors + 1)
    for _ in theme.keeper.floors:
        director.note(theme.keeper.monsters)
    casts = {}
    for depth in depths:
        count = FEWEST_FIGHTS - 1 if depth in theme.keeper.floors else FEWEST_FIGHTS
        casts[depth] = director.cast_floor(depth, count, opening=theme.tier == 1 and depth == 1)
    # The fights that a small floor leaves out are cast last, so that the rest are well spread without them.
    for depth in depths:
        for _ in range(MOST_FIGHTS - FEWEST_FIGHTS):
            casts[depth] += director.cast_floor(depth, 1, opening=False)
    return casts


def cast_fights(
    rng: Random, catalogue: Catalogue, theme: Theme, depth: int, count: int, *, opening: bool
) -> list[Cast]:
    """Returns `count` casts for a floor on its own. With `opening`, the first is a gentle one."""
    return _Director(rng, catalogue, theme).cast_floor(depth, count, opening=opening)


def aim_givers(catalogue: Catalogue) -> set[str]:
    """Returns the kinds of monster that a fight's aim depends on."""
    return {recipe.aim for recipe in catalogue.fights.values() if recipe.aim}


def _suits(recipe: FightRecipe, theme: Theme, depth: int) -> bool:
    suits_the_tier = not recipe.tiers or theme.tier in recipe.tiers
    suits_the_floor = not recipe.floors or depth in recipe.floors
    return suits_the_tier and suits_the_floor


def _kinds_in(cast: Cast) -> set[str]:
    return {kind for kind, _ in cast}


class _Staleness(NamedTuple):
    """Counts the ways in which a cast repeats what a dungeon has had, the worst first."""

    same_line_ups: int
    recipe_uses: int
    crowds: int
    overused_kinds: int


class _Director:
    """Remembers what a dungeon has had, so that each of its fights differs from the others as much as it can."""

    def __init__(self, rng: Random, catalogue: Catalogue, theme: Theme) -> None:
        self._rng = rng
        self._catalogue = catalogue
        self._theme = theme
        self._monsters = catalogue.monsters
        self._aim_givers = aim_givers(catalogue)
        self._recipe_uses: Counter[str] = Counter()
        self._monster_uses: Counter[str] = Counter()
        self._line_ups: list[set[str]] = []

    def note(self, cast: Cast) -> None:
        """Counts a fight among those that the dungeon has."""
        self._monster_uses.update(_kinds_in(cast))
        self._line_ups.append(_kinds_in(cast))

    def cast_floor(self, depth: int, count: int, *, opening: bool) -> list[Cast]:
        """Returns `count` casts, in the order in which they should be met."""
        residents = [kind for kind in self._theme.residents_of(depth) if not self._monsters[kind].master]
        recipes = [recipe for recipe in self._catalogue.fights.values() if _suits(recipe, self._theme, depth)]
        openings = [recipe for recipe in recipes if recipe.opening]
        aimed = [recipe for recipe in recipes if recipe.aim and not recipe.opening]
        plain = [recipe for recipe in recipes if not (recipe.aim or recipe.opening)]

        first = [self._cast(residents, openings, plain)] if opening and count else []
        others = [self._cast(residents, aimed, plain) for _ in range(round(count / AIM_EVERY))]
        while len(first) + len(others) < count:
            others.append(self._cast(residents, plain))
        self._rng.shuffle(others)
        return first + others

    def _cast(self, residents: list[str], *choices: list[FightRecipe]) -> Cast:
        """Casts a recipe from the first of these lists that has one which the residents can fill."""
        for recipes in choices:
            if chosen := self._freshest(residents, recipes):
                recipe, cast = chosen
                self._recipe_uses[recipe.key] += 1
                self.note(cast)
                return cast
        return self._any_residents(residents)

    def _freshest(self, residents: list[str], recipes: list[FightRecipe]) -> tuple[FightRecipe, Cast] | None:
        """Returns the first audition that repeats nothing, or else the one that repeats the least."""
        stale = []
        for recipe, cast in self._auditions(residents, recipes):
            if not any(self._staleness(recipe, cast)):
                return recipe, cast
            stale.append((recipe, cast))
        return min(stale, key=lambda audition: self._staleness(*audition), default=None)

    def _staleness(self, recipe: FightRecipe, cast: Cast) -> _Staleness:
        kinds = Counter(kind for kind, _ in cast)
        fair_uses = max(ALWAYS_FAIR, round(FAIR_SHARE * (len(self._line_ups) + 1)))
        return _Staleness(
            same_line_ups=self._line_ups.count(set(kinds)),
            recipe_uses=self._recipe_uses[recipe.key],
            crowds=sum(count > self._most_in_a_fight(kind) for kind, count in kinds.items()),
            overused_kinds=sum(max(0, self._monster_uses[kind] + 1 - fair_uses) for kind in kinds),
        )

    def _most_in_a_fight(self, kind: str) -> int:
        return 2 if self._monsters[kind].role in ROLES_IN_PAIRS else 1

    def _auditions(self, residents: list[str], recipes: list[FightRecipe]) -> Iterator[tuple[FightRecipe, Cast]]:
        """Yields casts that satisfy their recipes, in a random order of recipes."""
        for recipe in self._rng.sample(recipes, len(recipes)):
            suited = [[kind for kind in residents if self._can_play(kind, part.split())] for part, _ in recipe.cast]
            if not all(suited):
                continue
            for attempt in range(TRIES_PER_RECIPE):
                cast = self._fill(recipe, suited, prefers_new_faces=attempt < TRIES_PER_RECIPE // 2)
                winding_up = [kind for kind in _kinds_in(cast) if self._monsters[kind].wind_ups]
                if len(winding_up) >= recipe.wind_ups:
                    yield recipe, cast

    def _fill(self, recipe: FightRecipe, suited: list[list[str]], *, prefers_new_faces: bool) -> Cast:
        """Gives each part to one of the kinds that suit it."""
        cast = []
        uses_here: Counter[str] = Counter()
        for (_, smallest_party), kinds in zip(recipe.cast, suited, strict=True):
            shuffled = self._rng.sample(kinds, len(kinds))
            if prefers_new_faces:
                shuffled.sort(key=self._monster_uses.__getitem__)
            chosen = min(shuffled, key=lambda kind: uses_here[kind] >= self._most_in_a_fight(kind))
            uses_here[chosen] += 1
            cast.append((chosen, smallest_party))
        return tuple(cast)

    def _can_play(self, kind: str, wanted: list[str]) -> bool:
        if kind in wanted:
            return True
        return self._monsters[kind].role in wanted and kind not in self._aim_givers

    def _any_residents(self, residents: list[str]) -> Cast:
        """Makes up a group, for an added dungeon whose few monsters fill no recipe."""
        if not residents:
            return ()
        return tuple((self._rng.choice(residents), smallest_party) for smallest_party in (1, 2, 4))
