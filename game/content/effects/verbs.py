"""These verbs hurt, heal and move creatures, and put conditions on them."""

from dataclasses import dataclass

from game.engine.combat import attacks, conditions
from game.engine.core import clock
from game.engine.core.creatures import conditions_on, fighter, health_left, name_of, who
from game.engine.core.effect import Cast, Verb, Wording
from game.engine.core.world import World
from game.engine.exploration.forced_movement import shove, would_fall
from game.model.catalogue import ConditionKind
from game.model.components import Condition, Health
from game.model.events import Revived
from game.model.geometry import FEET_PER_TILE, Point
from game.model.ruleset import Fighter, Harm, Odds


@dataclass(frozen=True)
class Hurt(Verb):
    """Deals harm to each target."""

    power: int
    piercing: bool = False
    harmful = True

    @property
    def harm(self) -> Harm:
        return Harm(self.power, self.piercing)

    def describe(self, wording: Wording) -> str:
        return wording.rules.combat.describe_harm(Harm(self.power, self.piercing))

    def odds(self, world: World, user: int, target: int, state: Fighter) -> Odds:
        harm = attacks.harm_by(world, user, target, self.power, piercing=self.piercing)
        return world.rules.combat.harm_odds(harm, state)

    def apply(self, cast: Cast) -> None:
        for target in cast.targets:
            harm = attacks.harm_by(cast.world, cast.user, target, self.power, piercing=self.piercing)
            attacks.hurt(cast.world, target, harm, cast.source, cast.sprite)


class Ignite(Verb):
    """Lights any oil on the tiles that it covers, or under its targets."""

    def describe(self, wording: Wording) -> str:
        return "lights oil"

    def apply(self, cast: Cast) -> None:
        cast.world.sparks += cast.tiles or (cast.at,)


@dataclass(frozen=True)
class Grant(Verb):
    """Puts a helpful condition on each target."""

    condition: str

    def describe(self, wording: Wording) -> str:
        kind = wording.conditions[self.condition]
        return f"{kind.name} ({kind.text})"

    def refusal(self, cast: Cast) -> str | None:
        if self.harmful:
            return None
        kind = cast.world.catalogue.conditions[self.condition]
        if all(kind in conditions_on(cast.world, target).values() for target in cast.targets):
            return "The last one is still working."
        return None

    def apply(self, cast: Cast) -> None:
        for target in cast.targets:
            conditions.inflict(cast.world, target, self.condition, while_worn=cast.worn_item)


class Inflict(Grant):
    """Puts a harmful condition on each target."""

    harmful = True


@dataclass(frozen=True)
class Heal(Verb):
    """Mends each target that is hurt."""

    power: int
    heals = True

    def describe(self, wording: Wording) -> str:
        return f"restores {wording.rules.combat.describe_healing(self.power)}"

    def patients(self, cast: Cast) -> list[int]:
        """Returns the creatures that it would mend."""
        return [target for target in cast.targets if cast.world.get(target, Health).wounds]

    def refusal(self, cast: Cast) -> str | None:
        if self.patients(cast):
            return None
        if len(cast.targets) == 1:
            return f"{name_of(cast.world, cast.user)} is not hurt."
        return "Nobody is hurt."

    def apply(self, cast: Cast) -> None:
        world = cast.world
        for patient in self.patients(cast):
            outcome = world.rules.combat.heal(world.dice, fighter(world, patient), self.power)
            attacks.heal(world, patient, outcome, cast.source)


class Drain(Heal):
    """Mends the user, whoever the targets are."""

    heals = False

    def describe(self, wording: Wording) -> str:
        return f"its wielder regains {wording.rules.combat.describe_healing(self.power)}"

    def patients(self, cast: Cast) -> list[int]:
        return [cast.user] if cast.world.get(cast.user, Health).wounds else []


class Dress(Heal):
    """Bandages the user, which takes a turn of the clock."""

    def describe(self, wording: Wording) -> str:
        return f"{super().describe(wording)}. Takes 10 minutes; once for each hero between fights"

    def refusal(self, cast: Cast) -> str | None:
        if cast.world.fight:
            return "There is no time for bandages during a fight."
        if cast.world.get(cast.user, Health).bandaged:
            return f"{name_of(cast.world, cast.user)} has been bandaged since the last fight."
        return super().refusal(cast)

    def apply(self, cast: Cast) -> None:
        super().apply(cast)
        cast.world.get(cast.user, Health).bandaged = True
        clock.spend_turn(cast.world)


def _lingers(kind: ConditionKind) -> bool:
    """Says whether a condition is an ailment that outlasts a fight."""
    return kind.harmful and bool(kind.turns)


class Cure(Verb):
    """Ends each target's lingering ailments."""

    def describe(self, wording: Wording) -> str:
        return "ends poison and curses"

    def refusal(self, cast: Cast) -> str | None:
        for target in cast.targets:
            if any(_lingers(kind) for kind in conditions_on(cast.world, target).values()):
                return None
        return "Nobody is poisoned or cursed."

    def apply(self, cast: Cast) -> None:
        for target in cast.targets:
            conditions.lift_where(cast.world, target, _lingers)


class CheatDeath(Verb):
    """Brings its slain bearer back."""

    def describe(self, wording: Wording) -> str:
        return f"rises again with 1 {wording.rules.sheet.health_unit}, once a day"

    def prevents_death(self, world: World) -> bool:
        # The limit is for the whole party, or one amulet would be handed round.
        return not any(condition.kind == "reborn" for _, condition in world.each(Condition))

    def apply(self, cast: Cast) -> None:
        world = cast.world
        hero = cast.user
        if not self.prevents_death(world):
            return
        health = world.get(hero, Health)
        short_of_one = 1 - health_left(world, hero)
        health.wounds -= short_of_one
        health.fresh_wounds = min(health.fresh_wounds, health.wounds)
        world.emit(Revived(who(world, hero)))
        conditions.inflict(world, hero, "reborn")


@dataclass(frozen=True)
class Push(Verb):
    """Knocks each target away from the user."""

    tiles: int
    harmful = True

    def describe(self, wording: Wording) -> str:
        return f"knocks back {self.tiles * FEET_PER_TILE} feet, into any trap, chasm or deep water"

    def _goal(self, origin: Point, at: Point) -> Point:
        way = origin.heading(at)
        return at.plus(Point(way.x * self.tiles, way.y * self.tiles))

    def dooms(self, world: World, origin: Point, target: int) -> bool:
        return would_fall(world, target, self._goal(origin, world.where(target)))

    def apply(self, cast: Cast) -> None:
        world = cast.world
        # The farthest is pushed first, so that none is in another's way.
        for target in reversed(cast.targets):
            goal = self._goal(world.where(cast.user), world.where(target))
            shove(world, target, goal, cast.user)


class Pull(Verb):
    """Drags the target up to the user."""

    harmful = True

    def describe(self, wording: Wording) -> str:
        return "drags the foe up close, over any trap or chasm between"

    def dooms(self, world: World, origin: Point, target: int) -> bool:
        return would_fall(world, target, origin)

    def apply(self, cast: Cast) -> None:
        shove(cast.world, cast.targets[0], cast.world.where(cast.user), cast.user)
