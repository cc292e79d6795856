"""Carries the player's orders to the session: who is acting, at whom, and what auto-action is under way."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.model import events as e
from game.model.commands import Command, Lead
from game.model.geometry import Point
from game.model.items import ItemKind
from game.model.words import capital
from game.session.automation import auto_fight, travel
from game.session.automation.travel import AutoAction, Runner
from game.session.queries import advice, gear
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import HeroView, ItemView, MonsterView, View
from game.ui.animation.animator import EventAnimator
from game.ui.control.click_plans import ClickPlan, ClickPlanner
from game.ui.kit.sound import speaker

NOTICE_SECONDS = 6


class PerilousOrder(NamedTuple):
    """Holds an order that waits for the player to accept a warning."""

    warning: str
    carry_out: Callable[[], object]


class PlayerController:
    """Runs auto-actions a command at a time, has each shown, and notes what the player must be told or asked."""

    def __init__(self, session: Session, animator: EventAnimator) -> None:
        self.session = session
        self.animator = animator
        self.runner: Runner | None = None
        self.interruptible = False
        """A long auto-action stops at a key; a short one is finished by it."""
        self.unfitted: list[int] = []
        """The player has yet to be asked about this loot."""
        self.stuck_at: Point | None = None
        """The player walked into this tile, and has yet to be offered its jobs."""
        self.recitals = [event for event in session.opening if isinstance(event, e.Recited)]
        """The level has these to say, and the player has yet to be shown them."""
        self.perilous: PerilousOrder | None = None
        self.interruptions = 0
        """This rises whenever a held key should stop counting."""
        self.fight_began_at = -1.0
        self._on_arrival: Callable[[], object] | None = None
        self._notice = ""
        self._notice_until = 0.0
        self._chosen_hero: int | None = None
        self._chosen_target: int | None = None
        self._upgrades: dict[int, ItemView] = {}
        self._upgrades_key: object = None
        self._planner: ClickPlanner | None = None

    @property
    def view(self) -> View:
        """Returns what the party knows now, which may be ahead of what is on show."""
        return self.session.view

    @property
    def idle(self) -> bool:
        """Says whether all that was ordered has been done and shown."""
        return not (self.runner or self.animator.playing)

    def hero_in(self, view: View) -> HeroView:
        """Returns who takes the next order: the leader or, in a fight, a hero whose go is not over."""
        if not view.fight:
            return view.leader
        waiting = [hero for hero in view.roster if not hero.done]
        for hero in waiting:
            if hero.who.id == self._chosen_hero:
                return hero
        return waiting[0] if waiting else view.leader

    @property
    def hero(self) -> HeroView:
        """Returns who takes the next order."""
        return self.hero_in(self.view)

    @property
    def whose_go(self) -> tuple[int, int] | None:
        """Returns the round and the acting hero, or None outside a fight."""
        view = self.view
        if view.fight and view.heroes:
            return view.fight.round, self.hero.who.id
        return None

    @property
    def chosen_target(self) -> MonsterView | None:
        """Returns the foe that the player has marked or pointed at, if any."""
        return self.view.monster(self._chosen_target) if self._chosen_target else None

    @property
    def target(self) -> MonsterView | None:
        """Returns the foe that the player chose, or else the likeliest."""
        return self.chosen_target or next(iter(self.planner.routes.foes), None)

    @property
    def planner(self) -> ClickPlanner:
        """Returns the planner for the acting hero, which is the same one until the view or the hero changes."""
        if not self._planner or self._planner.hero is not self.hero:
            self._planner = ClickPlanner(self.session, Routes(self.view, self.hero))
        return self._planner

    @property
    def upgrades(self) -> dict[int, ItemView]:
        """Returns the spare gear that would suit each hero better. That is slow to judge, so it is kept."""
        key = _gear_of(self.view)
        if key != self._upgrades_key:
            self._upgrades = gear.upgrades(self.session)
            self._upgrades_key = key
        return self._upgrades

    @property
    def notice(self) -> str:
        """Returns the message to show over the map, if there is one."""
        if self.animator.in_suspense or self.animator.stage.now >= self._notice_until:
            return ""
        return self._notice

    def tell(self, notice: str) -> None:
        """Shows a message over the map for a while."""
        self._notice = notice
        self._notice_until = self.animator.stage.now + NOTICE_SECONDS

    def start(self, auto_action: AutoAction, *, long: bool = False, then: Callable[[], object] | None = None) -> None:
        """Begins an auto-action. `then` is called if it gets to its end."""
        self.runner = Runner(self.session, auto_action)
        self.interruptible = long
        self._on_arrival = then
        self.tell("")
        self.animator.tray.next_order()
        self._advance()

    def order(self, command: Command) -> None:
        """Gives the session one command, and shows what comes of it."""
        self.start(travel.once(command))

    def auto_fight(self) -> None:
        """Lets the party fight by itself."""
        self.start(auto_fight.auto_fight(self.session), long=True)

    def act_on(self, plan: ClickPlan, then: Callable[[], object] | None = None) -> None:
        """Carries out a plan, unless it is perilous and must be confirmed, or does nothing and must be explained."""
        if not plan.auto_action:
            self.tell(plan.deed)
        elif plan.peril:
            accepted = dataclasses.replace(plan, peril="")
            self.perilous = PerilousOrder(plan.peril, partial(self.act_on, accepted, then))
        else:
            is_a_journey = not self.view.fight and len(plan.route) > 1
            self.start(plan.auto_action(), long=is_a_journey, then=then)

    def update(self, seconds: float) -> None:
        """Plays one frame, and gives the next command once the last has been shown."""
        self.animator.update(seconds)
        if self.runner and not self.animator.playing:
            self._advance()

    def catch_up(self) -> bool:
        """Ends whatever is playing, so that input never waits. Says whether that stopped a long auto-action."""
        stopped = self.runner is not None and self.interruptible
        if stopped:
            self.runner = None
        while self.runner:
            self._advance()
        self.animator.skip()
        return stopped

    def _advance(self) -> None:
        assert self.runner
        go_before = self.whose_go
        events = self.runner.step()
        if events is None:
            self._finish(self.runner)
            return
        is_a_new_go = self.whose_go != go_before
        if is_a_new_go:
            self._chosen_hero = None
            self._chosen_target = None
        if is_a_new_go or travel.news_in(events):
            self.interruptions += 1
        for event in events:
            self._take_note_of(event)
        self.animator.play(events, brisk=self.interruptible)

    def _finish(self, runner: Runner) -> None:
        self.runner = None
        if runner.halt and runner.halt.reason:
            speaker.play("refuse")
            self.tell(runner.halt.reason)
        elif not runner.halt and self._on_arrival:
            self._on_arrival()

    def _take_note_of(self, event: e.Event) -> None:
        match event:
            case e.NoRoom():
                self.unfitted += event.items
            case e.Recited():
                self.recitals.append(event)
            case e.MonstersSighted() if event.herald:
                self.tell(event.herald)
            case e.Message() if event.answer:
                self.tell(capital(event.text))
            case e.ObjectiveSettled():
                self.tell(event.text)
            case e.PickedUp() if not self.view.fight:  # In a fight it would take the place of a warning.
                if find := self._magic_in(event):
                    self.tell(f"{find.heading}! {advice.describe(self.view.rules, find)}")
            case e.FightBegan():
                self.fight_began_at = self.animator.stage.now

    def _magic_in(self, event: e.PickedUp) -> ItemKind | None:
        hero = self.view.hero(event.who.id)
        if not hero:
            return None
        for item in hero.items:
            if item.kind.name in event.names and item.kind.magic and not item.kind.small:
                return item.kind
        return None

    def choose_hero(self, number: int) -> None:
        """Makes the hero with that number lead or, in a fight, act next."""
        hero = next((hero for hero in self.view.heroes if hero.number == number), None)
        if not hero:
            return
        if not self.view.fight:
            self.order(Lead(hero.who.id))
        elif hero.done:
            self.tell(f"{hero.who.name} has finished this round.")
        else:
            self._chosen_hero = hero.who.id
            self._chosen_target = None
            self.interruptions += 1

    def choose_target(self, foe: int) -> None:
        """Makes a foe the one that the acting hero's attack goes to."""
        self._chosen_target = foe

    def next_target(self) -> None:
        """Chooses the next foe, and after the last the first."""
        if target := self.target:
            foes = [monster.who.id for monster in self.planner.routes.foes]
            following = (foes.index(target.who.id) + 1) % len(foes)
            self._chosen_target = foes[following]


def _gear_of(view: View) -> list[tuple[int, str, bool]]:
    """Lists who carries each thing that can be worn, and whether they wear it."""
    carried = []
    for hero in view.heroes:
        carried += [(hero.who.id, item.kind.key, item.worn) for item in hero.items if item.kind.place]
    return carried
