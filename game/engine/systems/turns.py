"""Runs the ten-minute clock, and rolls for wandering monsters as each turn ends."""

from game.engine.core.campaign import theme_of
from game.engine.core.world import World
from game.engine.systems.base import System
from game.engine.wanderers import arrival, wants
from game.model.components import Meeting
from game.model.dice import D6, Die, Handful, Roll
from game.model.events import WanderersRolled


class Turns(System):
    """Passes one turn that is owed. A fight's rounds fall within the current turn, so turns owed wait for its end."""

    def run(self, world: World) -> None:
        world.turn_passing = world.clock.turns_owed > 0 and not world.fight
        if world.turn_passing:
            world.clock.turns_owed -= 1
            world.clock.turn += 1
            world.unsettled = True


class Wanderers(System):
    """Rolls a d6 each turn. A low face brings a group of monsters, which rolls another for what it wants."""

    def run(self, world: World) -> None:
        if not world.turn_passing:
            return
        face = world.dice.choice(D6)
        group = arrival.find_group(world) if face <= world.rules.house.wanderers_on else None
        if group:
            _bring(world, face, group)
        else:
            world.emit(WanderersRolled(False, _quiet_roll(world, face)))


def _the_rule(world: World) -> str:
    highest = world.rules.house.wanderers_on
    faces = "a 1" if highest == 1 else f"a {highest} or less"
    return f"Ten minutes pass. Each turn, {faces} brings wandering monsters."


def _quiet_roll(world: World, face: int) -> Roll:
    sentence = _the_rule(world)
    verdict = "No wanderers"
    if face <= world.rules.house.wanderers_on:
        any_live_here = any(group.wanders for group in theme_of(world).encounters)
        sentence += " None can get here." if any_live_here else " None live here."
        verdict = "None can come"
    return Roll((Handful("Wandering monsters", (Die(face),), "slate"),), verdict, sentence, "wanderers")


def _bring(world: World, face: int, group: arrival.Group) -> None:
    table = wants.table_for(world.catalogue.monsters[group.kinds[0]])
    want_face = world.dice.choice(D6)
    want = table[want_face - 1]
    is_peaceful = want != "fight"
    if is_peaceful:
        world.create(Meeting(want, group.kinds))
    else:
        arrival.send_hunting(world, group)
    coming = Handful("Wandering monsters", (Die(face, mark="counts"),), "slate")
    wanting = Handful("What they want", (Die(want_face, mark="counts"),), "blood", follows=True)
    sentence = f"{_the_rule(world)} They roll what they want: {wants.describe(table)}."
    roll = Roll((coming, wanting), f"They {wants.WANTS[want].verdict}", sentence, "wanderers")
    world.emit(WanderersRolled(True, roll, is_peaceful))
