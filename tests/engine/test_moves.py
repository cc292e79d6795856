"""Each move does what its entry says. `Bout.make` also holds every one to its preview."""

from game.model.commands import Manoeuvre
from game.model.components import WindingUp
from game.model.events import Attacked
from game.model.geometry import Point
from tests.manoeuvres import Bout
from tests.scenes import monster, of

GHOUL = monster("ghoul")
PAIR = (), (1, 1)
"""A second hero waits in the corner, so that the round is not over once the first has moved."""


def victims(events, attacker):
    return [event.target.id for event in of(events, Attacked) if event.attacker.id == attacker]


def test_a_guard_takes_the_blow_meant_for_a_neighbour(rules):
    room = """
        #######
        #.....#
        #..@g.#
        #######
    """
    bout = Bout(room, rules, "shield", heroes=((), (2, 2)), g=GHOUL)
    ann, bob = bout.ids
    bout.wind_up(bout.foe, "rend", ann)
    bout.make("guard", 3, 2, bob)
    assert bout.session.outlook.risk(ann).hurt == 0
    assert victims(bout.end_round(), bout.foe) == [bob]


def test_a_brace_stops_a_charge_short_and_strikes_it(rules):
    room = """
        ##########
        #........#
        #..@....g#
        ##########
    """
    bout = Bout(room, rules, "pike", heroes=PAIR, g=GHOUL)
    ghoul = bout.foe
    bout.wind_up(ghoul, "charge")
    bout.make("brace", 3, 2)
    bout.load(*((1,) * 7 if rules == "pouches" else (1, 0)))
    events = bout.end_round()
    assert victims(events, bout.ann) == [ghoul]
    assert victims(events, ghoul) == []
    assert bout.at(ghoul) == (5, 2)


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


def test_a_hook_pulls_a_friend_off_marked_ground(rules):
    room = """
        ##########
        #........#
        #.@.....z#
        ##########
    """
    bout = Bout(room, rules, "grapnel", heroes=((), (7, 2)))
    ann, bob = bout.ids
    bout.wind_up(bout.foe, "flailing", bob)
    assert bout.session.outlook.risk(bob).hurt > 0
    bout.make("hook", 7, 2, ann)
    assert bout.at(bob) == (3, 2)
    assert bout.session.outlook.risk(bob).hurt == 0


def test_a_move_is_refused_without_its_gear_or_off_its_aim(rules):
    room = """
        #######
        #.@g..#
        #######
    """
    bout = Bout(room, rules, "mace", g=GHOUL)
    assert "no gear" in bout.refusal(Manoeuvre(bout.ann, "hook", Point(3, 1)))
    assert "no such move" in bout.refusal(Manoeuvre(bout.ann, "juggle", Point(3, 1)))
    assert "aimed there" in bout.refusal(Manoeuvre(bout.ann, "shove", Point(-90, 400)))
