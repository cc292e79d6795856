"""Holds what the bot's parts share: the session, what it remembers, and a tally of what happens."""

from collections import Counter, defaultdict

from game.model import events as e
from game.model.commands import Command
from game.model.geometry import Point
from game.session.automation.travel import AutoAction, Runner, follow, once
from game.session.session import Session
from game.session.view.snapshots import View

MOST_COMMANDS_PER_DUNGEON = 8000
"""This is about eight times what a dungeon takes."""


class Stall(Exception):  # noqa: N818
    """The bot can find nothing to do, or is going round in circles."""


class Player:
    """Gives the bot's commands to a session. A careful one shops, heals, uses items and turns back."""

    def __init__(self, session: Session, *, careful: bool, fights_plainly: bool = False) -> None:
        self.session = session
        self.careful = careful
        self.fights_carefully = careful and not fights_plainly
        self.tallies: defaultdict[int, Counter[str]] = defaultdict(Counter)
        """Each dungeon has its own counts of what was used and found."""
        self.quarry: Point | None = None
        """A foe was last seen here, in a fight that has not been won."""
        self.heading: Point | None = None
        """The party was walking to this tile when a fight began."""
        self.braves_fire = False
        """It is exploring in sight of a shooter, as nothing else is left."""
        self.rounds = 0
        """This counts the rounds since it was last out of a fight, as one may begin just when another lapses."""
        self.lapses = 0
        """This counts the fights that have lapsed since one was last won."""
        self._visits: Counter[tuple[tuple[int, int], Point]] = Counter()

    @property
    def view(self) -> View:
        return self.session.view

    def count_visit(self) -> int:
        """Counts a visit to the leader's tile, and returns how many there have been."""
        spot = (self.view.floor_key, self.view.leader.who.at)
        self._visits[spot] += 1
        return self._visits[spot]

    def do(self, command: Command) -> bool:
        """Gives one command, and says whether it was taken."""
        return self.run(once(command))

    def travel(self, route: list[Point], then: Command | None = None) -> bool:
        """Walks a route that a shooter who cannot be reached will not turn it back from."""
        self.heading = route[-1] if route else None
        return self.run(follow(self.session, self.view.leader.who.id, route, then))

    def run(self, action: AutoAction) -> bool:
        """Runs an auto-action to its end, and says whether any command of it was taken."""
        tally = self.tallies[self.view.cleared]
        commands_before = self.session.commands_taken
        coins_before = self.view.record.coins_found
        for event in self._carry_out(action):
            _count(tally, event)
            self._remember(event)
        commands_taken = self.session.commands_taken - commands_before
        tally["gold"] += self.view.record.coins_found - coins_before
        tally["commands"] += commands_taken
        if tally["commands"] > MOST_COMMANDS_PER_DUNGEON:
            raise Stall("too many commands")
        return commands_taken > 0

    def _carry_out(self, action: AutoAction) -> list[e.Event]:
        return Runner(self.session, action).finish()

    def _remember(self, event: e.Event) -> None:
        match event:
            case e.FightBegan() | e.RoundBegan():
                self.rounds += 1
            case e.FightEnded(won=True) | e.FloorEntered():
                self.quarry = None
                self.lapses = 0
            case e.FightEnded():
                self.lapses += 1


def _count(tally: Counter[str], event: e.Event) -> None:
    match event:
        case e.TorchChanged("lit"):
            tally["torches"] += 1
        case e.TorchChanged("none left"):
            tally["dark"] = 1
        case e.MealTaken(fed, unfed):
            tally["rations"] += len(fed)
            if unfed:
                tally["hungry"] = 1
        case e.Handled(verb="drinks" | "uses" | "reads" | "throws"):
            tally["items used"] += 1
        case e.TownReached(cleared) if not cleared:
            tally["trips home"] += 1
