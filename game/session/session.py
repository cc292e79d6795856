"""The one door to a game, for the window, for tests and for bots."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from random import randrange

from msgspec import Struct

from game.content.effects import EFFECTS
from game.content.loading import shipped_catalogue
from game.content.party import candidates, enlist, ready_made
from game.dungeon.preparing import without_notes
from game.engine import growth, packs, spawning, systems
from game.engine.actions import perform
from game.engine.campaign import theme_of
from game.engine.floors import build_ahead, enter_floor, generate_ahead, next_floor
from game.engine.state import Delve
from game.engine.world import Refused, World
from game.model.blueprint import Adventure, Blueprint
from game.model.commands import Command, Refusal
from game.model.dice import Dice
from game.model.events import Event
from game.model.level import Level
from game.model.recruit import Recruit
from game.rules import RULE_SETS
from game.session.chronicle import Chronicle
from game.session.observe import observe
from game.session.view import View

_BUILDER = ThreadPoolExecutor(max_workers=1)


def empty_world(rules_name: str, delve: Delve) -> World:
    rules, catalogue = RULE_SETS[rules_name], shipped_catalogue(rules_name)
    world = World(rules, catalogue, EFFECTS, delve, partial(candidates, delve.seed, rules, catalogue))
    systems.install(world)
    return world


def first_floor_ahead(rules_name: str, seed: int) -> Future[Level]:
    """A campaign's, for `Session.begin`."""
    return generate_ahead(_BUILDER, shipped_catalogue(rules_name), seed, 0, 1)


def random_seed() -> int:
    return randrange(1_000_000)


def rolled_party(rules_name: str, seed: int, size: int = 4, tier: int = 1) -> list[Recruit]:
    rules, catalogue = RULE_SETS[rules_name], shipped_catalogue(rules_name)
    return enlist(ready_made(seed, rules, catalogue, size), rules, catalogue, tier)


class Recording(Struct):
    """All that is needed to play a game again."""

    rules: str
    seed: int
    start: bytes
    """A save's JSON."""
    commands: list[Command]


class Session:
    def __init__(self, rules_name: str, world: World, chronicle: Chronicle) -> None:
        self.rules_name = rules_name
        self.world = world
        self.chronicle = chronicle
        self.commands_taken = 0
        self.is_half_changed = False
        """A command is under way, or was cut short by an error or a signal. Such a game must not be saved."""
        self.recording: Recording | None = None
        self.opening: list[Event] = []
        """What happened as a new game began."""
        self._view: View | None = None

    @classmethod
    def begin(
        cls,
        rules_name: str,
        seed: int,
        party: list[Recruit] | None = None,
        level: Level | None = None,
        dice: Dice | None = None,
        levelling: str = "",
        floors: Sequence[Blueprint] = (),
    ) -> "Session":
        """With `floors` it is an adventure on those, and otherwise a campaign."""
        party = party or rolled_party(rules_name, seed)
        levelling = levelling or next(iter(RULE_SETS[rules_name].levelling), "")
        world = empty_world(rules_name, Delve(seed, len(party), levelling))
        world.dice = dice or world.dice
        left_over = spawning.spawn_party(world, party)
        if floors:
            world.delve.adventure = Adventure(
                floors[0].heading.title or "Untitled", theme_of(world), [without_notes(floor) for floor in floors]
            )
        level = level or next_floor(world)
        enter_floor(world, level)
        if floors:
            growth.season(world, floors[0].heading.tier)
        for item in left_over:
            packs.set_down(world, item, level.entrance)
        session = cls(rules_name, world, Chronicle())
        session.opening = session.settle()
        return session

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = observe(self.world)
        return self._view

    def submit(self, command: Command) -> list[Event] | Refusal:
        """Carries out a command and all that follows from it. A refused one changes nothing."""
        if self.recording:
            self.recording.commands.append(command)
        was_broken = self.is_half_changed
        self.is_half_changed = True
        try:
            perform(self.world, command)
        except Refused as refusal:
            self.is_half_changed = was_broken
            if self.recording:
                self.recording.commands.pop()
            return Refusal(str(refusal))
        self.commands_taken += 1
        events = self.settle()
        self.is_half_changed = was_broken
        return events

    def build_ahead(self) -> None:
        """For a quiet moment, so that the stairs need not wait for the next floor to be generated."""
        build_ahead(self.world, _BUILDER)

    def settle(self) -> list[Event]:
        """Also for whoever sets a scene by changing the world."""
        systems.settle(self.world)
        events, self.world.events, self._view = self.world.events, [], None
        for event in events:
            self.chronicle.record(event, self.world.rules)
        return events
