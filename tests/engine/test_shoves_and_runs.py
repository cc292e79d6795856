"""A shove drives a foe into what is behind it, and a run may come from any side."""

from fractions import Fraction

import pytest

from game.engine.exploration.spawning import spawn_monster
from game.model.commands import Manoeuvre
from game.model.components import WindingUp
from game.model.events import Harmed
from game.model.geometry import Point
from game.model.intent import Deed
from game.session.queries.moves import risks_of_move
from tests.manoeuvres import APART, FACE_TO_FACE, GHOUL, MASTER, PAIR, Bout, victims
from tests.scenes import monster, of, trap


def test_a_shove_drives_a_foe_three_tiles_and_breaks_its_wind_up(rules):
    room = """
        ##########
        #........#
        #..@g....#
        ##########
    """
    bout = Bout(room, rules, "mace", heroes=PAIR, g=GHOUL)
    bout.wind_up(bout.foe, "rend")
    bout.make("shove", 4, 2)
    assert bout.at(bout.foe) == (7, 2)
    assert not bout.world.has(bout.foe, WindingUp)
    assert victims(bout.end_round(), bout.foe) == []
    assert "Ann shoves the ghoul." in bout.log


def test_an_unhurt_foe_is_left_off_balance_at_the_brink(rules):
    bout = Bout(FACE_TO_FACE.replace("g...", "g._."), rules, "mace", heroes=PAIR, g=GHOUL)
    bout.make("shove", 4, 2)
    assert (bout.at(bout.foe), bout.wounds(bout.foe)) == (Point(5, 2), 0)
    assert "off_balance" in bout.ailments(bout.foe)
    assert "Ann shoves the ghoul to the brink." in bout.log


def test_a_shove_into_a_chasm_kills_a_wounded_foe(rules):
    bout = Bout(FACE_TO_FACE.replace("g...", "g._."), rules, "mace", heroes=PAIR, g=GHOUL)
    ghoul = bout.foe
    bout.wound(ghoul, 1)
    assert risks_of_move(bout.session, bout.plans("shove")[Point(4, 2)])[ghoul].fall == 1
    bout.make("shove", 4, 2)
    assert not bout.world.exists(ghoul)
    assert "Ann shoves the ghoul into the chasm." in bout.log


@pytest.mark.parametrize("kind", ["bat", MASTER])
def test_a_flyer_or_a_master_stops_at_the_edge(rules, kind):
    bout = Bout(FACE_TO_FACE.replace("g...", "g._."), rules, "mace", heroes=PAIR, g=monster(kind))
    bout.make("shove", 4, 2)
    assert bout.at(bout.foe) == (5, 2)
    assert bout.wounds(bout.foe) == 0


def test_a_shove_into_another_foe_hurts_both_and_breaks_both_wind_ups(rules):
    bout = Bout(FACE_TO_FACE.replace("g...", "g.g."), rules, "mace", heroes=PAIR, g=GHOUL)
    for foe in bout.foes:
        bout.wind_up(foe, "rend")
    events = bout.make("shove", 4, 2)
    assert [event.who.id for event in of(events, Harmed)] == bout.foes
    assert not bout.world.each(WindingUp)


def test_the_odds_of_a_slam_are_those_of_two_dice(rules):
    bout = Bout(FACE_TO_FACE.replace("g...", "gp.."), rules, "mace", heroes=PAIR, g=monster("skeleton"))
    risk = risks_of_move(bout.session, bout.plans("shove")[Point(4, 2)])[bout.foe]
    # The higher of 2 DD must beat one Hit Die; or 1d6 - 1 must reach 3 hit points.
    beats_one_die = 1 - sum(Fraction(face, 6) ** 2 for face in range(1, 7)) / 6
    assert risk.fall == (beats_one_die if rules == "pouches" else Fraction(3, 6))


def test_a_shove_ends_in_a_known_trap_and_passes_over_a_hidden_one(rules):
    room = FACE_TO_FACE.replace("g...", "gts.")
    bout = Bout(room, rules, "mace", heroes=PAIR, g=GHOUL, t=trap("pit"), s=trap("spike_bed"))
    events = bout.make("shove", 4, 2)
    assert [event.cause for event in of(events, Harmed)] == ["the bed of spikes"]
    assert of(events, Harmed)[0].who.at == (6, 2)


def test_a_lurker_is_no_part_of_the_preview_and_spoils_the_move_at_no_cost(rules):
    bout = Bout(FACE_TO_FACE, rules, "mace", heroes=PAIR, g=GHOUL)
    spider = spawn_monster(bout.world, "spider", Point(6, 2))
    plan = bout.plans("shove")[Point(4, 2)]
    assert plan.displacements == {bout.foe: (7, 2)}
    bout.do(plan.command)
    assert bout.at(bout.foe) == (4, 2)
    assert bout.view.monster(spider)
    assert bout.view.hero(bout.ann).has_action


def test_a_slide_stops_at_a_monster_that_is_out_of_everyones_sight(rules):
    room = """
        ########
        #@.....#
        #...g..#
        ####.###
        ####.###
        ########
    """
    bout = Bout(room, rules, "mace", heroes=((), (2, 1)), g=GHOUL)
    ghoul = bout.foe
    spawn_monster(bout.world, "zombie", Point(4, 4))
    assert not bout.world.floor.in_line[4, 4]
    bout.world.floor.explored[:] = True
    bout.world.floor.known[:] = bout.world.floor.terrain
    plan = shove_from(bout, (4, 2), (4, 1))
    assert plan.displacements[ghoul] == (4, 4)
    bout.do(plan.command)
    assert bout.at(ghoul) == (4, 3)
    assert not bout.view.hero(bout.ann).has_action


def test_a_run_that_an_unseen_monster_bars_costs_the_action_and_says_so(rules):
    room = """
        ##########
        #...######
        ###.######
        ###.######
        ###.######
        ###.g..@.#
        #####b####
        ##########
    """
    bout = Bout(room, rules, "broadsword", heroes=((1, 1), (7, 5)), g=GHOUL)
    bout.world.floor.explored[:] = True
    bout.world.floor.known[:] = bout.world.floor.terrain
    bout.place(bout.ann, 1, 1)
    spawn_monster(bout.world, "zombie", Point(3, 3))
    assert not bout.world.floor.in_line[3, 3]
    bout.do(Manoeuvre(bout.ann, "lunge", Point(4, 5)))
    assert "Ann finds no way round, and loses the action." in bout.log
    assert (bout.at(bout.ann), bout.view.hero(bout.ann).has_action) == ((1, 1), False)


def shove_from(bout, foe_at, side):
    return next(way for way in bout.plans("shove")[Point(*foe_at)].sides if way.command.side == side)


def test_each_of_two_neighbours_can_be_shoved_from_every_free_side(rules):
    bout = Bout(FACE_TO_FACE.replace("@g.", "@gg"), rules, "mace", heroes=PAIR, g=GHOUL)
    for at, other in (Point(4, 2), Point(5, 2)), (Point(5, 2), Point(4, 2)):
        assert {way.command.side for way in bout.plans("shove")[at].sides} == set(at.neighbours()) - {other}
    bout.carry_out(shove_from(bout, (5, 2), (4, 1)))
    assert [bout.at(creature) for creature in (bout.ann, *bout.foes)] == [(4, 1), (4, 2), (6, 3)]


def test_a_shove_aimed_at_a_foe_runs_round_it_if_that_sends_it_over_an_edge(rules):
    room = """
        ##########
        #........#
        #..@g....#
        #..._....#
        ##########
    """
    bout = Bout(room, rules, "mace", heroes=PAIR, g=GHOUL)
    ghoul = bout.foe
    bout.wound(ghoul, 1)
    bout.make("shove", 4, 2)
    assert (bout.at(bout.ann), bout.world.exists(ghoul)) == ((4, 1), False)


def test_a_lunge_can_come_from_the_far_side(rules):
    bout = Bout(APART, rules, "broadsword", heroes=PAIR, g=GHOUL)
    ways = {way.command.side: way for way in bout.plans("lunge")[Point(7, 2)].sides}
    assert ways.keys() == set(Point(7, 2).neighbours())
    bout.carry_out(ways[Point(8, 2)])
    assert bout.at(bout.ann) == (8, 2)


@pytest.mark.parametrize(("kind", "reels"), [("ghoul", True), (MASTER, False)])
def test_a_shove_makes_any_foe_but_a_master_reel(rules, kind, reels):
    bout = Bout(FACE_TO_FACE, rules, "mace", heroes=PAIR, g=monster(kind))
    bout.wind_up(bout.foe, "rend")
    bout.make("shove", 4, 2)
    assert (bout.session.outlook.of(bout.foe).intent.deed is Deed.REEL) == reels


def test_a_celebrant_cannot_be_shoved_until_it_is_wounded(rules):
    bout = Bout(FACE_TO_FACE, rules, "mace", heroes=PAIR, g=monster("celebrant"))
    bout.wind_up(bout.foe, "rite")
    assert bout.offers()["shove"].refusal.endswith("The celebrant must be wounded first.")
    bout.wound(bout.foe, 1)
    assert bout.plans("shove")[Point(4, 2)].breaks == (bout.foe,)
