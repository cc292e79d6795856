"""Stages an arena's encounter under one rule set, and plays it out."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from game.content.library import Edition, Library
from game.engine.ai.alerts import rouse
from game.engine.core import experience
from game.engine.core.creatures import fighter, party
from game.engine.core.world import World
from game.engine.exploration.discovery import chart
from game.engine.exploration.spawning import spawn_item, spawn_monster
from game.engine.items import inventory
from game.engine.items.identification import learn
from game.lab.arena import ArenaEncounter
from game.lab.grounds import arena_floor
from game.lab.roster import Champion
from game.model import events as e
from game.model.commands import Attack
from game.model.components import Fitted, Item, Mind, Monster
from game.model.geometry import grown
from game.model.items import TORCH
from game.model.terrain import open_ground
from game.session.automation.auto_fight import one_go
from game.session.automation.careful import careful_command
from game.session.automation.fight_plans import next_up
from game.session.automation.tactics import careful_choices
from game.session.automation.travel import AutoAction, Runner, follow
from game.session.log.game_log import GameLog
from game.session.queries.routes import Routes
from game.session.session import Session

IDLE_GOES = 60
"""A fight is undecided after so many goes in a row that hurt nobody."""
MOST_GOES = 1500
"""A fight is undecided after so many goes in all."""

FightResult: TypeAlias = Literal["won", "lost", "drawn"]


class FightTally(NamedTuple):
    """Says how one fight ended for the heroes."""

    result: FightResult
    deaths: int


def staged(encounter: ArenaEncounter, edition: Edition, seed: int) -> Session:
    """Returns a session with the heroes and the items in place and the floor known. The monsters have yet to come."""
    heroes = encounter.of("hero")
    recruits = [replace(piece.hero.recruit(edition.rules), gear=()) for piece in heroes if piece.hero]
    session = Session.begin(edition, seed, recruits, floors=[arena_floor(encounter.ground)])
    world = session.world
    for hero, piece in zip(party(world), heroes, strict=True):
        assert piece.hero
        world.place(hero, piece.at)
        _equip(world, hero, piece.hero)
        _raise_to_level(world, hero, encounter.level)
    world.campaign.levelling = ""  # Or each master slain would be a level gained in mid-fight.
    _give_a_torch(world)
    for piece in encounter.of("item"):
        spawn_item(world, piece.kind, piece.at)
    _make_everything_known(world)
    session.settle()
    session.game_log = GameLog()
    return session


def _equip(world: World, hero: int, champion: Champion) -> None:
    """Gives a hero their gear. What does not fit in their own pack is left out, and not passed to another."""
    upgrades = dict(champion.fitted.get(world.rules.key, {}))
    for key in champion.gear:
        item = spawn_item(world, key)
        if not inventory.would_fit(world, hero, adding=[item]):
            world.delete(item)
            continue
        inventory.stow(world, item, hero)
        inventory.wear_if_free(world, item)
        if numbers := upgrades.pop(key, None):
            world.add(item, Fitted(hero, champion.name, dict(numbers)))


def _raise_to_level(world: World, hero: int, level: int) -> None:
    levels_short = max(0, level - fighter(world, hero).total("level"))
    experience.reward(world, milestones=levels_short, heroes=[hero])


def _give_a_torch(world: World) -> None:
    torch = spawn_item(world, TORCH)
    if carrier := inventory.best_carrier(world, torch):
        inventory.stow(world, torch, carrier)


def _make_everything_known(world: World) -> None:
    for _, item in world.each(Item):
        learn(world, world.catalogue.items[item.kind])
    chart(world, grown(open_ground(world.floor.terrain)))
    world.exploration.visited_rooms = list(range(len(world.exploration.room_names)))


def let_in(session: Session, encounter: ArenaEncounter) -> list[e.Event]:
    """Brings the monsters into a staged encounter, ready to fight."""
    for piece in encounter.of("monster"):
        monster = spawn_monster(session.world, piece.kind, piece.at)
        rouse(session.world, monster)
        session.world.get(monster, Mind).engaged = True
    return session.settle()


def result_of(session: Session) -> FightResult | None:
    """Returns how the fight ended, or None while both sides stand."""
    if session.view.ending:
        return "lost"
    if not session.world.each(Monster):
        return "won"
    return None


def played_out(session: Session, encounter: ArenaEncounter) -> Iterator[list[e.Event]]:
    """Plays the fight, carefully or plainly as the encounter says."""
    yield let_in(session, encounter)
    idle_goes = 0
    for _ in range(MOST_GOES):
        idle_goes += 1
        if result_of(session) or idle_goes > IDLE_GOES:
            return
        runner = Runner(session, _next_go(session, careful=encounter.careful))
        for events in iter(runner.step, None):
            if any(isinstance(event, e.Attacked) and event.damage for event in events):
                idle_goes = 0
            yield events


def _next_go(session: Session, *, careful: bool) -> AutoAction:
    if not session.view.fight:
        return _seek_monsters(session)
    if careful:
        return _careful_go(session)
    return one_go(session, next_up(session.view), stepwise=False)


def _careful_go(session: Session) -> AutoAction:
    """Gives commands until one more hero has finished. Where there is nothing to weigh, the go is a plain one."""
    progress = _progress(session)
    while session.view.heroes and _progress(session) == progress:
        hero = next_up(session.view)
        command = next(careful_choices(session, hero), None) or careful_command(session)
        if not command:
            return (yield from one_go(session, hero, stepwise=False))
        yield command
    return None


def _progress(session: Session) -> tuple[int, int] | None:
    """Returns the round of the fight, and how many heroes have finished it."""
    view = session.view
    if not view.fight:
        return None
    return view.fight.round, sum(hero.done for hero in view.heroes)


def _seek_monsters(session: Session) -> AutoAction:
    """Sends the leader after monsters that are out of sight, or that hang back."""
    view = session.view
    leader = view.leader.who.id
    monster, _ = session.world.each(Monster)[0]
    route = Routes(view, view.leader).beside(session.world.where(monster)) or []
    in_sight = view.monsters_by_nearness(view.leader)
    attack = Attack(leader, in_sight[0].who.id) if in_sight else None
    return follow(session, leader, route, attack)


def trial(encounter: ArenaEncounter, edition: Edition, seed: int) -> FightTally:
    """Plays one fight to its end, unseen."""
    session = staged(encounter, edition, seed)
    for _ in played_out(session, encounter):
        pass
    return FightTally(result_of(session) or "drawn", len(session.game_log.fates))


class TrialWork:
    """Plays trials in a worker process, which makes its own library like the given one."""

    def __init__(self, library: Library) -> None:
        self._extra_folders = library.extra_folders
        self._house = library.house

    @cached_property
    def _library(self) -> Library:
        return Library(self._extra_folders, self._house)

    def __call__(self, encounter: ArenaEncounter, rules_name: str, seed: int) -> FightTally:
        return trial(encounter, self._library.edition(rules_name), seed)
