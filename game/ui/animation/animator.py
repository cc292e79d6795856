"""Plays events out on the stage, in the tray and in the log. The game itself has already moved on."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from pygame import Vector2

from game.model import events as e
from game.model.dice import Roll
from game.model.terrain import Tile
from game.session.session import Session
from game.ui.animation.cues import door_sound, look_of, sound_of
from game.ui.animation.flourishes import flourish
from game.ui.hud.tray import Thrown, Tray
from game.ui.kit import palette
from game.ui.kit.palette import Ink
from game.ui.kit.settings import TIME_TAKEN, Settings, SettingsFile
from game.ui.kit.sound import speaker
from game.ui.world.actors import Missile
from game.ui.world.stage import Stage

Scene: TypeAlias = Iterator[None]
"""Yields once a frame."""

STEP, TUMBLE, BLOW, FALL, READING = 0.085, 0.5, 0.16, 0.4, 0.45
LONGEST_WALK = 0.5
MOURNING = 0.9


class EventAnimator:
    def __init__(self, session: Session, settings: Settings) -> None:
        self._session, self._settings = session, settings
        self.stage = Stage(session.view)
        self.tray = Tray(session.game_log.last_roll)
        self.game_log = session.game_log.copy()
        self.arrived_at = 0.0
        """When the party came to this floor, for fading in."""
        self.mourning_until = 0.0
        """The map flushes red when a hero dies."""
        self.in_suspense = False
        """A master has yet to be seen falling, and the broken seal would give the dice away."""
        self._scene: Scene | None = None
        self._hurry = False
        self._step_seconds = STEP

    @property
    def playing(self) -> bool:
        return self._scene is not None

    def play(self, events: Sequence[e.Event], *, brisk: bool = False) -> None:
        self.skip()
        stage, view = self.stage, self._session.view
        if any(isinstance(event, e.FloorEntered) for event in events):
            stage.actors.clear()
            stage.match(view)
            self.arrived_at = stage.now
            if view.depth == 1:
                self.tray = Tray(None)
        self.in_suspense = any(isinstance(event, e.Died) and event.was_master for event in events)
        if not self.in_suspense:
            self._bring_the_map_up()
        stage.finds = set()
        stage.withheld = {thing for event in events if isinstance(event, e.Died) for thing in event.left_behind}
        self._step_seconds = STEP * 0.6 if brisk else STEP
        self._scene = self._perform(events)
        self.update(0)

    def _bring_the_map_up(self) -> None:
        view, self.in_suspense = self._session.view, False
        if view.heroes and not view.town:
            speaker.play(door_sound(self.stage.map_view, view))
            self.stage.map_view = view

    def update(self, seconds: float) -> None:
        self.stage.advance(seconds)
        if self._scene and next(self._scene, True):
            self._scene = None

    def skip(self) -> None:
        if self._scene:
            self._hurry = True
            self.update(0)
            self._hurry = False
            self.tray.land()

    def _during(self, seconds: float) -> Iterator[float]:
        start = self.stage.now
        while not self._hurry and self.stage.now - start < seconds:
            yield (self.stage.now - start) / seconds

    def _paced(self, seconds: float) -> float:
        return seconds * TIME_TAKEN[self._settings.dice_speed]

    def _pause(self, seconds: float) -> Scene:
        return (None for _ in self._during(self._paced(seconds)))

    def _perform(self, events: Sequence[e.Event]) -> Scene:
        for part, run in groupby(events, _part_of):
            group = list(run)
            if part == "march":
                yield from self._walk([event for event in group if isinstance(event, e.Moved)])
            elif part == "harm":
                yield from self._harms([event for event in group if isinstance(event, e.Harmed)])
            elif part == "monsters":
                yield from self._monsters_go(group)
            else:
                for event in group:
                    yield from self._show(event)
        self.stage.match(self._session.view)

    def _monsters_go(self, group: list[e.Event]) -> Scene:
        """All close in together and roll together. Those that move after striking do so last."""
        attacks: list[e.Attacked] = []
        before: list[e.Moved] = []
        after: list[e.Moved] = []
        for event in group:
            if isinstance(event, e.Attacked):
                attacks.append(event)
            elif isinstance(event, e.Moved):
                (after if any(blow.attacker.id == event.who.id for blow in attacks) else before).append(event)
            else:
                yield from self._show(event)
        yield from self._walk(before)
        yield from self._attacks(attacks)
        yield from self._walk(after)

    def _walk(self, moves: list[e.Moved]) -> Scene:
        paths: dict[int, list[Vector2]] = {}
        for move in moves:
            self.stage.actor(move.who, move.path[0]).asleep = False
            so_far = paths.setdefault(move.who.id, [])
            so_far += map(Vector2, move.path[bool(so_far) :])
        longest = max((len(path) - 1 for path in paths.values()), default=0)
        if moves and moves[0].who.hero:
            speaker.play("splash" if self.stage.map_view.chart.terrain[moves[0].path[-1]] == Tile.WATER else "step")
        for progress in self._during(min(LONGEST_WALK, longest * self._step_seconds)):
            for entity, path in paths.items():
                actor, (part, index) = self.stage.actors[entity], math.modf(progress * (len(path) - 1))
                actor.face(path[int(index) + 1].x)
                actor.at = path[int(index)].lerp(path[int(index) + 1], part)
                actor.offset = Vector2(0, -0.09 * math.sin(part * math.pi))
            yield
        for entity, path in paths.items():
            actor = self.stage.actors[entity]
            actor.at = path[-2]
            actor.face(path[-1].x)
            actor.at, actor.offset = path[-1], Vector2()

    def _throw(self, *rolls: tuple[Roll, Ink], minor: bool = False) -> None:
        speaker.play("dice" if self._paced(TUMBLE) and not self._hurry else None)
        self.tray.throw([Thrown(roll, ink, self.stage.now, self._paced(TUMBLE)) for roll, ink in rolls], minor=minor)

    def _attacks(self, attacks: list[e.Attacked]) -> Scene:
        if not attacks:
            return
        for attack in attacks:
            self.stage.actor(attack.attacker).face(attack.target.at.x)
        hurt = palette.BAD if attacks[0].target.hero else palette.GOOD
        self._throw(*((attack.roll, hurt if attack.damage else palette.DIM) for attack in attacks))
        yield from self._pause(TUMBLE)
        for attack in attacks:
            yield from self._blow(attack)
        yield from self._pause(READING if all(attack.target.health for attack in attacks) else 0)

    def _blow(self, attack: e.Attacked) -> Scene:
        stage = self.stage
        attacker, target = stage.actor(attack.attacker), stage.actor(attack.target)
        way = target.at - attacker.at
        speaker.play("arrow" if attack.missile else None)
        for progress in self._during(self._paced(BLOW * (1 + way.length() / 6))):
            if attack.missile:
                stage.missiles = [Missile(attack.missile, attacker.at + way * progress, way)]
            else:
                attacker.offset = way * 0.45 * math.sin(progress * math.pi)
            yield
        stage.missiles, attacker.offset = [], Vector2()
        self._land(attack, attack.target, attack.damage, "miss")

    def _land(self, event: e.Event, victim: e.CreatureSnapshot, damage: int, nothing: str) -> None:
        stage, actor = self.stage, self.stage.actor(victim)
        actor.who, actor.asleep = victim, False
        if damage:
            actor.flash_until = stage.now + 0.12 * (not SettingsFile.in_force.steady_light)
            if isinstance(event, e.Attacked):
                stage.show("slash", victim.at)
            stage.burst(palette.BLOOD, victim.at)
            stage.say(f"-{damage}", palette.BLOOD if victim.hero else palette.GOLD, victim.at)
        else:
            stage.say(nothing, palette.DIM, victim.at)
        speaker.play(sound_of(event))
        self.game_log.record(event, stage.view.rules)

    def _harms(self, harms: list[e.Harmed]) -> Scene:
        """All who are caught in one blast roll together."""
        if rolls := [
            (harm.roll, palette.DIM if not harm.amount else palette.BAD if harm.who.hero else palette.GOOD)
            for harm in harms
            if harm.roll
        ]:
            self._throw(*rolls)
            yield from self._pause(TUMBLE)
        for harm in harms:
            self._land(harm, harm.who, harm.amount, "unhurt")
        yield from self._pause(READING)

    def _unleash(self, spell: e.Unleashed) -> Scene:
        start, way = Vector2(spell.origin), Vector2(spell.at.minus(spell.origin))
        for progress in self._during(self._paced(BLOW * (1 + way.length() / 4)) if spell.missile and way else 0):
            self.stage.missiles = [Missile(spell.missile, start + way * progress, way)]
            yield
        self.stage.missiles = []
        self.stage.flash(spell.colour, look_of(spell), spell.tiles, spell.at)
        yield from self._pause(BLOW * 2)

    def _show(self, event: e.Event) -> Scene:
        stage = self.stage
        if isinstance(event, e.Attacked):
            yield from self._attacks([event])
            return
        self.game_log.record(event, stage.view.rules)
        flourish(stage, event)
        speaker.play(sound_of(event))
        match event:
            case e.Died(who):
                self.mourning_until = stage.now + MOURNING if who.hero else self.mourning_until
                for progress in self._during(self._paced(FALL * (1 + (who.hero or event.was_master)))):
                    stage.actor(who).fallen = max(0.01, progress)
                    yield
                stage.actors.pop(who.id, None)
                stage.show("soul" if who.hero else "smoke", who.at)
                stage.withheld -= set(event.left_behind)
                if event.was_master:
                    self._bring_the_map_up()
            case e.FightBegan():
                if event.roll:
                    self._throw((event.roll, palette.GOOD if event.heroes_first else palette.BAD), minor=True)
                    yield from self._pause(TUMBLE + READING)
            case e.Healed(roll=roll) if roll:
                self._throw((roll, palette.GOOD), minor=True)
            case e.Searched(roll=roll):
                self._throw((roll, palette.TEXT))
            case e.WanderersRolled(coming, roll):
                self._throw((roll, palette.BAD if coming else palette.DIM), minor=True)
            case e.Checked(success=success, roll=roll):
                self._throw((roll, palette.GOOD if success else palette.BAD))
                yield from self._pause(TUMBLE + READING)
            case e.LevelGained(roll=roll):
                self._throw((roll, palette.GOLD), minor=True)
            case e.Unleashed():
                yield from self._unleash(event)


def _part_of(event: e.Event) -> str:
    match event:
        case e.Moved(who):
            return "march" if who.hero else "monsters"
        case e.Attacked(who) | e.Healed(who) | e.Stirred(who) if not who.hero:
            return "monsters"
        case e.Harmed():
            return "harm"
    return "other"
