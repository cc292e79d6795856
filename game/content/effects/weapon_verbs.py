"""These verbs give a weapon more blows, or carry its blow on to another foe."""

from dataclasses import dataclass

from game.engine.combat import attacks
from game.engine.core.creatures import fighter, granted, is_alive, name_of
from game.engine.core.effect import Cast, Verb, Wording
from game.engine.core.world import World
from game.engine.map import surfaces
from game.model.components import Budget
from game.model.events import Message, Unleashed
from game.model.geometry import FEET_PER_TILE, Point
from game.model.ruleset import Fighter, Harm, Odds
from game.model.traits import Trait

_LIGHTNING_COLOUR = (200, 230, 255)


class StrikeEach(Verb):
    """Attacks each target with the user's own weapon."""

    harmful = True

    def describe(self, wording: Wording) -> str:
        return "an attack with the weapon in hand"

    def odds(self, world: World, user: int, target: int, state: Fighter) -> Odds:
        weapon = attacks.usable_arms(world, user).weapon
        return world.rules.combat.attack_odds(fighter(world, user), weapon, state)

    def refusal(self, cast: Cast) -> str | None:
        if attacks.usable_arms(cast.world, cast.user) != attacks.wielded(cast.world, cast.user):
            return f"{name_of(cast.world, cast.user)} cannot shoot with an enemy so close."
        if not any(target in cast.world.exploration.in_sight for target in cast.targets):
            return "No foe is in that line."
        return None

    def apply(self, cast: Cast) -> None:
        arms = attacks.wielded(cast.world, cast.user)
        for target in cast.targets:
            if is_alive(cast.world, target):
                attacks.strike(cast.world, cast.user, target, arms)


class Riposte(Verb):
    """Strikes back at the foe that missed."""

    def describe(self, wording: Wording) -> str:
        return "strikes back at once"

    def apply(self, cast: Cast) -> None:
        world = cast.world
        foe = cast.targets[0]
        if Trait.STUNNED in granted(world, cast.user):
            return
        if attacks.can_hit(world, cast.user, foe):
            attacks.blow(world, cast.user, foe, attacks.usable_arms(world, cast.user))


def _next_foe(cast: Cast, near: Point, within: int) -> int | None:
    """Returns the nearest living foe in sight that is not already a target, if one is close enough."""
    world = cast.world
    others = (foe for foe in world.exploration.in_sight if foe not in cast.targets and is_alive(world, foe))
    close = [foe for foe in others if world.where(foe).distance(near) <= within]
    return min(close, key=lambda foe: world.where(foe).distance_squared(near), default=None)


class Cleave(Verb):
    """Strikes a second foe within the weapon's reach."""

    def describe(self, wording: Wording) -> str:
        return "also attacks another foe in reach"

    def apply(self, cast: Cast) -> None:
        world = cast.world
        arms = attacks.wielded(world, cast.user)
        foe = _next_foe(cast, world.where(cast.user), arms.reach)
        if foe and attacks.can_hit(world, cast.user, foe):
            attacks.blow(world, cast.user, foe, arms)


@dataclass(frozen=True)
class Arc(Verb):
    """Deals harm to a second foe near the first."""

    power: int
    within: int

    def describe(self, wording: Wording) -> str:
        harm = wording.rules.combat.describe_harm(Harm(self.power, piercing=True))
        feet = self.within * FEET_PER_TILE
        return f"lightning leaps to another foe within {feet} feet, or to all in the same water, for {harm}"

    def apply(self, cast: Cast) -> None:
        world = cast.world
        water = surfaces.conducting(world.floor.known, [cast.at])
        wading = [foe for foe in world.exploration.in_sight if is_alive(world, foe) and world.where(foe) in water]
        nearest = _next_foe(cast, cast.at, self.within)
        for foe in wading or ([nearest] if nearest else []):
            self._leap_to(cast, foe)

    def _leap_to(self, cast: Cast, foe: int) -> None:
        world = cast.world
        at = world.where(foe)
        world.emit(Unleashed(cast.at, at, (at,), _LIGHTNING_COLOUR, kind="lightning", missile="spark"))
        attacks.provoke(world, cast.user, foe)
        harm = attacks.harm_by(world, cast.user, foe, self.power, piercing=True)
        attacks.hurt(world, foe, harm, "the lightning", cast.sprite)


class Encore(Verb):
    """Earns the user a second action in this round."""

    def describe(self, wording: Wording) -> str:
        return "its wielder may act again, once a round"

    def apply(self, cast: Cast) -> None:
        budget = cast.world.get(cast.user, Budget)
        if cast.world.fight and budget.encore == "unearned":
            budget.encore = "earned"
            cast.world.emit(Message(f"{name_of(cast.world, cast.user)} may act again.", "good"))
