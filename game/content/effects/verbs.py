"""What effects do to creatures."""

from dataclasses import dataclass

from game.engine.combat import attacks, conditions
from game.engine.core import clock
from game.engine.core.creatures import conditions_on, fighter, granted, health_left, is_alive, name_of, who
from game.engine.core.effect import Cast, Verb, Wording
from game.engine.core.world import World
from game.engine.exploration.forced_movement import shove, would_fall
from game.model.catalogue import ConditionKind
from game.model.components import Budget, Condition, Health
from game.model.events import Message, Revived, Unleashed
from game.model.geometry import FEET_PER_TILE, Point
from game.model.ruleset import Fighter, Harm, Odds
from game.model.traits import Trait


@dataclass(frozen=True)
class Hurt(Verb):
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


@dataclass(frozen=True)
class Grant(Verb):
    condition: str

    def describe(self, wording: Wording) -> str:
        kind = wording.conditions[self.condition]
        return f"{kind.name} ({kind.text})"

    def refusal(self, cast: Cast) -> str | None:
        kind = cast.world.catalogue.conditions[self.condition]
        needless = all(kind in conditions_on(cast.world, target).values() for target in cast.targets)
        return "The last one is still working." if needless and not self.harmful else None

    def apply(self, cast: Cast) -> None:
        for target in cast.targets:
            conditions.inflict(cast.world, target, self.condition, while_worn=cast.worn_item)


class Inflict(Grant):
    harmful = True


@dataclass(frozen=True)
class Heal(Verb):
    power: int
    heals = True

    def describe(self, wording: Wording) -> str:
        return f"restores {wording.rules.combat.describe_healing(self.power)}"

    def patients(self, cast: Cast) -> list[int]:
        return [target for target in cast.targets if cast.world.get(target, Health).wounds]

    def refusal(self, cast: Cast) -> str | None:
        nobody = f"{name_of(cast.world, cast.user)} is not hurt." if len(cast.targets) == 1 else "Nobody is hurt."
        return None if self.patients(cast) else nobody

    def apply(self, cast: Cast) -> None:
        world = cast.world
        for patient in self.patients(cast):
            attacks.heal(
                world, patient, world.rules.combat.heal(world.dice, fighter(world, patient), self.power), cast.source
            )


class Drain(Heal):
    heals = False

    def describe(self, wording: Wording) -> str:
        return f"its wielder regains {wording.rules.combat.describe_healing(self.power)}"

    def patients(self, cast: Cast) -> list[int]:
        return [cast.user] if cast.world.get(cast.user, Health).wounds else []


class Dress(Heal):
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
    return kind.harmful and bool(kind.turns)


class Cure(Verb):
    def describe(self, wording: Wording) -> str:
        return "ends poison and curses"

    def refusal(self, cast: Cast) -> str | None:
        ailments = (kind for target in cast.targets for kind in conditions_on(cast.world, target).values())
        return None if any(map(_lingers, ailments)) else "Nobody is poisoned or cursed."

    def apply(self, cast: Cast) -> None:
        for target in cast.targets:
            conditions.lift_where(cast.world, target, _lingers)


class CheatDeath(Verb):
    def describe(self, wording: Wording) -> str:
        return f"rises again with 1 {wording.rules.sheet.health_unit}, once a day"

    def prevents_death(self, world: World) -> bool:
        # For the whole party, or one amulet would be handed round.
        return not any(condition.kind == "reborn" for _, condition in world.each(Condition))

    def apply(self, cast: Cast) -> None:
        world, hero = cast.world, cast.user
        if self.prevents_death(world):
            health = world.get(hero, Health)
            health.wounds += health_left(world, hero) - 1
            health.fresh_wounds = min(health.fresh_wounds, health.wounds)
            world.emit(Revived(who(world, hero)))
            conditions.inflict(world, hero, "reborn")


@dataclass(frozen=True)
class Push(Verb):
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
        # The farthest first, so that none is in another's way.
        for target in reversed(cast.targets):
            shove(world, target, self._goal(world.where(cast.user), world.where(target)), cast.user)


class Pull(Verb):
    harmful = True

    def describe(self, wording: Wording) -> str:
        return "drags the foe up close, over any trap or chasm between"

    def dooms(self, world: World, origin: Point, target: int) -> bool:
        return would_fall(world, target, origin)

    def apply(self, cast: Cast) -> None:
        shove(cast.world, cast.targets[0], cast.world.where(cast.user), cast.user)


class StrikeEach(Verb):
    """With the user's own weapon."""

    harmful = True

    def describe(self, wording: Wording) -> str:
        return "an attack with the weapon in hand"

    def odds(self, world: World, user: int, target: int, state: Fighter) -> Odds:
        return world.rules.combat.attack_odds(fighter(world, user), attacks.usable_arms(world, user).weapon, state)

    def refusal(self, cast: Cast) -> str | None:
        if attacks.usable_arms(cast.world, cast.user) != attacks.wielded(cast.world, cast.user):
            return f"{name_of(cast.world, cast.user)} cannot shoot with an enemy so close."
        return None if set(cast.targets) & set(cast.world.exploration.in_sight) else "No foe is in that line."

    def apply(self, cast: Cast) -> None:
        arms = attacks.wielded(cast.world, cast.user)
        for target in cast.targets:
            if is_alive(cast.world, target):
                attacks.strike(cast.world, cast.user, target, arms)


class Riposte(Verb):
    def describe(self, wording: Wording) -> str:
        return "strikes back at once"

    def apply(self, cast: Cast) -> None:
        if Trait.STUNNED not in granted(cast.world, cast.user) and attacks.can_hit(
            cast.world, cast.user, cast.targets[0]
        ):
            attacks.blow(cast.world, cast.user, cast.targets[0], attacks.usable_arms(cast.world, cast.user))


def _next_foe(cast: Cast, near: Point, within: int) -> int | None:
    world = cast.world
    others = (foe for foe in world.exploration.in_sight if foe not in cast.targets and is_alive(world, foe))
    close = [foe for foe in others if world.where(foe).distance(near) <= within]
    return min(close, key=lambda foe: world.where(foe).distance_squared(near), default=None)


class Cleave(Verb):
    def describe(self, wording: Wording) -> str:
        return "also attacks another foe in reach"

    def apply(self, cast: Cast) -> None:
        arms = attacks.wielded(cast.world, cast.user)
        if (foe := _next_foe(cast, cast.world.where(cast.user), arms.reach)) and attacks.can_hit(
            cast.world, cast.user, foe
        ):
            attacks.blow(cast.world, cast.user, foe, arms)


@dataclass(frozen=True)
class Arc(Verb):
    power: int
    within: int

    def describe(self, wording: Wording) -> str:
        harm = wording.rules.combat.describe_harm(Harm(self.power, piercing=True))
        return f"lightning leaps to another foe within {self.within * FEET_PER_TILE} feet, for {harm}"

    def apply(self, cast: Cast) -> None:
        if foe := _next_foe(cast, cast.at, self.within):
            at = cast.world.where(foe)
            cast.world.emit(Unleashed(cast.at, at, (at,), (200, 230, 255), "lightning", "spark"))
            attacks.provoke(cast.world, cast.user, foe)
            harm = attacks.harm_by(cast.world, cast.user, foe, self.power, piercing=True)
            attacks.hurt(cast.world, foe, harm, "the lightning", cast.sprite)


class Encore(Verb):
    def describe(self, wording: Wording) -> str:
        return "its wielder may act again, once a round"

    def apply(self, cast: Cast) -> None:
        budget = cast.world.get(cast.user, Budget)
        if cast.world.fight and budget.encore == "unearned":
            budget.encore = "earned"
            cast.world.emit(Message(f"{name_of(cast.world, cast.user)} may act again.", "good"))
