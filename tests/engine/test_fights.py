import pytest

from game.model import events as e
from game.model.commands import Attack, Defend, EndTurn, Give, Operate, Search, Throw, Use, Wait, Walk
from game.model.geometry import Point
from tests.scenes import HEROES_FIRST, MONSTERS_FIRST, TOUGH, Scene, monster, of

DUEL = """
    ####################
    #..@k.............>#
    #..................#
    ####################
"""
APART = DUEL.replace("@k....", "@....k")
KILL = (6, 6, 1)
SKELETON_MISSES = (1, 6, 6, 6)


def fight(picture, rules="pouches", **options):
    return Scene(picture, rules, dice=HEROES_FIRST if rules == "pouches" else (), **options)


def test_initiative_is_rolled_once_and_the_winner_goes_first_in_every_round():
    scene = Scene(DUEL, dice=(*MONSTERS_FIRST, *SKELETON_MISSES))
    assert (scene.view.fight.round, scene.log[-1]) == (1, "The skeleton fails to hurt Ann.")
    kinds = [type(event) for event in scene.end_round()]
    assert kinds == [e.RoundBegan, e.Attacked]


def test_under_the_d18_rules_heroes_go_first_with_no_roll():
    scene = Scene(DUEL, "d18")
    assert (scene.view.fight.heroes_first, scene.session.game_log.last_roll) == (True, None)


@pytest.mark.parametrize(("rules", "tiles"), [("pouches", 12), ("d18", 6)])
def test_a_move_is_sixty_or_thirty_feet(rules, tiles):
    scene = fight(DUEL, rules, heroes=2)
    scene.place(scene.ids[1], 1, 1)
    scene.walk("3" + "e" * (tiles - 1), scene.ann)
    assert "cannot move" in scene.refusal(scene.step("e", scene.ann))


def test_under_pouches_whoever_closes_in_is_struck_first():
    scene = fight(APART)
    scene.walk("eeee")
    assert "already moved" in scene.refusal(Attack(scene.ann, scene.foe))
    assert of(scene.end_round(), e.Attacked)


@pytest.mark.parametrize(("rules", "strikes"), [("pouches", False), ("d18", True)])
def test_monsters_have_the_same_round_as_heroes(rules, strikes):
    scene = fight(APART, rules, scores=TOUGH)
    assert bool(of(scene.end_round(), e.Attacked)) == strikes
    assert scene.at(scene.foe).distance(scene.at(scene.ann)) == 1


def test_under_the_d18_rules_a_hero_moves_before_and_after_one_attack():
    scene = fight(APART, "d18")
    scene.walk("eeee")
    scene.load(1, 0)
    scene.do(Attack(scene.ann, scene.foe, keep_moving=True))
    assert "already acted" in scene.refusal(Attack(scene.ann, scene.foe))
    scene.walk("w")
    assert (scene.view.fight.round, scene.view.leader.steps) == (1, 1)


def test_a_potion_of_speed_allows_a_move_and_an_attack():
    scene = fight(APART, supplies=("torch", "potion_speed"), k=monster("skeleton_archer"), scores=TOUGH)
    scene.do(Use(scene.ann, scene.item("potion_speed")))
    scene.end_round()
    scene.walk("eeee")
    assert of(scene.do(Attack(scene.ann, scene.foe)), e.Attacked)[0].attacker.hero


def test_defensive_stance_holds_until_the_heros_next_go():
    scene = fight(DUEL)
    scene.load(1, 6, 4, 2, 2, 2)
    ours, theirs = of(scene.do(Defend(scene.ann, scene.foe)), e.Attacked)
    assert (len(ours.roll.handfuls[0].dice), theirs.damage) == (1, 0)
    assert not scene.view.leader.fighter.defending


def test_defensive_stance_with_one_die_makes_no_attack():
    scene = fight(DUEL, gear=("dagger",))
    assert [blow.attacker.hero for blow in of(scene.do(Defend(scene.ann, scene.foe)), e.Attacked)] == [False]


def test_the_d18_rules_have_no_defensive_stance():
    scene = fight(DUEL, "d18")
    assert "no Defensive Stance" in scene.refusal(Defend(scene.ann))


@pytest.mark.parametrize(("weapon", "reaches"), [("longsword", False), ("spear", True), ("shortbow", True)])
def test_reach_goes_past_an_ally(rules, weapon, reaches):
    scene = fight("######\n#@.k>#\n######", rules, heroes=2, gear=(weapon,))
    assert (scene.foe in scene.view.leader.in_reach) == reaches


def test_a_bow_cannot_be_drawn_with_a_foe_adjacent():
    scene = fight(DUEL, gear=("shortbow",))
    assert of(scene.do(Attack(scene.ann, scene.foe)), e.Attacked)[0].weapon == "fists"


def test_a_thrown_dagger_lands_at_its_target():
    scene = fight(DUEL.replace("@k..", "@..k"), gear=("dagger",))
    scene.load(6, 1)
    scene.do(Throw(scene.ann, scene.item("dagger"), scene.foe))
    assert (scene.thing("item").name, scene.thing("item").at, scene.view.leader.wielded.weapon.name) == (
        "dagger",
        (6, 1),
        "fists",
    )


def test_a_fight_ends_at_once_when_no_enemy_is_left():
    scene = fight(DUEL, heroes=2)
    assert "during a fight" in scene.refusal(Search())
    scene.load(*KILL)
    assert of(scene.do(Attack(scene.ann, scene.foe)), e.FightEnded)[0].won


def test_a_fight_ends_two_rounds_after_the_monster_is_shut_away():
    scene = fight("########\n#@+..z>#\n########")
    door = scene.thing("door").id
    scene.do(Operate(scene.ann, door))
    scene.do(Operate(scene.ann, door))
    ended = [bool(of(scene.end_round(), e.FightEnded)) for _ in range(3)]
    assert ended == [False, False, True]


def test_after_a_d18_fight_a_hero_regains_1d3_of_what_it_cost():
    scene = fight(DUEL, "d18")
    scene.wound(scene.ann, 2)
    scene.load(6, 12, 2)
    scene.end_round()
    assert scene.view.leader.who.health < 6 - 2
    scene.load(6, 12, 6, 6)
    scene.do(Attack(scene.ann, scene.foe))
    assert scene.view.leader.who.health == 6 - 2


def test_under_pouches_wounds_stay():
    scene = fight(DUEL)
    scene.load(6, 1, 1, 1)
    scene.end_round()
    scene.load(*KILL)
    scene.do(Attack(scene.ann, scene.foe))
    assert scene.view.leader.who.health == 2


@pytest.mark.parametrize("victim", range(3))
@pytest.mark.parametrize("initiative", [HEROES_FIRST, MONSTERS_FIRST])
def test_the_round_goes_on_whichever_hero_dies_and_their_things_drop(victim, initiative):
    scene = Scene(APART, heroes=3, dice=initiative)
    scene.place(scene.foe, 10, 1)
    scene.place(scene.ids[victim], 9, 1)
    scene.wound(scene.ids[victim], 2)
    scene.load(6, 1)
    assert of(scene.end_round(), e.Died)[0].who.id == scene.ids[victim]
    assert [hero.done for hero in scene.view.heroes] == [False, False]
    assert scene.view.torch
    assert {thing.name for thing in scene.view.things_at(Point(9, 1)) if thing.role == "item"} == {"longsword", "torch"}


def test_the_last_death_ends_the_delve_and_keeps_the_roll_that_did_it():
    scene = fight(DUEL.replace("#....", "#...k"))
    scene.wound(scene.ann, 2)
    scene.load(6, 1)
    assert len(of(scene.end_round(), e.Attacked)) == 1
    (fate,) = scene.session.game_log.fates
    assert (scene.view.ending, [handful.dice[0].face for handful in fate.roll.handfuls]) == ("perished", [6, 1])


def test_heroes_act_in_any_order_but_once_each():
    scene = fight(APART, heroes=2)
    scene.do(EndTurn(scene.ids[1]))
    assert "finished" in scene.refusal(EndTurn(scene.ids[1]))
    assert "cannot move" in scene.refusal(Walk(scene.ids[1], (scene.at(scene.ids[1]).plus(Point(1, 0)),)))
    assert scene.view.fight.round == 1


def test_the_party_gathers_after_a_fight():
    scene = fight(DUEL, heroes=2)
    scene.place(scene.ids[1], 15, 2)
    scene.load(*KILL)
    scene.do(Attack(scene.ann, scene.foe))
    assert scene.at(scene.ids[1]).distance(scene.at(scene.ann)) == 1


def test_a_monster_that_has_struck_does_not_hold_a_fight_open_through_a_door():
    scene = fight("##########\n#k@+,,,,>#\n##########", "d18", k=monster("rat"), scores=TOUGH)
    scene.end_round()
    scene.walk("ee")
    scene.do(Operate(scene.ann, scene.thing("door").id))
    assert not scene.view.monsters
    assert [bool(of(scene.end_round(), e.FightEnded)) for _ in range(3)] == [False, False, True]


def test_a_bat_that_bites_in_the_dark_can_be_struck_back():
    scene = fight(APART, "d18", k=monster("bat"), supplies=(), scores=TOUGH)
    scene.do(Wait())
    seen_after_a_bite = [bool(scene.view.monsters) for _ in range(6) if of(scene.end_round(), e.Attacked)]
    assert len(seen_after_a_bite) >= 3
    assert all(seen_after_a_bite)


def test_the_blow_that_opens_a_fight_is_the_strikers_first_round(rules):
    ambushed = Scene(APART, rules, supplies=(), scores=TOUGH)
    ambushed.load(6, *([1] * 10 + [1, 6] if rules == "pouches" else []))
    events = ambushed.do(Wait())
    assert len(of(events if rules == "pouches" else events + ambushed.end_round(), e.Attacked)) == 1
    ambusher = fight(APART, rules, heroes=2, gear=("sling",), k=monster("zombie", asleep=True))
    ambusher.load(*([1] * 5 + [6, 1] if rules == "pouches" else []))
    ambusher.do(Attack(ambusher.ann, ambusher.foe))
    assert [hero.done for hero in ambusher.view.heroes] == [True, False]


def test_one_sword_cannot_serve_two_heroes_in_a_round():
    scene = fight(DUEL, heroes=2, k=monster("zombie"))
    scene.do(Attack(scene.ann, scene.foe))
    assert "finished" in scene.refusal(Give(scene.item("longsword"), scene.ids[1]))
