"""Has the bot play a whole campaign through the real screens, for the waits that come only late, and for memory."""

import time

from game.engine.core import experience
from game.model.events import Event, FloorEntered
from game.session.automation.travel import AutoAction, Runner
from game.session.session import Session, rolled_party
from game.ui.menus import navigation
from game.ui.town.screen import TownScreen
from tools.bench.stopwatch import FRAME_SECONDS, OTHER_FRAMES, Stopwatch
from tools.bot.campaign import play_until
from tools.bot.player import Player

DUNGEONS = 5
BUILDING_KEYS = "123456"
SHOP_KEYS = "234"
"""Only in these is anything bought. The inn and the gate are left to the bot."""
BUYING_KEYS = "Down", "Enter", "Right", "Down", "Enter"


class _PlayerOnScreen(Player):
    """Plays as the bot does, but shows and times each command."""

    def __init__(self, watch: Stopwatch) -> None:
        super().__init__(watch.playing.controller.session, careful=True)
        self._watch = watch

    def _carry_out(self, action: AutoAction) -> list[Event]:
        runner = Runner(self.session, action)
        happened: list[Event] = []
        while True:
            began = time.perf_counter()
            events = runner.step()
            if events is None:
                return happened
            self._show(events, began)
            happened += events

    def _show(self, events: list[Event], began: float) -> None:
        watch = self._watch
        animator = watch.playing.animator
        animator.play(events)
        watch.app.frame(FRAME_SECONDS)
        is_a_new_floor = any(isinstance(event, FloorEntered) for event in events)
        watch.record("taking the stairs" if is_a_new_floor else "any command of a whole campaign", began)

        with watch.timing(OTHER_FRAMES):
            animator.skip()
            watch.app.frame(0.2)
        while watch.app.screens[-1].overlay:  # The bot needs no prompts.
            watch.app.pop()
        if is_a_new_floor:
            watch.glance()


def _go_shopping(watch: Stopwatch) -> None:
    screen_types = [type(screen) for screen in watch.app.screens]
    street_depth = screen_types.index(TownScreen) + 1
    for building in BUILDING_KEYS:
        watch.close_all_over(street_depth)
        watch.key("opening a shop", building)
        if building not in SHOP_KEYS:
            continue
        for key in BUYING_KEYS:
            if len(watch.app.screens) > street_depth:
                watch.key("choosing and buying", key)
    watch.close_all_over(street_depth)


def _seasoned_game(watch: Stopwatch, rules_name: str, seed: int) -> Session:
    """Returns a new campaign whose party is already fit for the last dungeon, so that it gets there."""
    edition = watch.app.library.edition(rules_name)
    session = Session.begin(edition, seed, rolled_party(edition, seed, tier=DUNGEONS))
    experience.season(session.world, DUNGEONS)
    session.settle()
    return session


def play_through(watch: Stopwatch, rules_name: str, seed: int) -> list[float]:
    """Plays a campaign, and returns the resident megabytes after each dungeon."""
    import psutil  # It is optional, and `waits` has checked for it by now.

    navigation.play(watch.app, _seasoned_game(watch, rules_name, seed))
    watch.glance()
    megabytes: list[float] = []
    while len(megabytes) < DUNGEONS and not watch.playing.controller.view.ending:
        play_until(_PlayerOnScreen(watch), lambda view: view.cleared > len(megabytes))
        megabytes.append(psutil.Process().memory_info().rss / 2**20)
        town = watch.playing.controller.view.town
        if town and not town.triumph:
            watch.leave_and_continue()
            _go_shopping(watch)
    watch.app.quit()
    return megabytes
