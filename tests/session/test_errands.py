"""Travel, auto-explore and auto-fight."""

from fractions import Fraction
from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.engine.ai.alerts import rouse
from game.engine.exploration.spawning import spawn_item, spawn_monster
from game.engine.items import inventory
from game.model import events as e
from game.model.commands import Equip
from game.model.components import Hero, Monster, WindingUp
from game.model.geometry import Point
from game.model.items import is_magical
from game.model.terrain import Tile, is_step
from game.session.automation.auto_explore import explore, next_goal
from game.session.automation.auto_fight import auto_fight, one_go
from game.session.automation.fight_plans import next_up, way_off_marked_ground
from game.session.automation.travel import Runner, follow
from game.session.queries import offers
from game.session.queries.routes import Routes, past_allies
from game.session.session import Session, rolled_party
from tests.library import LIBRARY
from tests.players import play_on
from tests.scenes import HEROES_FIRST, TOUGH, LoadedDice, Scene, loot, monster, of
from tests.sweeps import seeds, seeds_shared_among


def run(scene, errand):
    runner = Runner(scene.session, errand)
    return runner.finish(), runner.halt and runner.halt.reason


def test_auto_explore_fetches_loot_without_stopping_and_says_why_it_does_stop():
    scene = Scene("###############\n#@.........i.>#\n###############", i=loot("helmet"))
    assert run(scene, explore(scene.session))[1] == "Stopped: you spot stairs."
    events, reason = run(scene, explore(scene.session))
    assert of(events, e.PickedUp)
    assert reason.startswith("All explored")


def test_a_shot_from_the_dark_at_the_last_hero_stops_travel():
    scene = Scene(f"{'#' * 24}\n#{'.' * 14}@......>#\n{'#' * 24}", heroes=4, scores=TOUGH)
    scene.walk("eee")
    spawn_monster(scene.world, "skeleton_archer", Point(10, 1))
    events, _ = run(scene, follow(scene.session, scene.ann, [Point(x, 1) for x in range(19, 23)]))
    assert of(events, e.Attacked)[0].target.name == "Dan"
    assert scene.at(scene.ann).x < 22


@pytest.mark.parametrize("seed", seeds(15))
def test_auto_explore_never_stalls_with_full_packs_or_no_light(seed):
    party = rolled_party(LIBRARY.edition("pouches"), seed, 2)
    if seed % 3 == 1:
        party = [replace(hero, scores=hero.scores | {"Constitution": 2}, supplies=("torch",) * 5) for hero in party]
    party = [replace(hero, scores=hero.scores | {"hit_dice": 20}) for hero in party]
    session = Session.begin(LIBRARY.edition("pouches"), seed, party, dice=LoadedDice())
    session.world.exploration.wants_light = seed % 3 != 2
    for creature, _ in session.world.each(Monster):
        session.world.delete(creature)
    for _ in range(200):
        runner = Runner(session, explore(session))
        before = session.commands_taken
        for way_out in offers.pressing(session, session.view.leader.who.id):
            session.submit(way_out.command)
        runner.finish()
        if session.commands_taken == before:
            break
    assert "The stairs await." in runner.halt.reason
    assert next_goal(session.view, session.view.leader) is None
    assert any(thing.role == "stairs" for thing in session.view.things)


@pytest.mark.parametrize(("rules", "seed"), seeds_shared_among(["pouches", "d18", "d20"], 2, start=100))
def test_a_whole_delve_comes_to_an_end(rules, seed):
    session = Session.begin(LIBRARY.edition(rules), seed)
    for _ in range(400):
        if not (session.view.ending or session.view.town):
            play_on(session)
    assert session.view.ending or session.view.cleared == 1
    assert session.view.record.kills


def test_a_step_into_an_ally_carries_on_past_them():
    scene = Scene("#########\n#@.....k#\n#########", heroes=3, dice=HEROES_FIRST)
    assert past_allies(scene.view, scene.view.leader, Point(1, 0)) == ((2, 1), (3, 1), (4, 1))


def test_a_route_into_reach_stops_as_soon_as_the_weapon_reaches():
    scene = Scene("#########\n#@.....k#\n#########", gear=("spear",), dice=HEROES_FIRST)
    assert Routes(scene.view, scene.view.leader).into_reach(scene.view.monsters[0])[-1] == (5, 1)


def test_the_first_target_is_one_that_the_hero_can_get_at():
    scene = Scene("##########\n#k.@....k#\n##########", heroes=2, dice=HEROES_FIRST)
    assert [foe.who.at.x for foe in Routes(scene.view, scene.view.leader).foes] == [8, 1]


def test_auto_fight_wins_and_spends_nothing(rules):
    scene = Scene(
        "#########\n#@..k.k>#\n#########", rules, gear=("axe",), supplies=("torch", "potion_health"), scores=TOUGH
    )
    before = scene.view.leader.items
    events, reason = run(scene, auto_fight(scene.session))
    assert (of(events, e.FightEnded)[0].won, reason, scene.view.leader.items) == (True, None, before)


def test_auto_fight_hands_back_control_in_danger_and_a_further_press_plays_one_round():
    scene = Scene("#####\n#@m>#\n#####", dice=HEROES_FIRST, m=monster("skeleton"))
    scene.wound(scene.ann, 2)
    for round_after in 1, 2, 3:
        scene.load(1, 1, 6, 1, 6)
        _, reason = run(scene, auto_fight(scene.session))
        assert (scene.view.fight.round, reason) == (
            round_after,
            "Over to you: as things stand, Ann has a 28% chance of dying before your next go. "
            "Give the order again to fight on.",
        )


def test_auto_fight_stops_when_a_hero_dies():
    scene = Scene("######\n#.@k>#\n######", heroes=2, dice=HEROES_FIRST)
    scene.wound(scene.ann, 2)
    assert "Ann has a 28% chance of dying" in run(scene, auto_fight(scene.session))[1]
    scene.load(1, 1, 6, 6, 1)
    assert run(scene, auto_fight(scene.session))[1] == "Over to you: Ann is dead."


def test_the_chance_of_dying_adds_up_over_several_foes():
    scene = Scene("#####\n#k@k#\n#####", dice=HEROES_FIRST)
    scene.wound(scene.ann, 2)
    # With AV 1, one die beats one Hit Die by two or more in 10 of 36 ways.
    assert scene.session.outlook.risk(scene.ann).fall == 1 - Fraction(26, 36) ** 2


def test_closing_in_on_a_lit_foe_heads_across_the_dark_and_not_round_by_the_known_way():
    scene = Scene(
        """
        ###############
        #@..........Zb#
        #.##########.##
        #.##########.##
        #.##########.##
        #............>#
        ###############
        """,
        supplies=(),
    )
    floor = scene.world.floor
    floor.known[:, 2:], floor.known[:3] = floor.terrain[:, 2:], floor.terrain[:3]
    scene.place(scene.ann, 1, 1)
    route = Routes(scene.view, scene.view.leader).into_reach(scene.view.monsters[0])
    assert route == [Point(2, 1)]


def test_a_way_across_the_dark_cuts_no_corner_that_is_unknown():
    scene = Scene("#########\n#@......#\n#.......#\n#.....Zb#\n#########", supplies=())
    floor = scene.world.floor
    floor.known[3:6] = Tile.UNKNOWN
    floor.known[3, 3] = floor.terrain[3, 3]
    scene.place(scene.ann, 1, 1)
    route = Routes(scene.view, scene.view.leader).into_reach(scene.view.monsters[0])
    assert route
    assert all(is_step(floor.known, *step) for step in pairwise((Point(1, 1), *route)))


@pytest.mark.parametrize(("gap", "closes_in"), [(4, True), (8, False)])
def test_auto_fight_does_not_run_up_to_a_foe_that_it_cannot_then_strike(gap, closes_in):
    scene = Scene(f"{'#' * (gap + 5)}\n#@{'.' * gap}kb#\n{'#' * (gap + 5)}", "d18", scores=TOUGH)
    start = scene.view.leader.who.at
    run(scene, one_go(scene.session, scene.view.leader))
    assert (scene.view.leader.who.at != start) == closes_in


def test_auto_fight_hands_back_control_when_a_master_appears():
    scene = Scene("#######\n#@z.+w#\n#######", "d18", scores=TOUGH, w=monster("wight"))
    rouse(scene.world, scene.world.each(Monster)[-1][0])
    assert run(scene, auto_fight(scene.session))[1] == "Over to you: the barrow wight is here."


@pytest.mark.parametrize(("fight_round", "x"), [(1, 2), (2, 5)])
def test_auto_fight_does_not_send_an_archer_past_the_others_in_search_of_a_shot(rules, fight_round, x):
    picture = "##########\n#@.......#\n######...#\n######...#\n######...#\n######...#\n######kb.#\n##########"
    scene = Scene(picture, rules, heroes=2, scores=TOUGH)
    ann, bob = scene.ids
    inventory.stow(scene.world, bow := spawn_item(scene.world, "shortbow"), bob)
    scene.do(Equip(bow))
    scene.place(bob, 2, 1)
    scene.load(*HEROES_FIRST[: 2 * (rules == "pouches")])
    scene.place(ann, 6, 1)
    assert scene.view.fight
    scene.world.amend(bob, Hero, order=-1)
    scene.world.fight.round = fight_round
    scene.session.settle()
    assert next_up(scene.view).who.id == ann
    run(scene, one_go(scene.session, scene.view.hero(bob)))
    assert scene.at(bob) == Point(x, 1)


def test_auto_fight_takes_an_archer_who_is_set_upon_back_behind_the_others(rules):
    scene = Scene("##########\n#...@....#\n##########", rules, heroes=2, scores=TOUGH)
    ann, bob = scene.ids
    inventory.stow(scene.world, bow := spawn_item(scene.world, "shortbow"), bob)
    scene.do(Equip(bow))
    spawn_monster(scene.world, "zombie", Point(6, 1))
    scene.load(*HEROES_FIRST[: 2 * (rules == "pouches")])
    scene.place(bob, 5, 1)
    run(scene, one_go(scene.session, scene.view.hero(bob)))
    assert (scene.at(bob), scene.at(ann)) == (Point(3, 1), Point(4, 1))


def test_in_auto_fight_the_fittest_go_in_first(rules):
    scene = Scene("##########\n#...@....#\n##########", rules, heroes=3, scores=TOUGH)
    spawn_monster(scene.world, "zombie", Point(8, 1))
    scene.load(*HEROES_FIRST[: 2 * (rules == "pouches")])
    scene.wound(scene.ann, 1)
    assert next_up(scene.view).who.name == "Bob"


def test_an_archer_falls_back_only_behind_an_ally_and_not_onto_marked_ground(rules):
    def falls_back_to(ann_at, marked=None):
        scene = Scene(f"{'#' * 30}\n#{'.' * 18}@{'.' * 9}#\n{'#' * 30}", rules, heroes=2, scores=TOUGH)
        ann, bob = scene.ids
        inventory.stow(scene.world, bow := spawn_item(scene.world, "shortbow"), bob)
        scene.do(Equip(bow))
        scene.world.place(ann, Point(ann_at, 1))
        spawn_monster(scene.world, "zombie", Point(21, 1))
        other = spawn_monster(
            scene.world, "forge_colossus" if marked else "zombie", Point(24 if marked else ann_at - 1, 1)
        )
        scene.load(*HEROES_FIRST[: 2 * (rules == "pouches")])
        scene.place(bob, 20, 1)
        for foe, _ in scene.world.each(WindingUp):
            scene.world.remove(foe, WindingUp)
        if marked:
            scene.world.add(other, WindingUp("hammerfall", 1, scene.at(other), marked, ann, 0))
        scene.session.settle()
        run(scene, one_go(scene.session, scene.view.hero(bob)))
        return scene.at(bob).x

    assert falls_back_to(16) == 20
    # The hammer falls on 16, 17 and 18.
    assert falls_back_to(19, Point(17, 1)) == 15


def test_an_archer_steps_off_marked_ground_to_a_tile_with_a_shot_though_one_round_a_corner_is_nearer(rules):
    picture = """
        ###########
        #.#########
        #.#########
        #@....g...#
        ###########
    """
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(picture, rules, dice=dice, gear=("shortbow",), scores=TOUGH, g=monster("forge_colossus"))
    scene.world.add(scene.foe, WindingUp("hammerfall", 1, scene.at(scene.foe), Point(2, 3), scene.ann, 0))
    scene.session.settle()
    # The hammer falls on 1, 2 and 3, and on the first tile round the corner.
    assert way_off_marked_ground(scene.view, scene.view.leader)[-1] == (4, 3)


def test_the_finds_that_stop_exploring_are_the_items_with_proper_names():
    items = LIBRARY.default.catalogue.items
    for kind in [*items.values(), items["longsword+hunting"]]:
        assert is_magical(kind) == kind.name[0].isupper(), kind.key
