"""Every wind-up lands if it is left alone, and every answer that the player is told of works when it is played."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.model import events as e
from game.model.commands import Attack, Manoeuvre, Walk
from game.model.components import Mind, WindingUp
from game.model.geometry import Point
from game.session.automation.auto_fight import auto_fight
from game.session.automation.travel import Runner
from game.session.queries.routes import Routes
from tests.content.arena import FAIL, HIT, Arena, with_dummies
from tests.levels import CATALOGUE
from tests.scenes import HEROES_FIRST, Scene, monster, of
from tests.skirmishes import FIGHTERS

WIND_UPS = CATALOGUE.wind_ups
BEARERS = {key: kind for kind in CATALOGUE.monsters.values() for key in kind.wind_ups}
ROWS = "./././././..#@..M../././."
FOE = Point(7, 6)


@cache
def edition_for(rules, key):
    """A dummy has this one wind-up, and the spell of a monster that really has it."""
    edition = with_dummies(rules)
    monsters = edition.catalogue.monsters
    bearer = replace(monsters["dummy d"], wind_ups=(key,), spell=BEARERS[key].spell)
    return edition._replace(catalogue=replace(edition.catalogue, monsters={**monsters, "bearer": bearer}))


class Threat:
    """A monster has begun a wind-up against Ann, or on itself or its friend. Bob comes in where he is needed."""

    def __init__(self, rules, key):
        self.kind = WIND_UPS[key]
        rows = ROWS.replace("M..", "M.m") if self.kind.shape == "ally" else ROWS
        edition = edition_for(rules, key)
        self.scene = scene = Arena(rows, rules, "shield", weapon="mace", heroes=2, edition=edition, M=monster("bearer"))
        self.ann, self.bob = scene.ids
        self.foe = scene.foes[0]
        scene.world.floor.known[:] = scene.world.floor.terrain
        scene.fate.theirs = HIT
        scene.fate.shortfall = FAIL
        scene.place(self.bob, 20, 1)
        scene.place(self.ann, FOE.x - min(3, self.kind.range), FOE.y)
        scene.telegraph_again()
        self.victim = scene.world.get(self.foe, WindingUp).target

    def bring_bob(self, at):
        self.scene.place(self.bob, *at)

    def walk(self, hero, is_wanted):
        """Walks to the nearest such tile that one move reaches."""
        state = self.scene.view.hero(hero)
        routes = Routes(self.scene.view, state)
        tiles = [at for at in routes.distances.between(1, state.steps) if is_wanted(at) and at not in routes.allies]
        self.scene.do(Walk(hero, tuple(routes.to(min(tiles, key=routes.distances.__getitem__)))))

    def outcome(self):
        """Lets its rounds pass. Returns those whom it caught, which is the monster itself if it aims at nobody."""
        scene = self.scene
        caught = set()
        for _ in range(self.kind.rounds):
            winding = scene.world.find(self.foe, WindingUp)
            if not winding:
                break
            is_last = winding.rounds_left == 1
            events = scene.round()
            if is_last:
                caught = self._caught_in(events)
        return caught

    def _caught_in(self, events):
        if self.kind.shape == "self":
            return {self.foe}
        caught = {blow.target.id for blow in of(events, e.Attacked) if blow.weapon == self.kind.name}
        caught |= {event.who.id for event in of(events, e.Harmed) + of(events, e.ConditionChanged)}
        spilt = {thing.at for thing in self.scene.view.things} if self.kind.leaves else set()
        return caught | {hero.who.id for hero in self.scene.view.heroes if hero.who.at in spilt}


def leave_the_ground(threat):
    threat.walk(threat.ann, lambda at: at not in threat.scene.view.marked)
    return not threat.outcome()


def wound_it(threat):
    threat.bring_bob(FOE.plus(Point(0, 1)))
    broken = of(threat.scene.do(Attack(threat.bob, threat.foe)), e.WindUpBroken)
    return broken and not threat.outcome()


def push_it(threat):
    threat.bring_bob(FOE.plus(Point(0, 1)))
    broken = of(threat.scene.do(Manoeuvre(threat.bob, "shove", FOE)), e.WindUpBroken)
    return broken and not threat.outcome()


def wound_and_push_it(threat):
    threat.scene.wound(threat.foe, 1)
    return push_it(threat)


def block_the_line(threat):
    threat.bring_bob(FOE.plus(Point(-1, 1)))
    threat.walk(threat.bob, lambda at: at == FOE.plus(Point(-1, 0)))
    return threat.outcome() == {threat.bob}


def get_out_of_reach(threat):
    threat.walk(threat.ann, lambda at: at.distance(FOE) > threat.kind.range)
    return not threat.outcome()


def get_out_of_sight(threat):
    threat.walk(threat.ann, lambda at: at == Point(2, 6))
    return not threat.outcome()


def spread_out(threat):
    session = threat.scene.session
    beside_ann = next(at for at in session.outlook.of(threat.foe).intent.tiles if not session.view.hero_at(at))
    threat.bring_bob(beside_ann)
    assert threat.bob in threat.scene.session.outlook.of(threat.foe).intent.targets
    ground = threat.scene.session.outlook.of(threat.foe).intent.tiles
    threat.walk(threat.bob, lambda at: at not in ground)
    return threat.outcome() == {threat.ann}


def guard_the_target(threat):
    for _ in range(threat.kind.rounds - 1):
        threat.scene.round()
    ann_at = threat.scene.at(threat.ann)
    threat.bring_bob(ann_at.plus(Point(-1, 1)))
    threat.scene.do(Manoeuvre(threat.bob, "guard", ann_at))
    return threat.outcome() == {threat.bob}


def slay_its_friend(threat):
    threat.bring_bob(threat.scene.at(threat.victim).plus(Point(1, 0)))
    threat.scene.do(Attack(threat.bob, threat.victim))
    return not threat.outcome()


def slay_it(threat):
    threat.scene.wound(threat.foe, threat.scene.per(19, 89))
    threat.bring_bob(FOE.plus(Point(0, 1)))
    return of(threat.scene.do(Attack(threat.bob, threat.foe)), e.Died) and not threat.outcome()


PLAYS = {
    "leave the marked ground": leave_the_ground,
    "wound it": wound_it,
    "push or pull it": push_it,
    "push or pull it once it is wounded": wound_and_push_it,
    "block the line": block_the_line,
    "get out of its reach": get_out_of_reach,
    "get out of its sight": get_out_of_sight,
    "spread out": spread_out,
    "guard its target": guard_the_target,
    "slay the one that it helps": slay_its_friend,
    "slay it in time": slay_it,
}


@pytest.mark.parametrize("key", WIND_UPS)
def test_a_wind_up_lands_if_left_alone_and_each_of_its_answers_works(rules, key):
    unanswered = Threat(rules, key)
    assert unanswered.outcome() == {unanswered.victim}
    answers = WIND_UPS[key].answers()
    assert len(answers) >= 2
    assert [answer for answer in answers if not PLAYS[answer](Threat(rules, key))] == []


def test_a_wound_does_not_break_a_wind_up_that_is_not_fragile(rules):
    assert not wound_it(Threat(rules, "charge"))


def test_a_monster_whose_wind_up_is_broken_loses_one_go(rules):
    threat = Threat(rules, "chant")
    wound_it(threat)
    deeds = [of(threat.scene.round(), e.Attacked | e.Harmed) for _ in range(2)]
    assert [bool(deed) for deed in deeds] == [False, True]


@pytest.mark.parametrize("condition", ["stunned", "afraid", "maddened"])
def test_a_distraction_breaks_any_wind_up(rules, condition):
    threat = Threat(rules, "hammerfall")
    threat.scene.afflict(threat.foe, condition)
    assert not threat.scene.world.has(threat.foe, WindingUp)
    assert threat.scene.view.marked == set()


def test_a_wind_up_hits_a_monster_that_is_in_the_way(rules):
    scene = Arena("@..M/...d", rules, edition=edition_for(rules, "charge"), M=monster("bearer"))
    bearer, friend = scene.foes
    scene.afflict(friend, "stunned")
    scene.place(friend, 2, 1)
    assert [(blow.attacker.id, blow.target.id) for blow in of(scene.round(), e.Attacked)] == [(bearer, friend)]


@pytest.mark.parametrize("kind", FIGHTERS)
def test_a_sword_that_keeps_off_marked_ground_still_gets_to_strike(rules, kind):
    """Where a move takes the whole go, a monster that winds up too often could never be hit in safety."""
    picture = "#########\n#.......#\n#.......#\n#..@m...#\n#.......#\n#......>#\n#########"
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(picture, rules, dice=dice, scores={"hit_dice": 30, "hit_points": 300}, m=monster(kind))
    if not scene.view.fight:
        scene.load(*dice)
        scene.world.get(scene.foe, Mind).given_away = True
        scene.session.settle()
    blows = []
    while not blows and scene.view.fight and scene.view.fight.round <= 8:
        events = Runner(scene.session, auto_fight(scene.session)).finish()
        blows = [blow for blow in of(events, e.Attacked) if blow.attacker.hero]
    assert blows
