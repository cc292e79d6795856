"""Starts a game from a picture of a room, with dice that can be loaded."""

from functools import partial
from random import Random

from msgspec.structs import replace

from game.dungeon.sketch import sketch
from game.engine import systems
from game.engine.combat import conditions
from game.engine.core.creatures import item_kind, pack
from game.model.commands import EndTurn, Refusal, Walk
from game.model.components import Health, Item, Mind, Monster, WindingUp
from game.model.geometry import Point
from game.model.level import DoorSpot, LootSpot, MonsterSpot, PropSpot, TrapSpot
from game.model.recruit import Recruit
from game.session.queries import offers
from game.session.session import Session
from tests.library import LIBRARY

WAYS = {"n": (0, -1), "s": (0, 1), "w": (-1, 0), "e": (1, 0), "7": (-1, -1), "9": (1, -1), "1": (-1, 1), "3": (1, 1)}
NAMES = "Ann", "Bob", "Cat", "Dan"
SCORES = {
    "pouches": {"hit_dice": 3, "armor": 1, "Dexterity": 10, "Strength": 8, "Spellcasting": 8, "Constitution": 8},
    "d18": {"level": 1, "hit_points": 6, "STR": 10, "DEX": 10, "CON": 10, "INT": 10, "WIS": 10, "CHA": 10},
}
HEROES_FIRST, MONSTERS_FIRST = (6, 1), (1, 6)
HUNTING = 1
"""On this face of their second die, wanderers of every kind want a fight."""
TOUGH = {"hit_dice": 9, "hit_points": 90}


def monster(kind, **options):
    return partial(MonsterSpot, kind=kind, **options)


def loot(*items, **options):
    return partial(LootSpot, items=items, **options)


def trap(kind, **options):
    return partial(TrapSpot, kind=kind, **options)


def door(fastening, **options):
    return partial(DoorSpot, fastening=fastening, **options)


LEGEND = {
    "k": monster("skeleton"),
    "z": monster("zombie"),
    "Z": monster("zombie", asleep=True),
    "a": monster("skeleton_archer"),
    "b": partial(PropSpot, kind="brazier"),
    "p": partial(PropSpot, kind="pillar"),
}


def edition_where(rules, kind, **changes):
    """The shipped game, except for these fields of one monster."""
    edition = LIBRARY.edition(rules)
    monsters = {**edition.catalogue.monsters, kind: replace(edition.catalogue.monsters[kind], **changes)}
    return edition._replace(catalogue=replace(edition.catalogue, monsters=monsters))


def edition_with_wind_up(rules, key, **changes):
    """The shipped game, except for these fields of one wind-up."""
    edition = LIBRARY.edition(rules)
    wind_ups = {**edition.catalogue.wind_ups, key: replace(edition.catalogue.wind_ups[key], **changes)}
    return edition._replace(catalogue=replace(edition.catalogue, wind_ups=wind_ups))


class LoadedDice:
    """Shows the given faces in order. After those it never shows a die's lowest, so no wanderers come."""

    def __init__(self, *faces):
        self.faces = list(faces)
        self._rest = Random(0)

    def choice(self, faces):
        if not self.faces:
            return self._rest.choice(faces[1:])
        assert self.faces[0] in faces
        return self.faces.pop(0)


class Scene:
    def __init__(
        self,
        picture,
        rules="pouches",
        *,
        heroes=1,
        dice=(),
        gear=("longsword",),
        supplies=("torch",) * 5,
        scores=(),
        known=True,
        levelling="",
        edition=None,
        formation="file",
        **legend,
    ):
        stats = SCORES["pouches" if rules == "pouches" else "d18"] | dict(scores)
        party = [Recruit(name, "hero_knight", stats, gear, supplies) for name in NAMES[:heroes]]
        self.dice = LoadedDice(*dice)
        self.session = Session.begin(
            edition or LIBRARY.edition(rules),
            1,
            party,
            sketch(picture, LEGEND | legend),
            self.dice,
            levelling,
            formation=formation,
        )
        self.world = self.session.world
        if known:
            self.world.campaign.known_potions += [key for key in self.world.catalogue.items if key.startswith("potion")]
            self.world.outdate(Item)
            self.session = Session(rules, self.world, self.session.game_log)
        self.ids = [hero.who.id for hero in self.view.heroes]
        self.ann = self.ids[0] if self.ids else None

    @property
    def view(self):
        return self.session.view

    @property
    def foe(self):
        return self.world.each(Monster)[0][0]

    @property
    def log(self):
        return [line.text for line in self.session.game_log.log]

    def load(self, *faces):
        self.dice.faces = list(faces)

    def do(self, command):
        result = self.session.submit(command)
        assert not isinstance(result, Refusal), result
        return result

    def refusal(self, command):
        result = self.session.submit(command)
        assert isinstance(result, Refusal), result
        return result.reason

    def step(self, way, hero=None):
        hero = hero or self.view.leader.who.id
        return Walk(hero, (self.at(hero).plus(Point(*WAYS[way])),))

    def walk(self, ways, hero=None):
        return [event for way in ways for event in self.do(self.step(way, hero))]

    def end_round(self):
        waiting = [hero.who.id for hero in self.view.heroes if not hero.done]
        return [event for hero in waiting for event in self.do(EndTurn(hero))]

    def at(self, entity):
        return self.world.where(entity)

    def place(self, entity, x, y):
        self.world.place(entity, Point(x, y))
        self._refresh()

    def wound(self, entity, wounds):
        self.world.get(entity, Health).wounds = wounds
        self._refresh()

    def afflict(self, entity, condition):
        conditions.inflict(self.world, entity, condition)
        self._refresh()

    def telegraph_again(self):
        """Has the foes choose their heroes and their wind-ups anew, after the scene has been changed."""
        for foe, mind in self.world.each(Mind):
            self.world.remove(foe, WindingUp)
            mind.wind_ups_begun = 0
        self.world.fight.phase = "telegraph"
        self._refresh()

    def _refresh(self):
        systems.settle(self.world)
        self.world.events.clear()
        self.session = Session(self.session.rules_name, self.world, self.session.game_log)

    def item(self, kind, hero=None):
        return next(item for item in pack(self.world, hero or self.ann) if item_kind(self.world, item).key == kind)

    def offer(self, job):
        """The job as the Skills screen lists it now, or None."""
        return next((o for o in offers.at_hand(self.session, self.view.leader.who.id) if o.plan.job == job), None)

    def work(self, job, *faces):
        self.load(*faces)
        return self.do(self.offer(job).command)

    def thing(self, role):
        return next(thing for thing in self.view.things if thing.role == role)


def of(events, kind):
    return [event for event in events if isinstance(event, kind)]
