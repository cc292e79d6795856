"""Notes the start of each prepared fight that the careful bot meets in a campaign."""

from typing import NamedTuple

from game.model.commands import Command
from game.model.components import Mind
from game.model.events import Attacked, Event, FightBegan
from game.session.automation.travel import AutoAction
from game.session.saves import snapshot
from game.session.session import Session
from tools.bot.player import Player
from tools.fights.watching import prepared_foes, watched


class PreparedFight(NamedTuple):
    """Holds all that is needed to play a fight again."""

    dungeon: int
    save: bytes
    """This is the game just before the fight began."""
    opening: Command
    """This command began it."""
    cast: frozenset[int]
    """These guards and masters took part."""


class _Start(NamedTuple):
    dungeon: int
    json: bytes
    command: Command


class Collector(Player):
    """Plays as the careful bot does, and keeps the prepared fights and the floors that it meets."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, careful=True)
        self.fights: list[PreparedFight] = []
        self.floors = {session.view.floor_key}
        self._start: _Start | None = None
        self._has_begun = False
        self._candidates: set[int] = set()
        self._cast: set[int] = set()
        self._met: set[int] = set()

    def _carry_out(self, action: AutoAction) -> list[Event]:
        return super()._carry_out(watched(action, self))

    def before(self, command: Command) -> None:
        world = self.session.world
        if world.fight:
            return
        # Monsters that win the initiative strike within the command that meets them, so any may be the start.
        self._start = _Start(world.campaign.dungeon, snapshot.as_json(self.session), command)
        self._candidates = prepared_foes(world)

    def after(self, events: list[Event]) -> None:
        world = self.session.world
        if world.campaign.depth and not world.campaign.town:
            self.floors.add((world.campaign.dungeon, world.campaign.depth))
        if any(isinstance(event, FightBegan) for event in events):
            self._has_begun = True
            # A fight may begin at the foot of the stairs, against the monsters of a new floor.
            self._candidates |= prepared_foes(world)
        if not self._has_begun:
            return
        self._cast |= self._candidates & self._taking_part(events)
        if not world.fight or world.campaign.ending:
            self.close_fight()

    def _taking_part(self, events: list[Event]) -> set[int]:
        creatures = {monster for monster, mind in self.session.world.each(Mind) if mind.engaged}
        for event in events:
            if isinstance(event, Attacked):
                creatures |= {event.attacker.id, event.target.id}
        return creatures

    def close_fight(self) -> None:
        """Keeps the fight that has just ended, unless it only took up an earlier one that had lapsed."""
        if self._start and self._cast - self._met:
            save = snapshot.packed(self._start.json)
            self.fights.append(PreparedFight(self._start.dungeon, save, self._start.command, frozenset(self._cast)))
        self._met |= self._cast
        self._cast = set()
        self._has_begun = False
