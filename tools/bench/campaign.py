"""The bot plays a whole campaign through the real screens, for the waits that come only late, and for memory."""

import time

from game.engine import growth
from game.model import events as e
from game.session.errands import Errand, Runner
from game.session.session import Session, rolled_party
from game.ui.screens import ways
from game.ui.screens.town import TownScreen
from tools.bench.stopwatch import Stopwatch
from tools.bot.campaign import play_until
from tools.bot.player import Player

DUNGEONS = 5


class _OnScreen(Player):
    def __init__(self, watch: Stopwatch) -> None:
        super().__init__(watch.playing.pilot.session, careful=True)
        self._watch = watch

    def _carry_out(self, errand: Errand) -> list[e.Event]:
        watch, runner, happened = self._watch, Runner(self.session, errand), list[e.Event]()
        director = watch.playing.director
        while True:
            began, watch.app.last_input = time.perf_counter(), time.monotonic()
            if (events := runner.step()) is None:
                return happened
            director.play(events)
            watch.app.present(1 / 60)
            arrives = any(isinstance(event, e.FloorEntered) for event in events)
            watch.note("taking the stairs" if arrives else "any command of a whole campaign", began)
            happened += events
            director.skip()
            watch.app.frame(0.2)
            while watch.app.screens[-1].overlay:  # The bot needs no prompts.
                watch.app.pop()
            if arrives:
                watch.glance()


def _go_shopping(watch: Stopwatch) -> None:
    depth = 1 + [type(screen) for screen in watch.app.screens].index(TownScreen)
    for building in "123456":
        watch.close_all_over(depth)
        watch.key("opening a shop", building)
        # The inn and the gate are left to the bot.
        for key in ("Down", "Enter", "Right", "Down", "Enter") * (building in "234"):
            if len(watch.app.screens) > depth:
                watch.key("choosing and buying", key)
    watch.close_all_over(depth)


def play_through(watch: Stopwatch, rules: str, seed: int) -> list[float]:
    """Resident megabytes after each dungeon. The party begins fit for the last, so that it gets there."""
    import psutil  # It is optional, and `waits` has checked for it by now.

    session, resident = Session.begin(rules, seed, rolled_party(rules, seed, tier=DUNGEONS)), list[float]()
    growth.season(session.world, DUNGEONS)
    session.settle()
    ways.play(watch.app, session)
    watch.glance()
    while len(resident) < DUNGEONS and not watch.playing.pilot.view.ending:
        play_until(_OnScreen(watch), lambda view: view.cleared > len(resident))
        resident.append(psutil.Process().memory_info().rss / 2**20)
        if (town := watch.playing.pilot.view.town) and not town.triumph:
            watch.leave_and_continue()
            _go_shopping(watch)
    watch.app.quit()
    return resident
