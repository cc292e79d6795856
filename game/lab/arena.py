"""An encounter that can be staged under any rule set, and played out."""

from collections.abc import Iterator
from functools import cache, reduce
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.content.shipped import LIBRARY
from game.dungeon.files.stamps import NOWHERE
from game.dungeon.preparing import RIM
from game.engine.ai.alerts import rouse
from game.engine.core import experience
from game.engine.core.creatures import fighter, party
from game.engine.core.world import World
from game.engine.exploration.discovery import chart
from game.engine.exploration.spawning import spawn_item, spawn_monster
from game.engine.items import inventory
from game.engine.items.identification import learn
from game.lab.roster import Champion, ready_made_champions
from game.lab.staging import set_for
from game.model import events as e
from game.model.blueprint import Blueprint, Heading
from game.model.commands import Attack
from game.model.components import Fitted, Item, Mind, Monster
from game.model.geometry import Point, grown, points
from game.model.items import TORCH
from game.model.level import AnySpot, PropSpot
from game.model.terrain import firm_ground, open_ground
from game.model.words import first_said
from game.session.automation.auto_fight import one_go
from game.session.automation.fight_plans import next_up
from game.session.automation.tactics import careful_choices
from game.session.automation.travel import AutoAction, Runner, follow, once
from game.session.log.game_log import GameLog
from game.session.queries.routes import Routes
from game.session.session import Session

MOST_HEROES, MOST_PIECES, MOST_GEAR, MOST_LEVEL = 4, 24, 8, 10
IDLE_GOES, MOST_GOES = 60, 1500
"""A fight is undecided after so many goes in a row that hurt nobody, or so many in all."""
GROUNDS = {
    "open hall": """
        ##s###s#####s###s##
        #@................#
        #.................#
        #.................#
        #.................#
        #.................#
        #.................#
        #b....b.....b....b#
        ###################""",
    "pillars": """
        ##s###s#####s###s##
        #@................#
        #.....p.....p.....#
        #........p........#
        #.................#
        #........p........#
        #.....p.....p.....#
        #b....b.....b....b#
        ###################""",
    "doorway": """
        ##s###s####s####s##
        #@......#.........#
        #.......#.........#
        #.......#.........#
        #.......,.........#
        #.......#.........#
        #.......#.........#
        #b.....b#b...b...b#
        ###################""",
    "bridge": """
        ##s###s#####s###s##
        #@......___.......#
        #.......___.......#
        #.......___.......#
        #.................#
        #.......___.......#
        #.......___.......#
        #b.....b___b..b..b#
        ###################""",
}
Result: TypeAlias = Literal["won", "lost", "drawn"]


class Piece(Struct, frozen=True):
    at: Point
    sort: Literal["hero", "monster", "item"]
    kind: str = ""
    hero: Champion | None = None


class Encounter(Struct, frozen=True):
    pieces: tuple[Piece, ...]
    ground: str = "open hall"
    level: int = 1
    """Of the heroes, where the rules have levels."""

    def of(self, sort: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.sort == sort]

    @property
    def lacks(self) -> str:
        return first_said(
            not self.of("hero") and "Add a hero first.", not self.of("monster") and "Add a monster first."
        )

    def free_tiles(self) -> list[Point]:
        floor = arena_floor(self.ground)
        taken = {piece.at for piece in self.pieces} | {spot.at.plus(RIM) for spot in floor.spots}
        return [at for at in points(firm_ground(floor.terrain), RIM) if at not in taken]

    def adding(self, piece: Piece) -> "Encounter":
        """On the free tile nearest to its own."""
        return replace(
            self,
            pieces=(
                *self.pieces,
                replace(
                    piece,
                    at=min(self.free_tiles(), key=lambda at: (abs(at.x - piece.at.x) * 2 + abs(at.y - piece.at.y), at)),
                ),
            ),
        )

    def on(self, ground: str) -> "Encounter":
        return reduce(Encounter.adding, self.pieces, replace(self, ground=ground, pieces=()))


SIDES = {"hero": Point(5, 4).plus(RIM), "monster": Point(13, 4).plus(RIM), "item": Point(3, 4).plus(RIM)}


@cache
def arena_floor(ground: str) -> Blueprint:
    legend: dict[str, AnySpot] = {
        mark: PropSpot(NOWHERE, kind) for mark, kind in (("s", "sconce"), ("b", "brazier"), ("p", "pillar"))
    }
    return set_for(GROUNDS[ground], legend, Heading("The arena", wanderers=()))


def first_encounter() -> Encounter:
    heroes = [Piece(SIDES["hero"], "hero", hero=hero) for hero in ready_made_champions()[:4]]
    monsters = [
        Piece(SIDES["monster"], "monster", kind) for kind in ("skeleton", "ghoul", "zombie", "skeleton_archer", "hound")
    ]
    return reduce(Encounter.adding, (*heroes, *monsters), Encounter(()))


def staged(encounter: Encounter, rules_name: str, seed: int) -> Session:
    """The heroes and the items are in place and the floor is known, but the monsters have yet to come."""
    heroes = encounter.of("hero")
    recruits = [replace(piece.hero.recruit(rules_name), gear=()) for piece in heroes if piece.hero]
    session = Session.begin(LIBRARY.edition(rules_name), seed, recruits, floors=[arena_floor(encounter.ground)])
    world = session.world
    for hero, piece in zip(party(world), heroes, strict=True):
        assert piece.hero
        world.place(hero, piece.at)
        _equip(world, hero, piece.hero)
        experience.reward(
            world, milestones=max(0, encounter.level - fighter(world, hero).total("level")), heroes=[hero]
        )
    world.campaign.levelling = ""  # Or each master slain would be a level gained in mid-fight.
    if carrier := inventory.best_carrier(world, torch := spawn_item(world, TORCH)):
        inventory.stow(world, torch, carrier)
    for piece in encounter.of("item"):
        spawn_item(world, piece.kind, piece.at)
    for _, thing in world.each(Item):
        learn(world, world.catalogue.items[thing.kind])
    chart(world, grown(open_ground(world.floor.terrain)))
    world.exploration.visited_rooms = list(range(len(world.exploration.room_names)))
    session.settle()
    session.game_log = GameLog()
    return session


def _equip(world: World, hero: int, champion: Champion) -> None:
    """What does not fit in their own pack is left out, and not passed to another."""
    fitted = dict(champion.fitted.get(world.rules.key, {}))
    for key in champion.gear:
        if not inventory.would_fit(world, hero, adding=[item := spawn_item(world, key)]):
            world.delete(item)
            continue
        inventory.stow(world, item, hero)
        inventory.wear_if_free(world, item)
        if numbers := fitted.pop(key, None):
            world.add(item, Fitted(hero, champion.name, dict(numbers)))


def let_in(session: Session, encounter: Encounter) -> list[e.Event]:
    for piece in encounter.of("monster"):
        rouse(session.world, monster := spawn_monster(session.world, piece.kind, piece.at))
        session.world.get(monster, Mind).engaged = True
    return session.settle()


def result_of(session: Session) -> Result | None:
    return "lost" if session.view.ending else None if session.world.each(Monster) else "won"


def played_out(session: Session, encounter: Encounter) -> Iterator[list[e.Event]]:
    """As auto-fight would, but spending potions and magic when that pays."""
    yield let_in(session, encounter)
    idle = 0
    for _ in range(MOST_GOES):
        if result_of(session) or (idle := idle + 1) > IDLE_GOES:
            return
        for events in iter(Runner(session, _next_go(session)).step, None):
            idle *= not any(isinstance(event, e.Attacked) and event.damage for event in events)
            yield events


def _next_go(session: Session) -> AutoAction:
    view = session.view
    if not view.fight:
        # The monsters are out of sight, or hang back: go and find them.
        me, lair = view.leader.who.id, session.world.where(session.world.each(Monster)[0][0])
        near = view.monsters_by_nearness(view.leader)
        return follow(
            session, me, Routes(view, view.leader).beside(lair) or [], Attack(me, near[0].who.id) if near else None
        )
    hero = next_up(view)
    choice = next(careful_choices(session, hero), None)
    return once(choice) if choice else one_go(session, hero, stepwise=False)


class Tally(NamedTuple):
    result: Result
    deaths: int


def trial(encounter: Encounter, rules_name: str, seed: int) -> Tally:
    session = staged(encounter, rules_name, seed)
    for _ in played_out(session, encounter):
        pass
    return Tally(result_of(session) or "drawn", len(session.game_log.fates))
