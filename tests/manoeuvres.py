"""Stages fights for the tests of moves and surfaces, and holds each move that is made to its preview."""

from functools import partial

from game.dungeon.sketch import sketch
from game.engine.core.creatures import conditions_on
from game.engine.map import surfaces
from game.model.components import Health, Mind, Monster, WindingUp
from game.model.events import Attacked
from game.model.geometry import Point
from game.model.level import PropSpot
from game.session.queries.moves import moves_of, outlook_after_move, plans_for
from game.session.saves.snapshot import as_json
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, LEGEND, TOUGH, Scene, monster, of

OIL = partial(PropSpot, kind="oil")
GHOUL = monster("ghoul")
MASTER = LIBRARY.edition("pouches").catalogue.themes["crypt"].keeper.monsters[0][0]
FACE_TO_FACE = """
    ##########
    #........#
    #..@g....#
    #........#
    ##########
"""
APART = """
    ##########
    #........#
    #..@...g.#
    #........#
    ##########
"""
PAIR = (), (1, 1)
"""A second hero waits in the corner, so that the round is not over once the first has moved."""


def victims(events, attacker):
    return [event.target.id for event in of(events, Attacked) if event.attacker.id == attacker]


class Bout(Scene):
    """A fight in its first round, whose foes wind up only when a test makes them."""

    def __init__(self, picture, rules, *gear, heroes=((),), **options):
        weapon = () if any(self._is_weapon(rules, key) for key in gear) else ("longsword",)
        super().__init__(
            picture,
            rules,
            heroes=len(heroes),
            dice=HEROES_FIRST if rules == "pouches" else (),
            gear=(*weapon, *gear),
            scores=TOUGH | {"Constitution": 12, "CON": 12},
            o=OIL,
            **options,
        )
        assert self.world.fight
        self.foes = [foe for foe, _ in self.world.each(Monster)]
        for foe in self.foes:
            self.world.remove(foe, WindingUp)
            self.world.get(foe, Mind).rest = 99
        start = sketch(picture, LEGEND | options | {"o": OIL}).entrance
        for hero, at in zip(self.ids, heroes, strict=True):
            self.world.place(hero, Point(*at) if at else start)
        self._refresh()

    @staticmethod
    def _is_weapon(rules, key):
        return LIBRARY.edition(rules).catalogue.items[key.partition("+")[0]].place == "hand"

    def wind_up(self, foe, key, target=None):
        target = target or self.ann
        rounds = self.world.catalogue.wind_ups[key].rounds
        self.world.add(foe, WindingUp(key, rounds, self.at(foe), self.at(target), target, 0))
        self._refresh()

    def plans(self, key, hero=None):
        return plans_for(self.session, hero or self.ann, key)

    def offers(self, hero=None):
        return {offer.key: offer for offer in moves_of(self.session, hero or self.ann)}

    def ailments(self, creature):
        return {kind.key for kind in conditions_on(self.world, creature).values()}

    def wounds(self, creature):
        return self.world.get(creature, Health).wounds

    def lying(self, surface):
        return set(surfaces.lying(self.world, surface))

    def make(self, key, x, y, hero=None):
        return self.carry_out(self.plans(key, hero)[Point(x, y)])

    def carry_out(self, plan):
        """Makes a move, and checks that previewing it changed nothing, and that it did what its plan said."""
        before = as_json(self.session)
        foreseen = outlook_after_move(self.session, plan)
        assert as_json(self.session) == before
        is_last_to_act = sum(not hero.done for hero in self.view.heroes) == 1
        wounds = {foe: self.wounds(foe) for foe in self.foes if self.world.exists(foe)}
        events = self.do(plan.command)
        if is_last_to_act or not self.world.fight:
            return events
        struck = [event.target.id for event in events if isinstance(event, Attacked)]
        assert struck == [blow.target for blow in plan.blows]
        for creature, at in plan.displacements.items():
            assert not self.world.exists(creature) or self.at(creature) == at
        for creature, condition in plan.conditions:
            assert not self.world.exists(creature) or condition in self.ailments(creature)
        assert not any(self.world.has(foe, WindingUp) for foe in plan.breaks)
        assert not any(self.world.exists(foe) for foe in plan.falls)
        if plan.surface:
            assert set(plan.tiles) <= self.lying(plan.surface)
        if all(
            foe in plan.falls or (self.world.exists(foe) and self.wounds(foe) == had) for foe, had in wounds.items()
        ):
            actual = self.session.outlook
            assert [shown.intent for shown in foreseen.intents] == [shown.intent for shown in actual.intents]
            assert foreseen.risks == actual.risks
        return events
