"""Each move does what its entry says. `Bout.make` also holds every one to its preview."""

import pytest
from msgspec.structs import replace

from game.content.party import outfitted, ready_made
from game.engine.core.creatures import pack
from game.model.commands import Manoeuvre
from game.model.components import Mind, WindingUp
from game.model.events import Attacked
from game.model.geometry import Point
from game.session.queries.moves import moves_of, outlook_after_move, plans_for
from game.session.session import Session
from tests.library import LIBRARY
from tests.manoeuvres import APART, FACE_TO_FACE, GHOUL, MASTER, PAIR, Bout, victims
from tests.scenes import edition_with_wind_up, monster, of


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


def test_a_hook_drags_a_foe_alongside_or_into_the_gap_between(rules):
    bout = Bout(APART, rules, "grapnel", heroes=PAIR, g=GHOUL)
    bout.make("hook", 7, 2)
    assert bout.at(bout.foe) == (4, 2)
    bout = Bout(APART.replace("@...", "@._."), rules, "grapnel", heroes=PAIR, g=GHOUL)
    bout.wound(bout.foe, 1)
    bout.make("hook", 7, 2)
    assert bout.view.monsters == ()


def test_furniture_fouls_a_hook(rules):
    bout = Bout(APART.replace("@...", "@.p."), rules, "grapnel", g=GHOUL)
    assert bout.offers()["hook"].refusal == "Nobody is on a clear line to be pulled."


def test_a_bash_costs_a_foe_its_go(rules):
    bout = Bout(FACE_TO_FACE, rules, "spiked_targe", heroes=PAIR, g=GHOUL)
    bout.make("bash", 4, 2)
    assert victims(bout.end_round(), bout.foe) == []
    assert victims(bout.end_round(), bout.foe) != []


@pytest.mark.parametrize(("is_master", "rounds_apart"), [(False, 2), (True, 4)])
def test_no_mix_of_moves_holds_a_foe_down(rules, is_master, rounds_apart):
    foe = monster(MASTER) if is_master else GHOUL
    bout = Bout(FACE_TO_FACE, rules, "whip", "spiked_targe", "net", "grapnel", heroes=PAIR, g=foe)
    bout.make("bash", 4, 2)
    for _ in range(rounds_apart):
        for hero in bout.ids:
            plans = [plan for key in bout.offers(hero) for plan in bout.plans(key, hero).values()]
            assert not any(bout.foe in plan.targets for plan in plans)
        bout.end_round()
    assert bout.plans("net")


def test_a_trip_breaks_a_wind_up_from_afar_but_spares_a_flyer(rules):
    bout = Bout(APART.replace("...g", ".g.."), rules, "staff", heroes=PAIR, g=GHOUL)
    bout.wind_up(bout.foe, "rend")
    bout.make("trip", 5, 2)
    assert not bout.world.has(bout.foe, WindingUp)
    assert Bout(FACE_TO_FACE, rules, "staff", g=monster("bat")).plans("trip") == {}


def test_a_pin_holds_even_on_a_miss_and_breaks_only_a_charge(rules):
    for key, is_broken in ("charge", True), ("aimed_shot", False):
        bout = Bout(APART, rules, "shortbow", heroes=PAIR, g=GHOUL)
        bout.wind_up(bout.foe, key)
        bout.load(*((1,) * 5 if rules == "pouches" else (1, 0)))
        bout.make("pin", 7, 2)
        assert bout.wounds(bout.foe) == 0
        assert bout.world.has(bout.foe, WindingUp) != is_broken
        bout.end_round()
        assert bout.at(bout.foe) == (7, 2)


def test_a_pin_needs_elbow_room(rules):
    assert "so close" in Bout(FACE_TO_FACE, rules, "shortbow", g=GHOUL).offers()["pin"].refusal


def test_a_net_holds_every_foe_in_its_patch(rules):
    room = """
        ###########
        #......g..#
        #..@...g.g#
        ###########
    """
    bout = Bout(room, rules, "net", heroes=PAIR, g=GHOUL)
    bout.make("net", 7, 2)
    bout.end_round()
    assert [bout.at(foe) for foe in bout.foes[:2]] == [(7, 1), (7, 2)]
    assert bout.at(bout.foes[2]) != (9, 2)


def test_a_lunge_runs_and_strikes_in_one_action_and_leaves_the_hero_open(rules):
    bout = Bout(APART, rules, "broadsword", heroes=PAIR, g=GHOUL)
    events = bout.make("lunge", 7, 2)
    assert victims(events, bout.ann) == bout.foes
    assert bout.at(bout.ann).distance(Point(7, 2)) == 1
    assert bout.ailments(bout.ann) == {"overreaching"}
    bout.end_round()
    assert bout.ailments(bout.ann) == set()


def test_a_lunge_needs_a_run_and_a_melee_weapon(rules):
    assert Bout(FACE_TO_FACE, rules, "broadsword", g=GHOUL).plans("lunge") == {}
    assert "melee weapon" in Bout(APART, rules, "shortbow", "hobnails", g=GHOUL).offers()["lunge"].refusal


def test_a_slip_strikes_and_leaves_marked_ground(rules):
    bout = Bout(FACE_TO_FACE.replace("g", "z"), rules, "shortsword", heroes=PAIR)
    bout.wind_up(bout.foe, "flailing")
    events = bout.make("slip", 1, 3)
    assert victims(events, bout.ann) == bout.foes
    assert victims(bout.end_round(), bout.foe) == []


def test_a_sweep_strikes_every_neighbour(rules):
    room = """
        ########
        #...g..#
        #.g@.g.#
        ########
    """
    bout = Bout(room, rules, "axe", heroes=PAIR, g=GHOUL)
    struck = of(bout.make("sweep", 3, 2), Attacked)
    assert {event.target.at for event in struck} == {(4, 1), (2, 2)}


def test_a_skewer_reaches_through_a_screen(rules):
    bout = Bout(FACE_TO_FACE.replace("g...", "k.ag"), rules, "javelin", heroes=PAIR, g=GHOUL)
    struck = of(bout.make("skewer", 4, 2), Attacked)
    assert [event.target.at for event in struck] == [(4, 2), (6, 2)]


@pytest.mark.parametrize("follows", [True, False])
def test_a_taunt_draws_plain_blows_and_a_wind_up_only_if_it_follows(rules, follows):
    room = """
        ###########
        #.....g...#
        #..@....a.#
        ###########
    """
    edition = edition_with_wind_up(rules, "aimed_shot", follows=follows)
    bout = Bout(room, rules, "war_horn", heroes=((), (5, 1)), edition=edition, g=GHOUL)
    ann, bob = bout.ids
    ghoul, archer = sorted(bout.foes, key=bout.at)
    bout.world.get(ghoul, Mind).quarry = bob
    bout.wind_up(archer, "aimed_shot", bob)
    bout.make("taunt", 3, 2)
    assert bout.world.get(ghoul, Mind).quarry == ann
    assert bout.world.get(archer, WindingUp).aim == bout.at(ann if follows else bob)
    assert bout.session.outlook.of(archer).follows == (ann if follows else None)


def test_caltrops_stop_a_foe_and_are_gone_with_the_fight(rules):
    bout = Bout(APART, rules, "caltrops", heroes=PAIR, g=GHOUL)
    ghoul = bout.foe
    carried = len(pack(bout.world, bout.ann))
    bout.make("caltrops", 5, 2)
    assert len(pack(bout.world, bout.ann)) == carried - 1
    assert bout.session.outlook.risk(ghoul).hurt > 0
    assert victims(bout.end_round(), ghoul) == []
    assert bout.at(ghoul).x == 6
    bout.wound(ghoul, 99)
    assert not any(thing.role == "trap" for thing in bout.view.things)


def test_a_move_can_be_previewed_from_afar_only_where_a_walk_leaves_the_action(rules):
    bout = Bout(APART, rules, "mace", heroes=PAIR, g=GHOUL)
    plans = plans_for(bout.session, bout.ann, "shove", Point(6, 2))
    assert bool(plans) == (rules == "d18")
    for plan in plans.values():
        assert outlook_after_move(bout.session, plan).of(bout.foe).start == (8, 2)
    assert (bout.at(bout.ann), bout.at(bout.foe)) == ((3, 2), (7, 2))


def test_no_published_item_gives_a_move(rules):
    items = LIBRARY.edition(rules).catalogue.items
    named = [kind.key for kind in items.values() if kind.base]
    plain = ["longsword", "dagger", "spear", "helmet", "chainmail", "rope", "pole", "ladder", "torch", "bag"]
    assert [key for key in (*named, *plain) if items[key].move] == []


def test_every_move_is_given_by_something_that_names_it(rules):
    catalogue = LIBRARY.edition(rules).catalogue
    givers = [kind for kind in catalogue.items.values() if kind.move]
    assert {kind.move for kind in givers} == catalogue.moves.keys() - {"tip", "kindle"}
    assert all(catalogue.moves[kind.move].name in kind.text and (kind.tier or kind.found) for kind in givers)


@pytest.mark.parametrize("seed", range(3))
def test_every_calling_starts_with_a_reusable_move_and_the_usual_party_with_four(rules, seed):
    edition = LIBRARY.edition(rules)
    drafts = ready_made(seed, edition.rules, edition.catalogue)
    for calling in edition.catalogue.callings:
        recruit = outfitted(replace(drafts[0], calling=calling), edition.rules, edition.catalogue)
        assert any(edition.catalogue.items[key].move for key in recruit.gear)
    session = Session.begin(edition, seed)
    first_moves = [moves_of(session, hero.who.id)[0] for hero in session.view.heroes]
    assert len({offer.key for offer in first_moves if not offer.spends}) == 4


def test_a_move_s_blow_sets_off_the_weapon_s_effect(rules):
    bout = Bout(FACE_TO_FACE, rules, "axe+frost", heroes=PAIR, g=monster("cave_troll"))
    bout.load(*(6, 6, 1, 1, 1, 1, 1) if rules == "pouches" else (6, 12, 1))
    bout.do(next(iter(bout.plans("sweep").values())).command)
    assert "chilled" in bout.ailments(bout.foe)
