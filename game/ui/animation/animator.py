"""Plays events out on the stage, in the tray and in the log. The game itself has already moved on."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby

from pygame import Vector2

from game.model import events as e
from game.model.dice import Roll
from game.session.session import Session
from game.ui.animation import jolts
from game.ui.animation.cues import door_sound, look_of, sound_of
from game.ui.animation.flourishes import flourish, show_impact
from game.ui.animation.pacing import Pacer, Scene
from game.ui.animation.walking import walk
from game.ui.hud.tray import Thrown, Tray
from game.ui.kit import palette
from game.ui.kit.palette import Ink
from game.ui.kit.settings import Settings
from game.ui.kit.sound import speaker
from game.ui.world.actors import Missile
from game.ui.world.stage import Stage

# Each of these is the seconds that something takes, at the slowest speed of dice.
STEP = 0.085
BRISK_STEP = STEP * 0.6
TUMBLE = 0.5
BLOW = 0.16
FALL = 0.4
READING = 0.45
MOURNING = 0.9

LUNGE = 0.45
"""An attacker lunges this share of the way to its target."""


class EventAnimator:
    """Shows one command's events at a time, in order."""

    def __init__(self, session: Session, settings: Settings) -> None:
        self._session = session
        self.stage = Stage(session.view, session.outlook)
        self.tray = Tray(session.game_log.last_roll)
        self.game_log = session.game_log.copy()
        """This copy of the log holds only what has been shown."""
        self.arrived_at = 0.0
        """The party came to this floor at this time, and the map fades in from then."""
        self.mourning_until = 0.0
        """The map flushes red when a hero dies."""
        self.in_suspense = False
        """A master has yet to be seen falling, and the broken seal would give the dice away."""
        self._wind_ups = session.edition.catalogue.wind_ups
        self._moves = session.edition.catalogue.moves
        self._is_a_manoeuvre = False
        """A gear move pushes creatures along, where a spell makes them vanish and appear."""
        self._scene: Scene | None = None
        self._pacer = Pacer(self.stage, settings)
        self._step_seconds = STEP

    @property
    def playing(self) -> bool:
        """Says whether any event has yet to be shown in full."""
        return self._scene is not None

    def play(self, events: Sequence[e.Event], *, brisk: bool = False) -> None:
        """Skips what is playing, and starts on these events. `brisk` quickens the steps of a long walk."""
        self.skip()
        if any(isinstance(event, e.FloorEntered) for event in events):
            self._arrive()
        deaths = [event for event in events if isinstance(event, e.Died)]
        self.in_suspense = any(death.was_master for death in deaths)
        if not self.in_suspense:
            self._update_map()
        self._is_a_manoeuvre = any(isinstance(event, e.Manoeuvred) for event in events)
        self.stage.finds = set()
        self.stage.withheld = {thing for death in deaths for thing in death.left_behind}
        self._step_seconds = BRISK_STEP if brisk else STEP
        self._scene = self._perform(events)
        self.update(0)

    def _arrive(self) -> None:
        view = self._session.view
        self.stage.actors.clear()
        self.stage.match(view)
        self.arrived_at = self.stage.now
        if view.depth == 1:
            self.tray = Tray(None)

    def _update_map(self) -> None:
        view = self._session.view
        self.in_suspense = False
        if view.heroes and not view.town:
            speaker.play(door_sound(self.stage.map_view, view))
            self.stage.map_view = view

    def update(self, seconds: float) -> None:
        """Plays one frame."""
        self.stage.advance(seconds)
        if self._scene:
            try:
                next(self._scene)
            except StopIteration:
                self._scene = None

    def skip(self) -> None:
        """Shows all the rest at once."""
        if self._scene:
            self._pacer.is_skipping = True
            self.update(0)
            self._pacer.is_skipping = False
            self.tray.land()

    def _perform(self, events: Sequence[e.Event]) -> Scene:
        for batch, run in groupby(events, _batch_of):
            group = list(run)
            if batch is _Batch.MONSTERS:
                self.stage.foes_are_acting = True
            if batch is _Batch.MARCH:
                yield from self._walk([event for event in group if isinstance(event, e.Moved)])
            elif batch is _Batch.HARMS:
                yield from self._harms([event for event in group if isinstance(event, e.Harmed)])
            elif batch is _Batch.MONSTERS:
                yield from self._monsters_go(group)
            else:
                for event in group:
                    yield from self._show(event)
        self.stage.match(self._session.view, self._session.outlook)

    def _monsters_go(self, group: list[e.Event]) -> Scene:
        """All close in together and roll together. Those that move after striking do so last."""
        attacks: list[e.Attacked] = []
        approaches: list[e.Moved] = []
        retreats: list[e.Moved] = []
        for event in group:
            if isinstance(event, e.Attacked):
                attacks.append(event)
            elif not isinstance(event, e.Moved):
                yield from self._show(event)
            elif any(attack.attacker.id == event.who.id for attack in attacks):
                retreats.append(event)
            else:
                approaches.append(event)
        yield from self._walk(approaches)
        yield from self._attacks(attacks)
        yield from self._walk(retreats)

    def _walk(self, moves: list[e.Moved]) -> Scene:
        return walk(self.stage, self._pacer, moves, self._step_seconds)

    def _throw(self, *rolls: tuple[Roll, Ink], minor: bool = False) -> None:
        seconds = self._pacer.paced(TUMBLE)
        if seconds and not self._pacer.is_skipping:
            speaker.play("dice")
        self.tray.throw([Thrown(roll, ink, self.stage.now, seconds) for roll, ink in rolls], minor=minor)

    def _attacks(self, attacks: list[e.Attacked]) -> Scene:
        if not attacks:
            return
        for attack in attacks:
            self.stage.actor(attack.attacker).face(attack.target.at.x)
        first_target = attacks[0].target
        self._throw(*((attack.roll, _damage_ink(first_target, attack.damage)) for attack in attacks))
        yield from self._pacer.pause(TUMBLE)
        for attack in attacks:
            yield from self._blow(attack)
        # A death gives the player time enough to read the dice.
        if all(attack.target.health for attack in attacks):
            yield from self._pacer.pause(READING)

    def _blow(self, attack: e.Attacked) -> Scene:
        stage = self.stage
        attacker = stage.actor(attack.attacker)
        way = stage.actor(attack.target).at - attacker.at
        if attack.missile:
            speaker.play("arrow")
        for progress in self._pacer.during_paced(BLOW * (1 + way.length() / 6)):
            if attack.missile:
                stage.missiles = [Missile(attack.missile, attacker.at + way * progress, way)]
            else:
                attacker.offset = way * LUNGE * math.sin(progress * math.pi)
            yield
        stage.missiles = []
        attacker.offset = Vector2()
        self._land(attack)

    def _land(self, event: e.Attacked | e.Harmed) -> None:
        show_impact(self.stage, event)
        speaker.play(sound_of(event, self._wind_ups))
        self.game_log.record(event, self.stage.view.rules)

    def _harms(self, harms: list[e.Harmed]) -> Scene:
        """All who are caught in one blast roll together."""
        rolls = [(harm.roll, _damage_ink(harm.who, harm.amount)) for harm in harms if harm.roll]
        if rolls:
            self._throw(*rolls)
            yield from self._pacer.pause(TUMBLE)
        for harm in harms:
            self._land(harm)
        yield from self._pacer.pause(READING)

    def _unleash(self, spell: e.Unleashed) -> Scene:
        start = Vector2(spell.origin)
        self.stage.spent |= {
            shown.monster for shown in self.stage.foresight.outlook.intents if shown.start == spell.origin
        }
        way = Vector2(spell.at.minus(spell.origin))
        if spell.missile and way:
            for progress in self._pacer.during_paced(BLOW * (1 + way.length() / 4)):
                self.stage.missiles = [Missile(spell.missile, start + way * progress, way)]
                yield
        self.stage.missiles = []
        self.stage.flash(spell.colour, look_of(spell, self._wind_ups), spell.tiles, spell.at)
        yield from self._pacer.pause(BLOW * 2)

    def _fall(self, death: e.Died) -> Scene:
        stage = self.stage
        who = death.who
        stage.spent.add(who.id)
        if who.hero:
            self.mourning_until = stage.now + MOURNING
        seconds = FALL * 2 if who.hero or death.was_master else FALL
        for progress in self._pacer.during_paced(seconds):
            stage.actor(who).fallen = max(0.01, progress)  # At 0 it would still count as standing.
            yield
        stage.actors.pop(who.id, None)
        stage.show("soul" if who.hero else "smoke", who.at)
        stage.withheld -= set(death.left_behind)
        if death.was_master:
            self._update_map()

    def _show(self, event: e.Event) -> Scene:
        """Shows one event by itself."""
        if isinstance(event, e.Attacked):
            yield from self._attacks([event])
            return
        if isinstance(event, e.Displaced) and self._is_a_manoeuvre:
            yield from jolts.slide(self.stage, self._pacer, event)
        self.game_log.record(event, self.stage.view.rules)
        flourish(self.stage, event)
        speaker.play(sound_of(event, self._wind_ups))
        match event:
            case e.Died():
                yield from self._fall(event)
            case e.FightBegan(roll=roll) if roll:
                self._throw((roll, palette.GOOD if event.heroes_first else palette.BAD), minor=True)
                yield from self._pacer.pause(TUMBLE + READING)
            case e.Healed(roll=roll) if roll:
                self._throw((roll, palette.GOOD), minor=True)
            case e.Searched(roll=roll):
                self._throw((roll, palette.TEXT))
            case e.WanderersRolled(coming=True, roll=roll):
                self._throw((roll, palette.GOLD if event.peaceful else palette.BAD))
                yield from self._pacer.pause(TUMBLE + READING)
            case e.WanderersRolled(roll=roll):
                self._throw((roll, palette.DIM), minor=True)
            case e.Checked(success=success, roll=roll):
                self._throw((roll, palette.GOOD if success else palette.BAD))
                yield from self._pacer.pause(TUMBLE + READING)
            case e.LevelGained(roll=roll):
                self._throw((roll, palette.GOLD), minor=True)
            case e.Unleashed():
                yield from self._unleash(event)
            case e.Manoeuvred():
                yield from jolts.manoeuvre(self.stage, self._pacer, event, self._moves[event.move].name)
            case e.WindUpBegan(who):
                yield from jolts.rear_up(self.stage, self._pacer, who)
            case e.WindUpBroken(who):
                yield from jolts.stagger(self.stage, self._pacer, who)


def _damage_ink(victim: e.CreatureSnapshot, damage: int) -> Ink:
    """Colours a roll by what it means for the party."""
    if not damage:
        return palette.DIM
    return palette.BAD if victim.hero else palette.GOOD


class _Batch(Enum):
    """Events of one of these kinds are shown together when they follow one another."""

    MARCH = auto()
    MONSTERS = auto()
    HARMS = auto()


def _batch_of(event: e.Event) -> _Batch | None:
    match event:
        case e.Moved(who):
            return _Batch.MARCH if who.hero else _Batch.MONSTERS
        case e.Attacked(who) | e.Healed(who) | e.Stirred(who) if not who.hero:
            return _Batch.MONSTERS
        case e.Harmed():
            return _Batch.HARMS
    return None
