"""Who strikes first, Retreat, and what costs an action."""

import pytest

from game.engine.core.creatures import conditions_on
from game.model import events as e
from game.model.commands import Attack, Drop, EndTurn, Equip, Give, Throw, Unequip, Use, Walk
from game.model.components import Hunger, Mind, Monster
from game.model.geometry import Point
from game.session.saves import snapshot
from tests.levels import CATALOGUE
from tests.scenes import HEROES_FIRST, MONSTERS_FIRST, TOUGH, Scene, monster, of, trap

LANE = "#" * 40 + "\n#" + "." * 20 + "@k" + "." * 15 + ">#\n#" + "." * 38 + "#\n" + "#" * 40
DARK_HALL = "################\n#@...........m>#\n#..............#\n################"
FIGHTERS = [key for key, kind in CATALOGUE.monsters.items() if not kind.nature.inert]


def fight(picture, rules="pouches", **options):
    return Scene(picture, rules, dice=HEROES_FIRST if rules == "pouches" else (), **{"scores": TOUGH} | options)


def line(start, end):
    return tuple(Point(x, 1) for x in range(start, end + 1))


def blows_by_monsters(events):
    return [blow for blow in of(events, e.Attacked) if not blow.attacker.hero]


@pytest.mark.parametrize("kind", FIGHTERS)
def test_no_monster_strikes_from_the_dark_or_from_hiding_before_the_heroes_first_go(kind):
    scene = Scene(DARK_HALL, "d18", scores=TOUGH, supplies=(), m=monster(kind))
    events = []
    for way in "ew" * 12 + "e" * 11:
        if not scene.view.fight:
            events += scene.walk(way)
    assert (scene.view.fight.round, scene.view.leader.has_action) == (1, True)
    assert (of(events, e.Attacked), of(events, e.Unleashed), len(scene.view.monsters)) == ([], [], 1)


@pytest.mark.parametrize(("initiative", "blows"), [(HEROES_FIRST, 0), (MONSTERS_FIRST, 1)])
def test_an_ambusher_springs_out_and_then_waits_its_turn(initiative, blows):
    scene = Scene("########\n#@..m.>#\n########", scores=TOUGH, m=monster("spider"))
    scene.load(*initiative)
    events = scene.walk("e")
    order = [type(event) for event in events if isinstance(event, e.Stirred | e.FightBegan | e.Attacked)]
    assert order == [e.Stirred, e.FightBegan, *[e.Attacked] * blows]


def test_a_hero_who_closes_on_a_sleeper_lands_the_first_blow_though_it_has_company(rules):
    scene = Scene("##########\n#@...Z..>#\n#...Z....#\n##########", rules, heroes=2, scores=TOUGH)
    events = scene.do(Attack(scene.ann, scene.foe, path=line(2, 4)))
    first = next(event for event in events if isinstance(event, e.Attacked | e.FightBegan | e.Stirred))
    assert (type(first), first.attacker.at, first.target.id) == (e.Attacked, (4, 1), scene.foe)


def test_a_trap_on_the_way_to_a_sleeper_stops_the_rush(rules):
    scene = Scene("#########\n#@t..Z.>#\n#########", rules, scores=TOUGH, t=trap("spikes"))
    events = scene.do(Attack(scene.ann, scene.foe, path=line(2, 4)))
    assert (scene.at(scene.ann), of(events, e.Attacked)) == ((2, 1), [])


@pytest.mark.parametrize("path", [line(2, 3), line(2, 5), (Point(4, 1),), (Point(99, 99),), line(2, 3) * 7])
def test_a_rush_that_cannot_be_made_changes_nothing(rules, path):
    scene = Scene("#########\n#@...Z.>#\n#########", rules)
    before = snapshot.as_json(scene.session)
    scene.refusal(Attack(scene.ann, scene.foe, path=path))
    assert snapshot.as_json(scene.session) == before


def test_nobody_rushes_in_a_fight():
    scene = fight("#########\n#@...k.>#\n#########")
    assert "sleeper" in scene.refusal(Attack(scene.ann, scene.foe, path=line(2, 4)))


@pytest.mark.parametrize(("gap", "woken"), [(6, True), (7, False)])
def test_a_fight_wakes_a_sleeper_within_30_feet(gap, woken):
    scene = fight(f"{'#' * 13}\n#k@{'.' * (gap - 1)}Z{'.' * (8 - gap)}>#\n{'#' * 13}")
    sleeper = scene.world.each(Monster)[1][0]
    assert (scene.world.get(sleeper, Mind).mood != "asleep") == woken


def retreat(scene, ways):
    return blows_by_monsters(scene.walk(ways) + scene.end_round())


def test_only_a_second_retreat_running_is_struck_on_being_caught_up():
    scene = fight(LANE)
    assert [len(retreat(scene, "www")) for _ in range(3)] == [0, 1, 1]


def test_standing_for_a_round_makes_the_next_retreat_safe_again():
    scene = fight(LANE)
    assert [len(retreat(scene, ways)) for ways in ("www", "", "www")] == [0, 1, 0]


def test_a_hero_strikes_on_catching_up_only_a_foe_that_has_run_twice():
    scene = fight(LANE)
    scene.afflict(scene.foe, "afraid")
    scene.end_round()
    scene.walk("e" * 6)
    assert scene.view.leader.targets == []
    scene.end_round()
    scene.walk("e" * 6)
    assert of(scene.do(Attack(scene.ann, scene.foe)), e.Attacked)


def test_catching_up_allows_no_shot():
    scene = fight(LANE, gear=("shortbow",))
    scene.afflict(scene.foe, "afraid")
    scene.end_round()
    scene.walk("e" * 4)
    scene.end_round()
    scene.walk("e" * 4)
    assert (scene.view.leader.escapees, scene.view.leader.in_reach) == ((scene.foe,), (scene.foe,))
    assert "already moved" in scene.refusal(Attack(scene.ann, scene.foe))


DUEL = "########\n#..@k.>#\n#......#\n########"


@pytest.mark.parametrize(
    "order",
    [
        lambda scene: Unequip(scene.item("helmet")),
        lambda scene: Drop(scene.item("helmet")),
        lambda scene: Give(scene.item("helmet"), scene.ids[1]),
        lambda scene: Equip(scene.item("leather_cap")),
    ],
)
def test_changing_anything_but_a_weapon_is_the_heros_action(rules, order):
    kit = {"heroes": 2, "gear": ("longsword", "helmet", "leather_cap")}
    scene = fight(DUEL, rules, **kit)
    scene.do(order(scene))
    assert not scene.view.leader.has_action
    scene = fight(DUEL, rules, **kit)
    scene.load(*(1, 1, 6) if rules == "pouches" else (1, 0))
    scene.do(Attack(scene.ann, scene.foe, keep_moving=True))
    assert scene.refusal(order(scene))


def test_changing_weapons_is_free(rules):
    scene = fight(DUEL, rules, gear=("longsword", "spear"))
    scene.do(Equip(scene.item("spear")))
    assert scene.view.leader.has_action


def test_armor_of_speed_cannot_speed_two_heroes_in_a_round():
    scene = fight(DUEL, heroes=2, gear=("longsword", "leather_armor_of_speed"))
    scene.do(Drop(scene.item("leather_armor_of_speed", scene.ids[1])))
    scene.end_round()
    scene.do(Give(armor := scene.item("leather_armor_of_speed"), scene.ids[1]))
    assert (scene.view.heroes[0].has_action, scene.view.heroes[1].one_thing_only) == (False, True)
    scene.do(Equip(armor))
    assert not scene.view.heroes[1].has_action


def test_under_the_d18_rules_a_hero_may_move_after_a_throw():
    scene = fight(DUEL, "d18", gear=("dagger",), k=monster("zombie"))
    scene.do(Throw(scene.ann, scene.item("dagger"), scene.foe))
    scene.do(Walk(scene.ann, (Point(2, 1),)))
    scene.do(EndTurn(scene.ann))


@pytest.mark.parametrize("order", [Unequip, Drop])
def test_a_helmets_ward_lasts_only_while_it_is_worn(rules, order):
    scene = Scene("#####\n#@.>#\n#####", rules, gear=("helmet_of_magic_immunity",))
    scene.do(Use(scene.ann, helmet := scene.item("helmet_of_magic_immunity")))
    assert [kind.key for kind in conditions_on(scene.world, scene.ann).values()] == ["warded"]
    scene.do(order(helmet))
    assert conditions_on(scene.world, scene.ann) == {}


def hungry(rules, **options):
    scene = fight("#########\n#@..z..>#\n#########", rules, z=monster("cave_troll"), **options)
    scene.world.get(scene.ann, Hunger).hours_unfed = 1
    return scene


def test_hunger_comes_off_the_highest_die_of_a_spell():
    scene = hungry("pouches", gear=("wand+lightning",))
    scene.load(6, 5, 1, *[3] * 5)
    [harm] = of(scene.do(Use(scene.ann, scene.item("wand+lightning"), Point(4, 1))), e.Harmed)
    assert harm.amount == 1


def test_hunger_comes_off_the_lowest_hit_die_against_a_trap():
    scene = Scene("######\n#@t.>#\n######", t=trap("spikes"))
    scene.world.get(scene.ann, Hunger).hours_unfed = 1
    scene.load(6, 6, 6, 4, 2, 6, 6, 6)
    assert of(scene.walk("e"), e.Harmed)[0].amount == 1


@pytest.mark.parametrize(("face", "dealt"), [(6, 2), (2, 1)])
def test_hunger_comes_off_d18_damage_but_a_hit_deals_one(face, dealt):
    scene = hungry("d18")
    scene.walk("ee")
    scene.load(6, 12, face)
    assert of(scene.do(Attack(scene.ann, scene.foe)), e.Attacked)[0].damage == dealt
    scene = hungry("d18", gear=("wand+lightning",))
    scene.load(face - 1)  # Three dice of harm are 1d6 + 1.
    assert of(scene.do(Use(scene.ann, scene.item("wand+lightning"), Point(4, 1))), e.Harmed)[0].amount == dealt
