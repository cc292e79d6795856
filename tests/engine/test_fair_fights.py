"""A preview tells the truth and no more, and no cheap trick wins a fight from outside its room."""

from game.engine.ai.alerts import rouse
from game.engine.exploration.spawning import spawn_monster
from game.model import events as e
from game.model.commands import Attack, Flee, Walk
from game.model.components import Condition, Guard, Mind, Monster, WindingUp
from game.model.geometry import Point
from game.session.queries.fleeing import flight_offer
from game.session.queries.moves import plans_for
from tests.manoeuvres import GHOUL, PAIR, Bout
from tests.scenes import HEROES_FIRST, TOUGH, Scene, monster, of

HALL = """
    ######################
    #....................#
    #@..M................#
    #...................>#
    ######################
"""
GUARDED = """
    #################
    #######.......H.#
    #@,,,,,...T...H.#
    #######........>#
    #################
"""


def first_dice(rules):
    return HEROES_FIRST if rules == "pouches" else ()


def eastwards(first, last, y):
    return tuple(Point(x, y) for x in range(first, last + 1))


def know_the_floor(scene):
    scene.world.floor.explored[:] = True
    scene.world.floor.known[:] = scene.world.floor.terrain
    scene.session.settle()


def test_the_last_hero_may_fall_in_the_go_in_which_the_horn_sounds():
    picture = """
        ##########
        #........#
        #..@k..L.#
        #.......>#
        ##########
    """
    scene = Scene(picture, "d18", scores=TOUGH, L=monster("goblin_lookout", guards=True))
    scene.end_round()
    scene.wound(scene.ann, 89)
    scene.load(6, 12, 6)
    scene.end_round()
    assert scene.view.ending == "perished"


def test_two_conditions_that_lead_to_the_same_one_may_end_together(rules):
    bout = Bout(HALL, rules, M=GHOUL)
    bout.afflict(bout.foe, "afraid")
    bout.afflict(bout.foe, "maddened")
    bout.world.create(Condition(bout.foe, "steadied", 9, None, None))
    for _, condition in bout.world.each(Condition):
        condition.rounds_left = 1
    bout.end_round()
    assert bout.ailments(bout.foe) == {"steadied"}


def test_a_sleeper_that_a_walk_wakes_does_not_strike_in_that_round(rules):
    picture = """
        ####################
        #z...@..........Ab>#
        #..................#
        ####################
    """
    scene = Scene(picture, rules, dice=first_dice(rules), A=monster("skeleton_archer", asleep=True))
    assert scene.session.outlook_after({scene.ann: Point(10, 1)}).risk(scene.ann).hurt == 0
    events = scene.do(Walk(scene.ann, eastwards(6, 10, 1))) + scene.end_round()
    assert [mind.mood for _, mind in scene.world.each(Mind)] == ["hunting", "hunting"]
    assert not of(events, e.Attacked)


def test_the_hover_allows_for_the_torch_that_a_walk_takes_away():
    scene = Scene(HALL, heroes=3, dice=HEROES_FIRST, M=monster("bone_warlock"))
    know_the_floor(scene)
    bob = scene.ids[1]
    scene.world.get(scene.foe, WindingUp).target = bob
    scene.session.forget_view()
    in_the_light = scene.session.outlook.risk(bob)
    hover = scene.session.outlook_after({scene.ann: Point(12, 1)}).risk(bob)
    assert scene.world.exploration.torch_at == scene.at(scene.ann)
    scene.do(Walk(scene.ann, eastwards(2, 12, 1)))
    assert hover == scene.session.outlook.risk(bob)
    assert hover.hurt > in_the_light.hurt


def test_a_band_whose_aim_is_won_comes_out_after_the_party(rules):
    cast = {"T": monster("goblin_cutpurse", guards=True), "H": monster("hobgoblin", guards=True)}
    scene = Scene(GUARDED, rules, gear=("longsword", "net"), scores=TOUGH, **cast)
    scene.walk("eeeee")
    scene.load(*first_dice(rules))
    scene.walk("e")
    scene.do(plans_for(scene.session, scene.ann, "net")[Point(9, 2)].command)
    assert [objective.state for objective in scene.view.objectives] == ["won"]
    assert [guard.sallies for _, guard in scene.world.each(Guard)] == [True, True]


def test_a_guard_slain_outright_from_outside_brings_out_the_rest():
    cast = {"T": monster("skeleton", guards=True), "H": monster("goblin", guards=True)}
    scene = Scene(GUARDED, gear=("shortbow",), scores=TOUGH, **cast)
    scene.walk("eeeee")
    skeleton = next(foe for foe, kind in scene.world.each(Monster) if kind.kind == "skeleton")
    scene.load(6, 6, 1)
    scene.do(Attack(scene.ann, skeleton))
    assert not scene.world.exists(skeleton)
    assert scene.world.fight
    assert [mind.mood for _, mind in scene.world.each(Mind)] == ["hunting", "hunting"]


def test_a_pack_that_is_shot_from_a_passage_comes_out(rules):
    cast = {"T": monster("night_hound", guards=True), "H": monster("night_hound", guards=True)}
    scene = Scene(GUARDED, rules, gear=("shortbow",), scores={"hit_dice": 40, "hit_points": 400}, **cast)
    scene.walk("eeeee")
    scene.do(Attack(scene.ann, min(scene.view.leader.targets)))
    events = [event for _ in range(5) for event in scene.end_round()]
    assert any(event.target.hero for event in of(events, e.Attacked))


def test_a_monster_in_the_dark_does_not_change_the_offer_of_flight():
    picture = """
        ##############################
        #....#####################...#
        #@...,,,,,,,,,,,,,,,,,,,,+..z#
        #....#####################..>#
        ##############################
    """
    scene = Scene(picture, "d18", scores=TOUGH)
    while not scene.world.fight:
        scene.walk("e")
    before = flight_offer(scene.session)
    spawn_monster(scene.world, "rat", Point(8, 2))
    scene.session.settle()
    assert flight_offer(scene.session) == before


def test_a_thief_s_parting_go_cannot_overdraw_the_purse():
    picture = """
        ###########################
        #...#################.....#
        #@..,,,,,,,,,,,,,,,,+...T.#
        #...#################....>#
        ###########################
    """
    scene = Scene(picture, "d18", T=monster("goblin_cutpurse"), scores=TOUGH)
    while not scene.world.fight:
        scene.walk("e")
    scene.world.campaign.coins = 1
    scene.do(Flee())
    assert scene.world.campaign.coins == 0


def test_a_lurker_on_the_line_of_a_shot_changes_nothing_that_is_shown(rules):
    picture = """
        ############
        #..........#
        #@...s.a...#
        #.........>#
        ############
    """
    outlooks = [
        Scene(drawn, rules, dice=first_dice(rules), s=monster("spider")).session.outlook
        for drawn in (picture, picture.replace("s", "."))
    ]
    assert outlooks[0].risks == outlooks[1].risks
    assert any(risk.hurt for risk in outlooks[0].risks.values())


def test_a_hero_who_is_held_is_not_seized_again(rules):
    scene = Scene(HALL.replace("@..M", "@M.."), rules, dice=first_dice(rules), scores=TOUGH, M=monster("giant_crab"))
    assert scene.world.has(scene.foe, WindingUp)
    scene.afflict(scene.ann, "snared")
    scene.telegraph_again()
    assert not scene.world.has(scene.foe, WindingUp)


def test_the_answers_leave_out_what_cannot_be_done_just_now(rules):
    bout = Bout(HALL.replace("@..M", "@M.."), rules, heroes=PAIR, M=GHOUL)
    bout.wind_up(bout.foe, "rend")
    assert {"push or pull it", "get out of its reach"} <= set(bout.session.outlook.of(bout.foe).answers)
    bout.afflict(bout.foe, "wary")
    bout.afflict(bout.ann, "snared")
    assert bout.session.outlook.of(bout.foe).answers == ("guard its target", "slay it in time")


def test_a_shove_may_begin_with_a_run(rules):
    bout = Bout(HALL.replace("@..M.", "@...M"), rules, "mace", heroes=PAIR, M=GHOUL)
    know_the_floor(bout)
    bout.wind_up(bout.foe, "rend")
    bout.make("shove", 5, 2)
    assert (bout.at(bout.ann), bout.at(bout.foe)) == (Point(4, 2), Point(8, 2))
    assert not bout.world.has(bout.foe, WindingUp)


def test_flight_from_a_foe_that_has_never_been_seen_gets_an_answer():
    picture = """
        ############
        #.......####
        #.@k....,,,#
        #......###,#
        #.>....#z,,#
        ############
    """
    scene = Scene(picture, dice=HEROES_FIRST, heroes=2)
    skeleton, zombie = (foe for foe, _ in scene.world.each(Monster))
    rouse(scene.world, zombie)
    scene.wound(skeleton, 1)
    assert scene.world.fight
    assert not scene.view.monsters
    assert "knows of no place" in scene.refusal(Flee())


def test_a_foe_that_gives_chase_does_not_rest_for_another_wind_up():
    scene = Scene(HALL.replace("@..M", "..@M"), dice=HEROES_FIRST, scores=TOUGH, M=monster("ghoul"))
    assert scene.world.has(scene.foe, WindingUp)
    scene.walk("ww")
    scene.end_round()
    rest = scene.world.get(scene.foe, Mind).rest
    events = scene.end_round()
    assert [event.who.id for event in of(events, e.Moved)] == [scene.foe]
    assert scene.world.get(scene.foe, Mind).rest == rest > 0


def test_a_monster_in_the_dark_is_not_named_among_those_whom_a_wind_up_catches(rules):
    bout = Bout(HALL.replace("@..M....", "@.....Mk"), rules, M=monster("zombie"))
    zombie, skeleton = bout.foes
    bout.wind_up(zombie, "flailing")
    bout.world.add(skeleton, Mind(bout.at(skeleton), "asleep"))
    bout.session.forget_view()
    assert [foe.who.id for foe in bout.view.monsters] == [zombie]
    assert not bout.session.outlook.of(zombie).hits
