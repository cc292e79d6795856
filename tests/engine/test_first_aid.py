"""First Aid after a fight, bandages, and stabilising the fallen."""

import pytest

from game.engine.combat import attacks
from game.engine.core.creatures import party
from game.engine.exploration.spawning import spawn_monster
from game.model import events as e
from game.model.commands import Attack, Use, Wait, Work
from game.model.components import Scores
from game.model.geometry import Point
from game.model.ruleset import Outcome
from game.session.queries import offers
from tests.luck import ADVANTAGE, FAIL, KILL, PASS, carried, save, under
from tests.scenes import HEROES_FIRST, MONSTERS_FIRST, Scene, of

WARD = """
    #########
    #..@.,.>#
    #....####
    #########
"""
KIT = ("first_aid_kit",)
SUCCESS, FAILURE = PASS["pouches"], FAIL["pouches"]


def ward(skill, *supplies, rules="pouches", heroes=1, hit_dice=5):
    """Only Ann has the skill."""
    scene = Scene(WARD, rules, heroes=heroes, supplies=("torch", *supplies), scores={"hit_dice": hit_dice})
    train(scene, scene.ann, skill)
    return scene


def train(scene, hero, skill):
    scene.world.add(hero, Scores(scene.world.get(hero, Scores).values | {"First Aid": skill}))
    scene.place(hero, *scene.at(hero))


def start_fight(scene, *wounds):
    scene.load(*HEROES_FIRST * (scene.session.rules_name == "pouches"))
    scene.place(spawn_monster(scene.world, "skeleton", Point(4, 2)), 4, 2)
    for hero, amount in zip(party(scene.world), wounds, strict=False):
        attacks.wound(scene.world, hero, amount)


def fight(scene, *wounds):
    """Each hero takes so many wounds, then Ann wins. Under the d18 rules each of the hurt then regains 1."""
    start_fight(scene, *wounds)
    scene.load(*KILL[scene.session.rules_name], *[1] * len(wounds))
    assert of(scene.do(Attack(scene.ann, scene.foe)), e.FightEnded)
    return scene


def health(scene):
    return [hero.who.health for hero in scene.view.roster]


def test_a_monsters_blow_does_not_heal_by_itself_but_can_be_tended():
    scene = Scene("#####\n#@k>#\n#####", scores={"First Aid": 5}, dice=(*MONSTERS_FIRST, 6, 1, 1, 1))
    scene.load(*KILL["pouches"])
    scene.do(Attack(scene.ann, scene.foe))
    scene.do(Wait())
    assert health(scene) == [2]
    scene.work("tend", *SUCCESS)
    assert health(scene) == [3]


@pytest.mark.parametrize(("skill", "restored"), [(4, 1), (5, 1), (6, 2), (10, 2)])
@pytest.mark.parametrize("wounds", [(3, 0), (0, 3)], ids=["self", "ally"])
def test_a_success_restores_one_hit_die_or_two_from_first_aid_six(skill, restored, wounds):
    scene = fight(ward(skill, heroes=2), *wounds)
    scene.work("tend", *SUCCESS)
    assert health(scene) == [2 + restored if hurt else 5 for hurt in wounds]


@pytest.mark.parametrize(("wounds", "left"), [(1, 3), (3, 1), (4, 1)])
def test_a_failure_costs_the_patient_a_hit_die_but_never_the_last(wounds, left):
    scene = fight(ward(10, heroes=2), 0, wounds)
    scene.work("tend", *FAILURE)
    assert health(scene) == [5, left]


@pytest.mark.parametrize(("kit", "edge"), [((), 0), (KIT, ADVANTAGE)])
def test_the_chance_and_the_risk_are_shown_and_nothing_is_rolled_unasked(kit, edge):
    scene = fight(ward(7, *kit), 2)
    offer = scene.offer("tend")
    assert (offer.chance, health(scene)) == (under(7, edge), [3])
    assert "restores 2 HD" in offer.plan.note and "costs Ann 1 HD" in offer.plan.note


@pytest.mark.parametrize("faces", [SUCCESS, FAILURE])
def test_a_healer_rolls_once_after_each_fight(faces):
    scene = fight(ward(5, heroes=2), 2, 2)
    scene.work("tend", *faces)
    for patient in scene.ids:
        assert "until the next fight" in scene.refusal(Work(scene.ann, "tend", patient))
    fight(scene, 0, 1).do(Work(scene.ann, "tend", scene.ids[1]))


def test_each_hero_with_the_skill_has_a_roll_of_their_own():
    scene = ward(5, heroes=2)
    train(scene, scene.ids[1], 5)
    fight(scene, 3)
    scene.work("tend", *SUCCESS)
    scene.work("tend", *SUCCESS)
    assert (health(scene), offers.first_aid(scene.session)) == ([4, 5], [])


def test_a_hero_without_the_skill_cannot_try():
    scene = fight(ward(0, *KIT), 2)
    assert "First Aid" in scene.refusal(Work(scene.ann, "tend", scene.ann))


def test_only_the_damage_of_that_fight_can_be_mended():
    scene = fight(fight(ward(10), 2), 1)
    scene.work("tend", *SUCCESS)
    assert health(scene) == [3]


def test_older_wounds_and_those_taken_outside_a_fight_cannot_be_tended():
    scene = fight(fight(ward(10), 2), 0)
    attacks.wound(scene.world, scene.ann, 1)
    scene.refusal(Work(scene.ann, "tend", scene.ann))


def test_there_is_no_first_aid_until_the_fight_is_over():
    scene = fight(ward(10), 1)
    start_fight(scene, 1)
    scene.refusal(Work(scene.ann, "tend", scene.ann))


def test_under_the_d18_rules_a_hero_with_a_kit_tends_by_a_save():
    assert offers.first_aid(fight(ward(0, rules="d18"), 4).session) == []
    scene = fight(ward(0, *KIT, rules="d18"), 4)
    assert (health(scene), scene.offer("tend").chance) == ([3], save(edge=ADVANTAGE))
    scene.work("tend", *PASS["d18"])
    assert health(scene) == [5]


@pytest.mark.parametrize(("skill", "rolls"), [(3, 1), (4, 0)])
def test_first_aid_four_makes_a_bandage_from_cloth_with_no_roll(skill, rolls):
    scene = ward(skill, "cloth", *KIT)
    assert len(of(scene.work("make bandage", *SUCCESS * rolls), e.Checked)) == rolls
    assert (carried(scene)["bandage"], carried(scene)["cloth"], scene.view.turn) == (1, 0, 1)
    assert "cloth" in scene.refusal(scene.offer("make bandage").command)


def test_a_bandage_takes_a_turn_and_restores_one_hit_die_of_any_wound():
    scene = ward(0, "bandage")
    scene.wound(scene.ann, 3)
    scene.do(Use(scene.ann, scene.item("bandage")))
    assert (health(scene), carried(scene)["bandage"], scene.view.turn) == ([3], 0, 1)


def test_each_hero_is_bandaged_once_between_fights(rules):
    scene = ward(0, "bandage", "bandage", rules=rules, heroes=2)
    for hero in scene.ids:
        scene.wound(hero, 4)
        scene.load(*[1] * (rules == "d18"))
        scene.do(Use(hero, scene.item("bandage", hero)))
    assert "since the last fight" in scene.refusal(Use(scene.ann, scene.item("bandage")))
    fight(scene).do(Use(scene.ann, scene.item("bandage")))


def test_no_bandage_is_spent_on_the_unhurt_or_in_a_fight(rules):
    scene = ward(0, "bandage", rules=rules)
    assert "not hurt" in scene.refusal(Use(scene.ann, scene.item("bandage")))
    start_fight(scene, 1)
    assert "fight" in scene.refusal(Use(scene.ann, scene.item("bandage")))


def test_first_aid_ten_and_a_kit_bring_the_fallen_back_at_one_hit_die_with_their_things():
    scene = ward(10, *KIT, heroes=2)
    things = carried(scene)
    fight(scene, 0, 7)
    assert (health(scene), scene.offer("stabilise").chance) == ([5], under(10, ADVANTAGE))
    scene.work("stabilise", *SUCCESS)
    assert (health(scene), carried(scene)) == ([5, 1], things)
    assert (scene.view.heroes[1].wielded.weapon.name, scene.session.game_log.fates) == ("longsword", [])


@pytest.mark.parametrize(("skill", "kit", "reason"), [(9, KIT, "First Aid 10"), (10, (), "first aid kit")])
def test_stabilising_needs_both_the_skill_and_the_kit(skill, kit, reason):
    scene = fight(ward(skill, *kit, heroes=2), 0, 5)
    assert reason in scene.refusal(scene.offer("stabilise").command)


@pytest.mark.parametrize(("faces", "living"), [(SUCCESS, 2), (FAILURE, 1)])
def test_stabilising_is_the_healers_one_roll_and_so_saves_one_hero_at_most(faces, living):
    scene = fight(ward(10, *KIT, heroes=3), 1, 5, 5)
    scene.work("stabilise", *faces)
    assert len(scene.view.heroes) == living
    for job in (("stabilise", scene.ids[1]), ("stabilise", scene.ids[2]), ("tend", scene.ann)):
        scene.refusal(Work(scene.ann, *job))


def test_a_healer_who_has_tended_cannot_then_stabilise():
    scene = fight(ward(10, *KIT, heroes=2), 1, 5)
    scene.work("tend", *SUCCESS)
    scene.refusal(Work(scene.ann, "stabilise", scene.ids[1]))


@pytest.mark.parametrize(
    "delay", [lambda s: s.do(Wait()), lambda s: s.walk("eee"), fight], ids=["a wait", "a journey", "another fight"]
)
def test_stabilising_must_come_straight_after_the_fight(delay):
    scene = fight(ward(10, *KIT, heroes=2), 0, 5)
    delay(scene)
    assert scene.offer("stabilise") is None
    scene.refusal(Work(scene.ann, "stabilise", scene.ids[1]))


def test_nobody_is_stabilised_while_the_fight_goes_on():
    scene = ward(10, *KIT, heroes=2)
    start_fight(scene, 0, 5)
    scene.place(scene.ann, 3, 1)
    assert "fight" in scene.refusal(Work(scene.ann, "stabilise", scene.ids[1]))


def test_under_the_d18_rules_the_dead_stay_dead():
    scene = fight(ward(0, *KIT, rules="d18", heroes=2), 0, 6)
    assert (len(scene.view.heroes), scene.offer("stabilise")) == (1, None)


def test_a_wound_that_a_potion_has_mended_is_no_longer_there_to_treat():
    scene = ward(6, "potion_health")
    scene.wound(scene.ann, 2)
    fight(scene, 2)
    assert scene.offer("tend").lacks is None
    scene.do(Use(scene.ann, scene.item("potion_health")))
    assert scene.view.leader.fighter.wounds == 2
    assert not [
        offer for offer in offers.at_hand(scene.session, scene.ann) if offer.plan.job == "tend" and not offer.lacks
    ]


@pytest.mark.parametrize("rules", ["pouches", "d18"])
def test_a_wound_healed_within_its_fight_earns_no_rest_or_first_aid_for_an_older_one(rules):
    scene = ward(10, *KIT, rules=rules)
    attacks.wound(scene.world, scene.ann, 2)
    before = health(scene)
    start_fight(scene, 1)
    attacks.heal(scene.world, scene.ann, Outcome(1, None), "a potion")
    scene.load(*KILL[rules])
    events = scene.do(Attack(scene.ann, scene.foe))
    assert of(events, e.FightEnded)
    assert health(scene) == before
    assert offers.first_aid(scene.session) == []
    scene.refusal(Work(scene.ann, "tend", scene.ann))
