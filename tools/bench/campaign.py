"""The bot plays a whole campaign through the real screens, for the waits that come only late, and for memory."""

import time

from game.content.shipped import LIBRARY
from game.engine.core import experience
from game.model import events as e
from game.session.automation.travel import AutoAction, Runner
from game.session.session import Session, rolled_party
from game.ui.menus import navigation
from game.ui.town.screen import TownScreen
from tools.bench.stopwatch import Stopwatch
from tools.bot.campaign import play_until
from tools.bot.player import Player

DUNGEONS = 5


class _OnScreen(Player):
    def __init__(self, watch: Stopwatch) -> None:
        super().__init__(watch.playing.controller.session, careful=True)
        self._watch = watch

    def _carry_out(self, errand: AutoAction) -> list[e.Event]:
        watch, runner, happened = self._watch, Runner(self.session, errand), list[e.Event]()
        animator = watch.playing.animator
        while True:
            began, watch.app.last_input = time.perf_counter(), time.monotonic()
            if (events := runner.step()) is None:
                return happened
            animator.play(events)
            watch.app.frame(1 / 60)
            arrives = any(isinstance(event, e.FloorEntered) for event in events)
            watch.note("taking the stairs" if arrives else "any command of a whole campaign", began)
            happened += events
            animator.skip()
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

    session, resident = (
        Session.begin(LIBRARY.edition(rules), seed, rolled_party(LIBRARY.edition(rules), seed, tier=DUNGEONS)),
        list[float](),
    )
    experience.season(session.world, DUNGEONS)
    session.settle()
    navigation.play(watch.app, session)
    watch.glance()
    while len(resident) < DUNGEONS and not watch.playing.controller.view.ending:
        play_until(_OnScreen(watch), lambda view: view.cleared > len(resident))
        resident.append(psutil.Process().memory_info().rss / 2**20)
        if (town := watch.playing.controller.view.town) and not town.triumph:
            watch.leave_and_continue()
            _go_shopping(watch)
    watch.app.quit()
    return resident
