"""Oil, fire, smoke and water take part in a fight, and are all in the outlook before they hurt."""

from random import Random

import pytest

from game.engine.combat import conditions
from game.engine.map import surfaces
from game.model.commands import Attack, Throw, Use
from game.model.components import Fades, WindingUp
from game.model.events import Harmed
from game.model.geometry import Point
from game.session.automation.fight_plans import plan_go
from game.session.queries import targeting
from game.session.queries.moves import outlook_after_move
from game.session.queries.routes import Routes
from game.session.saves.snapshot import as_json, decode, encode
from tests.library import LIBRARY
from tests.manoeuvres import GHOUL, PAIR, Bout, victims
from tests.scenes import edition_with_wind_up, monster, of, trap

HALL = """
    ###########
    #.........#
    #.........#
    #..@....g.#
    #.........#
    #.........#
    ###########
"""
TRAIL = """
    ##############
    #............#
    #.@.oooooooo.#
    #......z.....#
    ##############
"""
GOBLIN = monster("goblin")


def square(x, y):
    return {Point(x, y), *Point(x, y).neighbours()}


def row(first, last):
    return {Point(x, 2) for x in range(first, last + 1)}


def set_alight(bout, *tiles):
    surfaces.cover(bout.world, "fire", [Point(*at) for at in tiles])
    bout.session.settle()


def burnt(events):
    return [event.who.id for event in of(events, Harmed) if event.cause == "the fire"]


def test_fire_runs_two_tiles_a_round_and_lasts_three(rules):
    bout = Bout(TRAIL, rules, heroes=PAIR)
    bout.make("kindle", 4, 2)
    for burning in row(4, 6), row(4, 8), row(4, 10), row(7, 11), row(9, 11), row(11, 11), set():
        assert bout.lying("fire") == bout.view.fires == burning
        assert not bout.lying("oil") & burning
        bout.place(bout.foe, 12, 3)
        bout.wound(bout.foe, 0)
        bout.end_round()


def test_thrown_oil_is_kindled_and_sets_its_foe_alight(rules):
    bout = Bout(HALL, rules, "oil_flask", heroes=((), (3, 2), (1, 1)), g=GHOUL)
    ann, bob, _ = bout.ids
    assert "kindle" not in bout.offers(bob)
    bout.make("oil", 8, 3, ann)
    assert bout.lying("oil") == square(8, 3)
    assert "oil" not in bout.offers(ann)
    bout.make("kindle", 8, 3, bob)
    assert bout.lying("fire") == square(8, 3)
    assert bout.ailments(bout.foe) == {"burning"}


def test_oil_thrown_at_a_fire_catches_at_once(rules):
    bout = Bout(HALL, rules, "oil_flask", heroes=PAIR, g=GHOUL)
    set_alight(bout, (5, 3))
    bout.make("oil", 7, 3)
    assert bout.lying("fire") == square(7, 3) | {(5, 3)}


def test_fire_hurts_whoever_ends_a_go_in_it_and_the_outlook_says_so(rules):
    bout = Bout(HALL.replace("g", "z"), rules)
    set_alight(bout, (3, 3))
    assert bout.session.outlook.risk(bout.ann).hurt > 0
    assert bout.session.outlook_after({bout.ann: Point(1, 3)}).risk(bout.ann).hurt == 0
    assert burnt(bout.end_round()) == [bout.ann]


def test_a_tipped_brazier_spills_fire_beyond_it_and_blocks_no_more(rules):
    bout = Bout(HALL.replace("@....g", "@b.g.."), rules, heroes=PAIR, g=GHOUL)
    bout.make("tip", 4, 3)
    assert bout.lying("fire") == square(6, 3) | {(4, 3)}
    assert bout.ailments(bout.foe) == {"burning"}
    assert bout.view.chart.passable[4, 3]
    assert "tip" not in bout.offers()


def test_a_shove_ends_in_a_fire(rules):
    bout = Bout(HALL.replace("@....g", "@g...."), rules, "mace", heroes=PAIR, g=GHOUL)
    set_alight(bout, (5, 3))
    bout.make("shove", 4, 3)
    assert bout.at(bout.foe) == (5, 3)
    assert "burning" in bout.ailments(bout.foe)


@pytest.mark.parametrize(("kind", "is_sensible"), [("goblin", True), ("ghoul", False)])
def test_only_the_undead_stop_in_a_fire(rules, kind, is_sensible):
    bout = Bout(HALL, rules, g=monster(kind))
    foe = bout.foe
    set_alight(bout, *bout.at(bout.ann).neighbours())
    assert (bout.session.outlook.risk(foe).hurt == 0) == is_sensible
    assert burnt(bout.end_round()) == ([] if is_sensible else [foe])


def test_a_sensible_monster_leaves_a_fire_unless_it_is_winding_up(rules):
    for is_winding_up in False, True:
        bout = Bout(HALL.replace("@....g", "@g...."), rules, g=GOBLIN)
        goblin = bout.foe
        set_alight(bout, (4, 3))
        if is_winding_up:
            bout.wind_up(goblin, "rend")
        assert burnt(bout.end_round()) == ([goblin] if is_winding_up else [])


def test_routes_and_auto_fight_do_not_stop_in_a_fire(rules):
    bout = Bout(HALL, rules, g=GHOUL)
    set_alight(bout, (3, 3), (7, 2), (7, 3))
    hero = bout.view.leader
    assert Routes(bout.view, hero).into_reach(bout.view.monsters[0])[-1] == (7, 4)
    assert plan_go(bout.session, hero).way[-1] not in bout.view.fires


def test_a_fiery_weapon_and_a_fire_potion_light_oil(rules):
    for gear in "longsword+flame", "potion_fire":
        bout = Bout(TRAIL, rules, gear, heroes=((3, 2), (1, 1)))
        bout.place(bout.foe, 4, 2)
        if gear == "potion_fire":
            bout.do(Throw(bout.ann, bout.item(gear), bout.foe))
        else:
            bout.load(*((6, 1, 1, 1, 1) if rules == "pouches" else (6, 12, 1)))
            bout.do(Attack(bout.ann, bout.foe))
        assert bout.lying("fire") == row(4, 6)


def test_a_spark_spares_the_oil_under_a_hero_until_the_party_has_seen_it(rules):
    bout = Bout(TRAIL, rules, "potion_fire", heroes=((4, 2),))
    bout.place(bout.foe, 5, 2)
    events = bout.do(Throw(bout.ann, bout.item("potion_fire"), bout.foe))
    if not bout.view.fight or bout.view.fight.round == 1:
        events += bout.end_round()
    assert bout.ann not in burnt(events)
    assert bout.at(bout.ann) in bout.view.fires


@pytest.mark.parametrize(("key", "surface"), [("oil_spill", "oil"), ("burning_spit", "fire")])
def test_a_wind_up_leaves_its_surface_once_the_go_is_over(rules, key, surface):
    bout = Bout(HALL, rules, g=GHOUL)
    bout.wind_up(bout.foe, key)
    assert burnt(bout.end_round()) == []
    assert bout.lying(surface) == square(3, 3)


def test_fiery_breath_lights_oil(rules):
    bout = Bout(TRAIL, rules, heroes=((5, 1),))
    bout.wind_up(bout.foe, "fire_breath")
    bout.end_round()
    assert Point(6, 2) in bout.lying("fire")


def test_smoke_spoils_a_shot_that_follows_and_lifts_after_three_rounds(rules):
    edition = edition_with_wind_up(rules, "aimed_shot", follows=True)
    bout = Bout(HALL.replace("g", "a"), rules, "smoke_pot", heroes=((), (2, 3)), edition=edition)
    archer = bout.foe
    bout.wind_up(archer, "aimed_shot")
    assert bout.session.outlook.risk(bout.ann).hurt > 0
    plan = bout.plans("smoke")[Point(5, 3)]
    assert outlook_after_move(bout.session, plan).risk(bout.ann).hurt == 0
    bout.carry_out(plan)
    assert not bout.view.monster(archer)
    assert victims(bout.end_round(), archer) == []
    bout.end_round()
    assert bout.lying("smoke") == square(5, 3)
    bout.end_round()
    assert not bout.lying("smoke")
    assert bout.world.floor.clear[5, 3]


def test_a_shot_at_marked_ground_flies_through_smoke(rules):
    edition = edition_with_wind_up(rules, "aimed_shot", follows=False)
    bout = Bout(HALL.replace("g", "a"), rules, "smoke_pot", heroes=((), (2, 3)), edition=edition)
    archer = bout.foe
    bout.wind_up(archer, "aimed_shot")
    bout.make("smoke", 5, 3)
    assert bout.session.outlook.risk(bout.ann).hurt > 0
    assert victims(bout.end_round(), archer) == [bout.ann]


def test_smoke_hides_no_neighbour_and_stops_no_blast(rules):
    bout = Bout(HALL.replace("@....g", "@z...."), rules, "smoke_pot", heroes=((), (2, 3)))
    bout.wind_up(bout.foe, "flailing")
    bout.make("smoke", 3, 3)
    assert bout.view.monster(bout.foe)
    assert victims(bout.end_round(), bout.foe) == [bout.ann]


def test_water_quenches_and_takes_neither_oil_nor_fire(rules):
    bout = Bout(HALL.replace("..@.", ".~@.").replace("g", "z"), rules, "oil_flask", heroes=PAIR)
    assert Point(2, 3) not in bout.plans("oil")[Point(3, 3)].tiles
    conditions.inflict(bout.world, bout.ann, "burning")
    assert bout.session.outlook_after({bout.ann: Point(2, 3)}).risk(bout.ann).hurt == 0
    bout.walk("w", bout.ann)
    assert of(bout.end_round(), Harmed) == []
    assert bout.ailments(bout.ann) == set()


def test_water_carries_lightning_three_tiles_as_the_preview_shows(rules):
    room = """
        #########
        #@..~..z#
        #...~z..#
        #...~...#
        #...~...#
        #...~...#
        #########
    """
    bout = Bout(room, rules, "wand+lightning", heroes=((), (4, 4), (4, 5)))
    way = next(way for way in targeting.usables(bout.session, bout.view.hero(bout.ann)))
    expected = {(7, 1), (4, 4)}
    assert {who.at for who, _ in targeting.preview(bout.session, way, Point(7, 1)).caught} == expected
    events = bout.do(Use(bout.ann, bout.item("wand+lightning"), Point(7, 1)))
    assert {event.who.at for event in of(events, Harmed)} == expected


def test_a_storm_weapon_leaps_to_every_foe_in_the_same_water(rules):
    room = """
        ########
        #@~~~~.#
        #.zzzz.#
        ########
    """
    bout = Bout(room, rules, "longsword+storm", heroes=((), (6, 2)))
    for foe, x in zip(bout.foes[:3], (2, 4, 5), strict=True):
        bout.place(foe, x, 1)
    bout.load(*((6, 1, 1, 1, 1) if rules == "pouches" else (6, 12, 1)))
    events = bout.do(Attack(bout.ann, bout.foes[0]))
    assert {event.who.at for event in of(events, Harmed)} == {(4, 1), (5, 1)}


def test_surfaces_are_named_saved_and_gone_with_the_fight(rules):
    bout = Bout(TRAIL, rules, "smoke_pot", heroes=((), (2, 3), (1, 1)))
    bout.make("kindle", 4, 2)
    bout.make("smoke", 1, 3, bout.ids[1])
    states = {(thing.name, thing.state) for thing in bout.view.things if thing.surface}
    assert states == {("oil", ""), ("fire", "3 rounds left"), ("smoke", "3 rounds left")}
    loaded = decode(encode(bout.session), LIBRARY)
    assert loaded.view.things == bout.view.things
    assert (loaded.world.floor.clear == bout.world.floor.clear).all()
    bout.wound(bout.foe, 99)
    assert not bout.world.each(Fades)
    assert {thing.surface for thing in bout.view.things} <= {"", "oil"}
    assert bout.world.floor.clear[1, 3]


KITS = (
    ("broadsword", "shield", "grapnel", "smoke_pot", "duelling_cape"),
    ("mace", "spiked_targe", "net", "oil_flask", "war_horn"),
    ("pike", "targe", "caltrops", "hobnails", "oil_flask"),
    ("shortbow", "grapnel", "caltrops", "net"),
    ("axe", "war_horn", "smoke_pot"),
    ("staff", "oil_flask", "grapnel"),
    ("javelin", "shield", "hobnails"),
)
MELEE = """
    #############
    #....oo..a..#
    #.@b.oog..s.#
    #....z...G._#
    #..~~..p.w._#
    #############
"""


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit[0])
def test_any_move_does_what_its_preview_says_and_previews_change_no_game(rules, kit):
    """One party previews moves before each that it makes. Its twin previews none, and must fare the same."""
    legend = {"g": GHOUL, "G": GOBLIN, "w": monster("rat"), "s": trap("spike_bed")}
    bout, twin = (Bout(MELEE, rules, *kit, heroes=((), (2, 3), (1, 2), (1, 1)), **legend) for _ in range(2))
    for each in bout, twin:
        each.wind_up(each.foes[0], "aimed_shot")
        each.wind_up(each.foes[1], "pounce")
    assert len(bout.world.each(WindingUp)) == 2
    rng = Random(kit[0])
    made = 0
    for _ in range(4):
        for hero in bout.ids[:-1]:
            if not (bout.view.fight and bout.view.hero(hero)):
                continue
            ready = [key for key, offer in bout.offers(hero).items() if not offer.refusal]
            if ready:
                plan = rng.choice(list(bout.plans(rng.choice(ready), hero).values()))
                bout.carry_out(plan)
                twin.do(plan.command)
                made += 1
        if bout.view.fight:
            bout.end_round()
            twin.end_round()
    assert made >= 3
    assert as_json(bout.session) == as_json(twin.session)
