"""Every kind of aim is a subclass of ObjectiveKind."""

from game.engine.ai import wind_ups
from game.engine.core.creatures import is_alive
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_gift
from game.engine.items import inventory
from game.model.components import Mind, Objective, WindingUp


class ObjectiveKind:
    """Holds the rules of one aim. It keeps nothing itself: how far an aim has got is in its `Objective`."""

    temper: str
    """A monster with this behaviour brings the aim."""
    needs_a_guard = False
    """That monster brings it only if it guards a room."""
    title: str
    foe_name: str
    threat: str
    """This says what happens when the clock runs out, and is followed by "in 2 rounds"."""
    answers: str
    """This tells the player the ways to win."""
    force = "Slay"
    """Doing this to its foe wins it. The foe's name follows."""
    deed: str
    """A hero beside its target wins by this action."""
    deeds_needed = 1
    """It takes this many actions, of any heroes, each in another round."""
    icon: str

    def prepare(self, world: World, objective: Objective) -> bool:
        """Finds the rest of the cast, and says whether it is all there."""
        return True

    def begin(self, world: World, objective: Objective) -> None:
        """The engine calls this as the band first joins a fight."""

    def target(self, objective: Objective) -> int:
        """Returns the monster or the thing that the deed is done to."""
        return objective.foe

    def rounds_left(self, world: World, objective: Objective) -> int | None:
        """Returns the foes' goes until the aim is lost, or None if its clock is not running."""
        winding = world.find(objective.foe, WindingUp)
        return winding.rounds_left if winding else None

    def is_lost(self, world: World, objective: Objective) -> bool:
        raise NotImplementedError

    def is_won(self, world: World, objective: Objective) -> bool:
        """The engine asks this only of an aim that is not lost."""
        return not is_alive(world, objective.foe)

    def reward(self, world: World, objective: Objective) -> str:
        """Gives the party what it has won, and returns the words for it."""
        raise NotImplementedError

    def penalty(self, world: World, objective: Objective) -> str:
        """Makes the party pay for losing, and returns the words for it."""
        raise NotImplementedError


def is_interrupted(world: World, monster: int) -> bool:
    """Says whether a living monster's wind-up has been broken, or is about to be."""
    if world.has(monster, WindingUp):
        return wind_ups.is_broken(world, monster)
    mind = world.get(monster, Mind)
    return mind.reeling and mind.wind_ups_begun > 0


def drop_reward(world: World, objective: Objective, kinds: list[str]) -> None:
    for kind in kinds:
        inventory.set_down(world, spawn_gift(world, kind), objective.at)
