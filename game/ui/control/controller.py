"""Carries the player's orders to the session: who is acting, at whom, and what errand is under way."""

import dataclasses
from collections.abc import Callable
from functools import partial

from game.model import events as e
from game.model.commands import Attack, Command, Defend, GoHome, Lead, Operate, TakeStairs, Walk
from game.model.geometry import Point
from game.model.items import ItemKind
from game.model.words import capital
from game.session.automation import auto_fight, travel
from game.session.automation.travel import AutoAction, Runner
from game.session.queries import advice, gear
from game.session.queries.routes import Routes, past_allies
from game.session.session import Session
from game.session.view.snapshots import HeroView, ItemView, MonsterView, View
from game.ui.animation.animator import EventAnimator
from game.ui.control.click_plans import ClickPlan, TileReader, needs_work
from game.ui.kit.bindings import key_for, with_keys
from game.ui.kit.sound import speaker

NOTICE_SECONDS = 6


class PlayerController:
    def __init__(self, session: Session, animator: EventAnimator) -> None:
        self.session, self.animator = session, animator
        self.runner: Runner | None = None
        self.interruptible = False
        """A long errand stops at a key; a short one is finished by it."""
        self.unfitted: list[int] = []
        """Loot that the player has yet to be asked about."""
        self.stuck_at: Point | None = None
        """A tile that the player walked into, and has yet to be offered its jobs."""
        self.recitals = [event for event in session.opening if isinstance(event, e.Recited)]
        """What the level has to say, and the player has yet to be shown."""
        self.perilous: tuple[str, Callable[[], object]] | None = None
        """An order that the player has yet to confirm."""
        self.interruptions = 0
        """Rises whenever a held key should stop counting."""
        self.fight_began_at, self._left_to_itself = -1.0, False
        self._on_arrival: Callable[[], object] | None = None
        self._notice, self._notice_until = "", 0.0
        self._chosen_hero: int | None = None
        self._chosen_target: int | None = None
        self._upgrades: tuple[object, dict[int, ItemView]] = (None, {})
        self._reader: TileReader | None = None

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def idle(self) -> bool:
        return not (self.runner or self.animator.playing)

    def hero_in(self, view: View) -> HeroView:
        if not view.fight:
            return view.leader
        waiting = [hero for hero in view.roster if not hero.done] or [view.leader]
        return next((hero for hero in waiting if hero.who.id == self._chosen_hero), waiting[0])

    @property
    def hero(self) -> HeroView:
        return self.hero_in(self.view)

    @property
    def target(self) -> MonsterView | None:
        chosen = self.view.monster(self._chosen_target) if self._chosen_target else None
        return chosen or next(iter(self.reader.routes.foes), None)

    @property
    def reader(self) -> TileReader:
        if not self._reader or self._reader.hero is not self.hero:
            self._reader = TileReader(self.session, Routes(self.view, self.hero))
        return self._reader

    @property
    def upgrades(self) -> dict[int, ItemView]:
        if self._upgrades[0] != (
            key := [
                (hero.who.id, item.kind.key, item.worn)
                for hero in self.view.heroes
                for item in hero.items
                if item.kind.place
            ]
        ):
            self._upgrades = key, gear.upgrades(self.session)
        return self._upgrades[1]

    @property
    def notice(self) -> str:
        return self._notice if self.animator.stage.now < self._notice_until and not self.animator.in_suspense else ""

    def tell(self, notice: str) -> None:
        self._notice, self._notice_until = notice, self.animator.stage.now + NOTICE_SECONDS

    def start(self, errand: AutoAction, *, long: bool = False, then: Callable[[], object] | None = None) -> None:
        self.runner, self.interruptible, self._on_arrival = Runner(self.session, errand), long, then
        self.tell("")
        self.animator.tray.next_order()
        self._advance()

    def order(self, command: Command) -> None:
        self.start(travel.once(command))

    def auto_fight(self) -> None:
        """The first press of a fight only warns, if a hero is already in danger."""
        danger, self._left_to_itself = not self._left_to_itself and auto_fight.peril(self.session), True
        if danger:
            self.tell(f"{capital(danger)} Press {key_for('Tab')} again to fight on.")
        else:
            self.start(auto_fight.auto_fight(self.session), long=True)

    def act_on(self, intent: ClickPlan, then: Callable[[], object] | None = None) -> None:
        if intent.errand and intent.peril:
            self.perilous = intent.peril, partial(self.act_on, dataclasses.replace(intent, peril=""), then)
        elif intent.errand:
            self.start(intent.errand(), long=not self.view.fight and len(intent.route) > 1, then=then)
        else:
            self.tell(intent.deed)

    def update(self, seconds: float) -> None:
        self.animator.update(seconds)
        if self.runner and not self.animator.playing:
            self._advance()

    def catch_up(self) -> bool:
        """Ends whatever is playing, so that input never waits. True if that stopped a long errand."""
        stopped = bool(self.runner and self.interruptible)
        if stopped:
            self.runner = None
        while self.runner:
            self._advance()
        self.animator.skip()
        return stopped

    def _advance(self) -> None:
        assert self.runner
        before = self.whose_go
        if (events := self.runner.step()) is None:
            halt, self.runner = self.runner.halt, None
            if halt and halt.reason:
                speaker.play("refuse")
                self.tell(halt.reason)
            elif not halt and self._on_arrival:
                self._on_arrival()
            return
        if self.whose_go != before:
            self._chosen_hero = self._chosen_target = None
        if self.whose_go != before or travel.news_in(events):
            self.interruptions += 1
        for event in events:
            if isinstance(event, e.NoRoom):
                self.unfitted += event.items
            elif isinstance(event, e.Recited):
                self.recitals.append(event)
            elif isinstance(event, e.MonstersSighted) and event.herald:
                self.tell(event.herald)
            elif isinstance(event, e.Message) and event.answer:
                self.tell(capital(event.text))
            elif isinstance(event, e.PickedUp) and (find := self._magic_in(event)):
                self.tell(f"{find.heading}! {advice.describe(self.view.rules, find)}")
            elif isinstance(event, e.FightBegan):
                self.fight_began_at, self._left_to_itself = self.animator.stage.now, False
        self.animator.play(events, brisk=self.interruptible)

    def _magic_in(self, event: e.PickedUp) -> ItemKind | None:
        hero = self.view.hero(event.who.id)
        kinds = (item.kind for item in (hero.items if hero else ()) if item.kind.name in event.names)
        return next((kind for kind in kinds if kind.magic and not kind.small), None)

    @property
    def whose_go(self) -> tuple[int, int] | None:
        """In a fight, this is the round and the acting hero."""
        view = self.view
        return (view.fight.round, self.hero.who.id) if view.fight and view.heroes else None

    def choose_hero(self, number: int) -> None:
        if not (hero := next((hero for hero in self.view.heroes if hero.number == number), None)):
            return
        if not self.view.fight:
            self.order(Lead(hero.who.id))
        elif hero.done:
            self.tell(f"{hero.who.name} has finished this round.")
        else:
            self._chosen_hero, self._chosen_target = hero.who.id, None
            self.interruptions += 1

    def next_target(self) -> None:
        if target := self.target:
            monsters = [monster.who.id for monster in self.reader.routes.foes]
            self._chosen_target = monsters[(monsters.index(target.who.id) + 1) % len(monsters)]

    def step(self, direction: Point, *, held: bool) -> None:
        """A held key only ever walks."""
        view, hero = self.view, self.hero
        at = hero.who.at.plus(direction)
        chest = next((thing for thing in view.things_at(at) if thing.role == "chest" and not thing.open), None)
        if monster := view.monster_at(at):
            command: Command = Attack(hero.who.id, monster.who.id)
        elif needs_work(view, at):
            self.stuck_at = None if held else at
            return
        elif chest:
            command = Operate(hero.who.id, chest.id)
        else:
            path = past_allies(view, hero, direction)
            if view.fight and 0 < hero.steps < len(path):
                self.tell(f"{hero.who.name} has too few steps left to get past to a free tile.")
                return
            command = Walk(hero.who.id, path)
        if not held or isinstance(command, Walk):
            self.order(command)

    def attack(self, *, keep_moving: bool = False) -> None:
        if target := self.target:
            self.act_on(self.reader.against(target, keep_moving=keep_moving))
        else:
            self.tell("No enemy is in sight.")

    def defend(self) -> None:
        hero, target = self.hero, self.target
        self.order(Defend(hero.who.id, target.who.id if target and target.who.id in hero.in_reach else None))

    def go_to_stairs(self) -> None:
        self._head_for("stairs", TakeStairs(), "You stand on the stairs. Press {>} again to take them.")

    def go_home(self) -> None:
        self._head_for(
            "entrance",
            GoHome(),
            "Press {<} again to go to town. Monsters will creep back into cleared rooms overnight.",
        )

    def _head_for(self, role: str, command: Command, on_arrival: str) -> None:
        stairs = min(
            (thing for thing in self.view.things if thing.role == role),
            key=lambda thing: self.reader.routes.distances[thing.at],
            default=None,
        )
        if self.view.fight or (stairs and stairs.at == self.hero.who.at):
            self.order(command)
        elif not stairs:
            self.tell("You have not found the stairs yet.")
        elif intent := self.reader.intent(stairs.at):
            self.act_on(intent, partial(self.tell, with_keys(on_arrival)))

    def swing_door(self, at: Point | None = None) -> None:
        here = self.hero.who.at
        doors = [t for t in self.view.things if t.role == "door" and t.at.distance(here) == 1 and at in (None, t.at)]
        if doors and doors[0].needs_work:
            self.stuck_at = doors[0].at
        elif doors:
            self.order(Operate(self.hero.who.id, doors[0].id))
        elif any(thing.role == "door" for thing in self.view.things_at(here)):
            self.tell("Step out of the doorway first.")
        else:
            self.tell(f"{self.hero.who.name} is not beside a door.")
