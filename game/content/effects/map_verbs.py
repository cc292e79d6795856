"""These verbs act on the dungeon, and on where creatures stand in it."""

from dataclasses import dataclass

from game.engine.ai.alerts import raise_alarm
from game.engine.combat import attacks
from game.engine.combat.aiming import WALL_DEPTH, WALL_LENGTH
from game.engine.core.creatures import item_kind, party
from game.engine.core.effect import Cast, Verb, Wording
from game.engine.core.world import World
from game.engine.exploration import discovery, traps
from game.engine.exploration.forced_movement import displace, displace_party, free_tile_near
from game.engine.exploration.spawning import spawn_prop
from game.engine.exploration.things import entrance, thing_name
from game.engine.items import identification
from game.engine.items.light import douse
from game.engine.map.doors import swing_door
from game.engine.map.terrain import bears, creature_at, refresh_tile, walkable
from game.model.components import Door, Fallen, Health, Hero, Melts, Monster, Seen, Solid, Stairs
from game.model.events import Message
from game.model.geometry import FEET_PER_TILE, grown
from game.model.terrain import open_ground

BELL_RANGE = 30
ICE_TURNS = 2
"""Ice lasts for what is left of this turn of the clock, and one whole turn more."""
_IN_THE_WAY_OF_ICE = (Health, Solid, Door, Stairs, Fallen)


class RaiseIce(Verb):
    """Fills the free tiles of the aim with ice, which melts."""

    def describe(self, wording: Wording) -> str:
        return f"a wall of ice, {WALL_LENGTH} tiles by {WALL_DEPTH}, that melts after 10 minutes"

    def apply(self, cast: Cast) -> None:
        world = cast.world
        for at in cast.tiles:
            if not bears(world, at) or any(world.on_tile(at, kind) for kind in _IN_THE_WAY_OF_ICE):
                continue
            ice = spawn_prop(world, "ice_wall", at)
            world.add(ice, Melts(world.clock.turn + ICE_TURNS))
            if world.floor.visible[at]:
                world.add(ice, Seen())
            refresh_tile(world, at)


class OpenDoor(Verb):
    """Opens a door from afar, however it is fastened."""

    def describe(self, wording: Wording) -> str:
        return "opens it, locked, stuck or not"

    def refusal(self, cast: Cast) -> str | None:
        return None if cast.world.floor.shut[cast.at] else "Aim at a shut door."

    def apply(self, cast: Cast) -> None:
        door = cast.world.on_tile(cast.at, Door)[0]
        cast.world.emit(Message(f"The {thing_name(cast.world, door)} opens by itself.", "good"))
        swing_door(cast.world, door, to_open=True)


class RaiseGates(Verb):
    """Raises every portcullis on the floor."""

    def _gates(self, world: World) -> list[int]:
        return [gate for gate, door in world.each(Door) if door.portcullis and not door.open]

    def describe(self, wording: Wording) -> str:
        return "raises every portcullis on this floor"

    def apply(self, cast: Cast) -> None:
        gates = self._gates(cast.world)
        for gate in gates:
            swing_door(cast.world, gate, to_open=True)
            cast.world.amend(gate, Door, looks_open=True)
        cast.world.emit(Message("Chains rattle, and iron rises." if gates else "The chains hang slack.", answer=True))


class Blink(Verb):
    """Moves the user to a tile at once. Outside a fight, it moves the whole party."""

    def describe(self, wording: Wording) -> str:
        return "steps there at once; outside a fight, the party comes too"

    def refusal(self, cast: Cast) -> str | None:
        world = cast.world
        occupant = creature_at(world, cast.at)
        # An unseen monster is no reason to refuse, since that would give it away.
        is_taken = occupant and (world.has(occupant, Hero) or occupant in world.exploration.in_sight)
        if is_taken or not walkable(world)[cast.at] or world.floor.shut[cast.at]:
            return "There is nowhere to stand there."
        return None

    def apply(self, cast: Cast) -> None:
        world = cast.world
        if world.fight:
            displace(world, cast.user, free_tile_near(world, cast.at, cast.user))
        else:
            displace_party(world, cast.at)
        for hero in party(world):
            if world.where(hero) != cast.at:
                continue
            if trap := traps.underfoot(world, hero, cast.at):
                traps.spring(world, trap, hero)


class ChangePlaces(Verb):
    """Swaps the user with a foe, who springs any trap where the user stood."""

    harmful = True

    def describe(self, wording: Wording) -> str:
        return "changes places with it"

    def refusal(self, cast: Cast) -> str | None:
        return None if bears(cast.world, cast.world.where(cast.user)) else "That needs firm ground underfoot."

    def apply(self, cast: Cast) -> None:
        world = cast.world
        start = world.where(cast.user)
        for foe in cast.targets:
            displace(world, cast.user, cast.at)
            displace(world, foe, start)
            if trap := traps.underfoot(world, foe, start):
                traps.spring(world, trap, foe)


class Banish(Verb):
    """Sends its targets to the floor's entrance. If it catches one hero, it sends them all."""

    def describe(self, wording: Wording) -> str:
        return "flings the party back to where it entered the floor"

    def apply(self, cast: Cast) -> None:
        world = cast.world
        for target in cast.targets:
            if world.has(target, Monster):
                displace(world, target, free_tile_near(world, entrance(world)))
        if any(world.has(target, Hero) for target in cast.targets):
            world.emit(Message("The world lurches. You are back where you came in.", "warning", answer=True))
            displace_party(world, entrance(world))


class Alarm(Verb):
    """Calls the monsters within earshot."""

    def describe(self, wording: Wording) -> str:
        return f"brings every monster within {BELL_RANGE * FEET_PER_TILE} feet"

    def apply(self, cast: Cast) -> None:
        cast.world.emit(Message("Bells jangle down every passage.", "warning"))
        raise_alarm(cast.world, cast.at, BELL_RANGE)


@dataclass(frozen=True)
class LayTrap(Verb):
    """Sets a trap of the party's, which springs at once under a monster."""

    kind: str
    words: str

    def describe(self, wording: Wording) -> str:
        return self.words

    def refusal(self, cast: Cast) -> str | None:
        return traps.no_place_for_one(cast.world, cast.at)

    def apply(self, cast: Cast) -> None:
        traps.lay(cast.world, self.kind, cast.at)
        for monster in cast.world.on_tile(cast.at, Monster):
            if trap := traps.underfoot(cast.world, monster, cast.at):
                attacks.provoke(cast.world, cast.user, monster)
                traps.spring(cast.world, trap, monster)


class MapFloor(Verb):
    """Charts the whole floor, apart from its secret doors."""

    def describe(self, wording: Wording) -> str:
        return "maps the whole floor, but not its secret doors"

    def apply(self, cast: Cast) -> None:
        discovery.chart(cast.world, grown(open_ground(cast.world.floor.terrain)))
        cast.world.emit(Message("The floor’s whole plan comes to mind.", "loot", answer=True))


@dataclass(frozen=True)
class Find(Verb):
    """Reveals every hidden thing on the floor that has some component."""

    component: type
    noun: str

    def describe(self, wording: Wording) -> str:
        return f"shows every {self.noun} on this floor"

    def apply(self, cast: Cast) -> None:
        found = discovery.hidden(cast.world, self.component)
        discovery.reveal(cast.world, found, cast.source.removeprefix("the "))
        if not found:
            cast.world.emit(Message(f"No {self.noun} is still hidden on this floor.", answer=True))


class Identify(Verb):
    """Identifies every potion that the party carries."""

    def describe(self, wording: Wording) -> str:
        return "names every potion in the packs"

    def refusal(self, cast: Cast) -> str | None:
        return None if identification.unknown_potions(cast.world) else "The packs hold no unknown potion."

    def apply(self, cast: Cast) -> None:
        for potion in identification.unknown_potions(cast.world):
            identification.learn(cast.world, item_kind(cast.world, potion))


class Douse(Verb):
    """Puts out the party's torch, if it catches a hero."""

    def describe(self, wording: Wording) -> str:
        return "ruins the lit torch"

    def apply(self, cast: Cast) -> None:
        if any(cast.world.has(target, Hero) for target in cast.targets):
            douse(cast.world, cast.source)
