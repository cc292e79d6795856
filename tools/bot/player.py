"""What the bot's parts share: the session, and a tally of what happens."""

from collections import Counter, defaultdict

from game.model import events as e
from game.model.commands import Command
from game.model.geometry import Point
from game.session.automation.travel import AutoAction, Runner, follow, once
from game.session.session import Session
from game.session.view.snapshots import View

MOST_COMMANDS_PER_DUNGEON = 8000
"""About eight times what one takes."""


class Stall(Exception):  # noqa: N818
    """The bot can find nothing to do, or is going round in circles."""


class Player:
    def __init__(self, session: Session, *, careful: bool) -> None:
        self.session, self.careful = session, careful
        self.tallies: defaultdict[int, Counter[str]] = defaultdict(Counter)
        """By dungeon."""
        self.quarry: Point | None = None
        """Where a foe was last seen, in a fight that has not been won."""
        self.heading: Point | None = None
        """Where it was walking to when a fight began."""
        self.braves_fire = False
        """It is exploring in sight of a shooter, as nothing else is left."""
        self.rounds = 0
        """Since it was last out of a fight: one may begin just as another lapses."""
        self._stops: Counter[object] = Counter()

    @property
    def view(self) -> View:
        return self.session.view

    def times_here(self, doing: str) -> int:
        """Counts this time too. Coming back to one spot again and again means that a plan is not working."""
        spot = doing, self.view.floor_key, self.view.leader.who.at
        self._stops[spot] += 1
        return self._stops[spot]

    def do(self, command: Command) -> bool:
        return self.run(once(command))

    def travel(self, route: list[Point], then: Command | None = None) -> bool:
        """Walks a route that a shooter who cannot be reached will not turn it back from."""
        self.heading = route[-1] if route else None
        return self.run(follow(self.session, self.view.leader.who.id, route, then))

    def run(self, errand: AutoAction) -> bool:
        """Says whether anything came of it."""
        tally, before = self.tallies[self.view.cleared], self.session.commands_taken
        found = self.view.record.coins_found
        for event in self._carry_out(errand):
            _count(tally, event)
            self.rounds += isinstance(event, e.FightBegan | e.RoundBegan)
            if event == e.FightEnded(won=True) or isinstance(event, e.FloorEntered):
                self.quarry = None
        tally["gold"] += self.view.record.coins_found - found
        tally["commands"] += self.session.commands_taken - before
        if tally["commands"] > MOST_COMMANDS_PER_DUNGEON:
            raise Stall("too many commands")
        return self.session.commands_taken > before

    def _carry_out(self, errand: AutoAction) -> list[e.Event]:
        return Runner(self.session, errand).finish()


def _count(tally: Counter[str], event: e.Event) -> None:
    match event:
        case e.TorchChanged("lit"):
            tally["torches"] += 1
        case e.TorchChanged("none left"):
            tally["dark"] = 1
        case e.MealTaken(fed, unfed):
            tally["rations"] += len(fed)
            tally["hungry"] |= bool(unfed)
        case e.Handled(verb="drinks" | "uses" | "reads" | "throws"):
            tally["items used"] += 1
        case e.TownReached(""):
            tally["trips home"] += 1
