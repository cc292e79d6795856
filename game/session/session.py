"""A Session is the one door to a game, for the window, for tests and for bots."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import randrange

from msgspec import Struct

from game.content.effects import EFFECTS
from game.content.library import Edition
from game.content.party import candidates, enlist, ready_made
from game.dungeon.preparing import without_notes
from game.engine import systems
from game.engine.actions import perform
from game.engine.core import experience
from game.engine.core.campaign import theme_of
from game.engine.core.effect import Effects
from game.engine.core.refusal import Refused
from game.engine.core.state import Campaign
from game.engine.core.world import World
from game.engine.exploration import spawning
from game.engine.exploration.floors import enter_floor, next_floor
from game.engine.items import inventory
from game.engine.party_orders import take_back
from game.model.blueprint import Adventure, Blueprint
from game.model.commands import Command, Refusal
from game.model.dice import Dice
from game.model.events import Event
from game.model.formation import Formation, PresetKey
from game.model.geometry import Point
from game.model.level import Level
from game.model.recruit import Recruit, Recruiter
from game.session.log.game_log import GameLog
from game.session.view.observe import observe
from game.session.view.outlook import Outlook, foresee
from game.session.view.snapshots import View


def empty_world(edition: Edition, campaign: Campaign) -> World:
    """Returns a world with its processors, but no floor and no entities."""
    recruiter = Recruiter(partial(candidates, campaign.seed, edition.rules, edition.catalogue))
    world = World(edition.rules, edition.catalogue, campaign, Effects(EFFECTS), recruiter)
    systems.install(world)
    return world


def random_seed() -> int:
    """Picks a seed that is short enough to read out."""
    return randrange(1_000_000)


def rolled_party(edition: Edition, seed: int, size: int = 4, tier: int = 1) -> list[Recruit]:
    """Returns the ready-made party of a seed, equipped for a tier."""
    drafts = ready_made(seed, edition.rules, edition.catalogue, size)
    return enlist(drafts, edition.rules, edition.catalogue, tier)


class Recording(Struct):
    """Holds all that is needed to play a game again."""

    rules: str
    seed: int
    start: bytes
    """This is the JSON of a save, from before the first command."""
    commands: list[Command]


class Session:
    """Takes commands for one world, and keeps its log and the party's view of it."""

    def __init__(self, rules_name: str, world: World, game_log: GameLog) -> None:
        self.rules_name = rules_name
        self.world = world
        self.game_log = game_log
        self.commands_taken = 0
        self.is_half_changed = False
        """A command is under way, or was cut short by an error or a signal. Such a game must not be saved."""
        self.recording: Recording | None = None
        self.opening: list[Event] = []
        """These events happened as a new game began."""
        self._view: View | None = None
        self._outlook: Outlook | None = None

    @classmethod
    def begin(
        cls,
        edition: Edition,
        seed: int,
        party: list[Recruit] | None = None,
        level: Level | None = None,
        dice: Dice | None = None,
        levelling: str = "",
        floors: Sequence[Blueprint] = (),
        formation: PresetKey = "open",
    ) -> "Session":
        """Begins a new game. With `floors` it is an adventure on those, and otherwise a campaign."""
        party = party or rolled_party(edition, seed)
        levelling = levelling or next(iter(edition.rules.creation.levelling), "")
        world = empty_world(edition, Campaign(seed, len(party), levelling))
        world.campaign.formation = Formation(formation)
        world.dice = dice or world.dice
        left_over = spawning.spawn_party(world, party)
        if floors:
            title = floors[0].heading.title or "Untitled"
            ahead = [without_notes(floor) for floor in floors]
            world.campaign.adventure = Adventure(title, theme_of(world), ahead)
        level = level or next_floor(world)
        enter_floor(world, level)
        if floors:
            experience.season(world, floors[0].heading.tier)
        for item in left_over:
            inventory.set_down(world, item, level.entrance)
        session = cls(edition.name, world, GameLog())
        session.opening = session.settle()
        return session

    @property
    def edition(self) -> Edition:
        return Edition(self.rules_name, self.world.rules, self.world.catalogue)

    @property
    def view(self) -> View:
        """Gives what the party knows. It is built when first asked for after each command."""
        if self._view is None:
            self._view = observe(self.world)
        return self._view

    @property
    def outlook(self) -> Outlook:
        """Gives the foes' intents, and the risks that come of them, as things stand."""
        if self._outlook is None:
            self._outlook = foresee(self.world)
        return self._outlook

    def outlook_after(self, moves: Mapping[int, Point]) -> Outlook:
        """Gives the outlook if each of these heroes first walked to this tile."""
        return foresee(self.world, moves)

    def submit(self, command: Command) -> list[Event] | Refusal:
        """Carries out a command and all that follows from it. A refused one changes nothing."""
        if self.recording:
            self.recording.commands.append(command)
        was_half_changed = self.is_half_changed
        before = take_back.note_before(self.world, command)
        self.is_half_changed = True
        try:
            perform(self.world, command)
        except Refused as refusal:
            self.is_half_changed = was_half_changed
            if self.recording:
                self.recording.commands.pop()
            return Refusal(str(refusal))
        self.commands_taken += 1
        events = self.settle()
        take_back.note_after(self.world, command, before, events)
        self.is_half_changed = was_half_changed
        return events

    def forget_view(self) -> None:
        """Has the view and the outlook built afresh when they are next asked for."""
        self._view = None
        self._outlook = None

    def settle(self) -> list[Event]:
        """Lets the world run until it needs a command, and returns what happened.

        Whoever sets a scene by changing the world calls this afterwards.
        """
        systems.settle(self.world)
        events = self.world.events
        self.world.events = []
        self.forget_view()
        for event in events:
            self.game_log.record(event, self.world.rules)
        return events
