"""Plays the first delve's four fights without a window: as a learner who does as told, and as one who only attacks."""

from random import Random

import pytest
from msgspec.structs import replace

from game.dungeon.preparing import RIM
from game.engine.exploration.discovery import chart
from game.model import commands as c
from game.model.geometry import grown
from game.model.level import LootSpot, StairsSpot
from game.model.terrain import open_ground
from game.session.adventures import FIRST_DELVE, playable_floors, shipped_folder
from game.session.automation.auto_fight import one_go
from game.session.automation.fight_plans import next_up
from game.session.automation.travel import Runner
from game.session.queries import advice, moves
from game.session.queries.routes import Routes
from game.ui.kit.actions import Action
from game.ui.play import fight_guide, first_delve, guide
from tests.library import LIBRARY

(FLOOR,) = playable_floors(shipped_folder() / FIRST_DELVE, LIBRARY.level_catalogue)
SEEDS = range(8)


def way_out_of_danger(session, hero):
    me = hero.who.id
    routes = Routes(session.view, hero)
    tiles = [at for at in routes.distances.between(1, hero.steps) if at not in routes.allies]
    tiles.sort(key=routes.distances.__getitem__)
    safe = next(at for at in tiles if not session.outlook_after({me: at}).big_attacks_on(me))
    return tuple(routes.to(safe))


class Learner:
    """Starts in the armoury, with the mace in hand and the way ahead known."""

    def __init__(self, seed, *, obeys, floor=FLOOR):
        self.obeys = obeys
        self.session = first_delve.begin(LIBRARY, floor)
        self.guide = guide.Guide(floor)
        self.told = []
        world = self.session.world
        world.dice = Random(seed)
        chest = next(spot for spot in floor.spots if isinstance(spot, LootSpot) and spot.chest).at.plus(RIM)
        for hero, at in zip(self.view.heroes, chest.neighbours(), strict=False):
            world.place(hero.who.id, at)
        chart(world, grown(open_ground(world.floor.terrain)))
        self.session.settle()
        self.do(c.Operate(self.view.leader.who.id, self.view.things_at(chest)[0].id))
        maces = [item for hero in self.view.heroes for item in hero.items if item.kind.key == "mace"]
        self.do(c.Equip(maces[0].id))

    @property
    def view(self):
        return self.session.view

    def do(self, command):
        result = self.session.submit(command)
        assert not isinstance(result, c.Refusal), (command, result)

    def play(self):
        stairs = next(spot for spot in FLOOR.spots if isinstance(spot, StairsSpot) and spot.leads == "down")
        for _ in range(600):
            view = self.view
            if view.ending:
                return self
            hero = next_up(view) if view.fight else view.leader
            task = self.guide.task(self.session, hero)
            self.told.append(task)
            if view.fight:
                self.fight(hero, task)
            elif self.obeys and (remedy := advice.best_remedy(self.session, [h.who.id for h in view.heroes])):
                self.do(remedy[0])
            elif route := Routes(view, hero).to(stairs.at.plus(RIM)):
                self.do(c.Walk(hero.who.id, (route[0],)))
            elif view.monsters:
                self.go_for(view.monsters[0])
            else:
                self.do(c.TakeStairs())
        raise AssertionError("The delve never ended.")

    def go_for(self, foe):
        hero = self.view.leader
        route = Routes(self.view, hero).beside(foe.who.at)
        self.do(c.Walk(hero.who.id, (route[0],)) if route else c.Attack(hero.who.id, foe.who.id))

    def fight(self, hero, task):
        command = self.as_told(hero, task) if self.obeys else None
        if command:
            self.do(command)
        elif hero.targets:
            self.do(c.Attack(hero.who.id, hero.targets[0]))
        elif hero.has_moved:
            self.do(c.EndTurn(hero.who.id))
        else:
            Runner(self.session, one_go(self.session, hero, stepwise=False)).finish()

    def as_told(self, hero, task):
        me = hero.who.id
        if task.action is Action.DEFEND:
            return c.Defend(me)
        if task.action is Action.END_GO:
            return c.EndTurn(me)
        if task is fight_guide.SHOVING:
            plans = moves.plans_for(self.session, me, "shove").values()
            return max(plans, key=lambda plan: (len(plan.falls), len(plan.breaks))).command
        if task in (fight_guide.STEPPING_OFF, fight_guide.HIDING):
            return c.Walk(me, way_out_of_danger(self.session, hero))
        return None


@pytest.fixture(scope="module")
def learners():
    return [Learner(seed, obeys=True).play() for seed in SEEDS]


def test_a_learner_who_does_as_told_comes_out_and_seldom_loses_a_hero(learners):
    assert {learner.view.ending for learner in learners} == {"retired"}
    assert sum(len(learner.session.game_log.fates) for learner in learners) <= 1


def test_each_fight_brings_up_its_own_idea_in_order(learners):
    ideas = [fight_guide.STRIKING, fight_guide.STEPPING_OFF, fight_guide.SHOVING, fight_guide.PUZZLE]
    for learner in learners:
        assert [task for task in dict.fromkeys(learner.told) if task in ideas] == ideas


@pytest.mark.parametrize("seed", range(3))
def test_a_player_who_ignores_the_guide_still_comes_to_an_end(seed):
    learner = Learner(seed, obeys=False).play()
    assert learner.view.ending == "perished" or learner.told[-1] is guide.TASKS[-1]


def test_the_guide_knows_its_rooms_whatever_they_are_called(learners):
    renamed = replace(FLOOR, rooms=tuple(replace(room, name="room") for room in FLOOR.rooms))
    assert Learner(SEEDS[0], obeys=True, floor=renamed).play().told == learners[0].told
