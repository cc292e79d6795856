"""Wanderers roll what they want, and a peaceful meeting is one short choice."""

import pytest
from msgspec.structs import replace

from game.engine.wanderers import wants
from game.model.blueprint import Adventure
from game.model.catalogue import Encounter
from game.model.commands import Attack, Wait
from game.model.components import Door, Hidden, Meeting, Monster
from game.model.events import WanderersRolled
from game.session.automation.auto_explore import explore
from game.session.automation.auto_fight import auto_fight
from game.session.automation.travel import Runner
from game.session.queries import offers
from game.session.queries.harmless import is_harmless
from game.session.saves.snapshot import decode, encode
from tests.library import LIBRARY
from tests.scenes import Scene, monster, of
from tools.bot.meetings import answer_wanderers
from tools.bot.player import Player

FLOOR = """
    ####################
    #........#####...Z.#
    #.@......,,,,+....>#
    #........#####.....#
    #,######S###########
    #,,,,,,,,,,,,,,,,,,#
    ####################
"""
ROLLS = {
    "toll": ("goblin", 3),
    "swap": ("goblin", 4),
    "news": ("goblin", 5),
    "flee": ("goblin", 6),
    "food": ("rat", 4),
    "pass": ("skeleton", 4),
}
SUPPLIES = ("torch",) * 4 + ("ration",) * 4

both_rules = pytest.mark.parametrize("rules", ["pouches", "d18"])
every_want = pytest.mark.parametrize("want", ROLLS)


def haunted_by(kind, rules="pouches", coins=500, **options):
    scene = Scene(FLOOR, rules, supplies=SUPPLIES, Z=monster("zombie", asleep=True), **options)
    pair = Encounter(((kind, 1), (kind, 1)), (1,), wanders=True)
    theme = replace(scene.world.catalogue.themes["crypt"], encounters=(pair,))
    scene.world.campaign.adventure = Adventure("Test", theme, [])
    scene.world.campaign.coins = coins
    return scene


def meet(want, rules="pouches", **options):
    kind, face = ROLLS[want]
    scene = haunted_by(kind, rules, **options)
    scene.load(1, face)
    scene.events = scene.do(Wait())
    return scene


def choice(scene, job):
    return next(offer for offer in offers.answers(scene.session) if offer.plan.job == job)


def answer(scene, job, *faces):
    scene.load(*faces)
    scene.do(choice(scene, job).command)
    assert not scene.view.meeting


def is_at_peace(scene):
    return not scene.view.fight and [kind.kind for _, kind in scene.world.each(Monster)] == ["zombie"]


@both_rules
def test_every_monster_is_peaceful_on_at_least_half_the_faces(rules):
    for kind in LIBRARY.edition(rules).catalogue.monsters.values():
        table = wants.table_for(kind)
        assert len(table) == 6
        assert 0 < table.count("fight") <= 3


@both_rules
@every_want
def test_both_dice_are_shown_and_the_wanderers_wait_in_view(want, rules):
    scene = meet(want, rules)
    (rolled,) = of(scene.events, WanderersRolled)
    assert [handful.dice[0].face for handful in rolled.roll.handfuls] == [1, ROLLS[want][1]]
    assert scene.view.meeting.want == want
    assert len(scene.view.monsters) == 2
    assert not scene.view.fight
    assert len([offer for offer in offers.answers(scene.session) if not offer.lacks]) >= 2


@every_want
@pytest.mark.parametrize("how", ["refuse", "walk on", "wait"])
def test_those_who_insist_attack_when_refused_and_the_rest_leave(want, how):
    scene = meet(want)
    if how == "refuse":
        answer(scene, "refuse")
    else:
        scene.do(scene.step("w") if how == "walk on" else Wait())
    assert not scene.view.meeting
    assert is_at_peace(scene) == (want in ("swap", "news", "flee"))


@every_want
def test_a_blow_starts_a_fight_with_all_of_them(want):
    scene = meet(want, gear=("longbow",))
    first, second = scene.view.meeting.monsters
    scene.do(Attack(scene.ann, first))
    assert scene.view.fight
    assert not scene.view.meeting
    assert not scene.view.monster(second).is_at_rest


@pytest.mark.parametrize(("rules", "left"), [("pouches", 490), ("d18", 400)])
def test_a_toll_is_a_tenth_of_a_floors_gold(rules, left):
    scene = meet("toll", rules)
    answer(scene, "pay")
    assert scene.view.coins == left
    assert is_at_peace(scene)


def test_a_toll_in_food_is_half_of_it():
    scene = meet("toll", heroes=2)
    answer(scene, "feed")
    assert scene.view.rations == 4


def test_a_toll_cannot_be_paid_from_an_empty_purse():
    scene = meet("toll", coins=9)
    assert scene.refusal(choice(scene, "pay").command)


def test_talking_them_round_needs_rules_with_languages_and_a_speaker():
    assert "haggle" not in [offer.plan.job for offer in offers.answers(meet("toll").session)]
    assert choice(meet("toll", "d18"), "haggle").lacks
    assert not choice(meet("toll", "d18", scores={"Goblin": 1}), "haggle").lacks


def test_news_costs_double_with_no_shared_language():
    for scores, left in ({"Goblin": 1}, 450), ({}, 400):
        scene = meet("news", "d18", scores=scores)
        answer(scene, "ask secrets")
        assert scene.view.coins == left
        assert not any(scene.world.has(door, Hidden) for door, _ in scene.world.each(Door))


def test_news_of_fights_maps_the_room_and_names_its_foes():
    scene = meet("news")
    answer(scene, "ask fights")
    assert scene.view.chart.passable[17, 1]
    assert any("zombie" in line for line in scene.log)


def test_a_swap_spares_the_burning_torch():
    scene = meet("swap")
    turns = scene.view.torch_turns
    answer(scene, "swap torch")
    assert (scene.view.spare_torches, scene.view.torch_turns) == (1, turns)
    assert [item.kind.carrier for item in scene.view.leader.items].count("potion") == 1


@pytest.mark.parametrize(("job", "rations", "spare_torches"), [("feed", 3, 3), ("scare", 4, 2)])
def test_beasts_go_for_a_ration_or_a_torch(job, rations, spare_torches):
    scene = meet("food")
    answer(scene, job)
    assert (scene.view.rations, scene.view.spare_torches) == (rations, spare_torches)
    assert is_at_peace(scene)


def test_following_the_frightened_takes_a_turn_and_finds_the_stairs():
    scene = meet("flee")
    answer(scene, "follow")
    assert scene.view.turn == 2
    assert scene.thing("stairs")


def test_the_mindless_pass_for_a_turn_or_a_check():
    waited = meet("pass")
    answer(waited, "stand aside")
    assert (waited.view.turn, is_at_peace(waited)) == (2, True)
    nimble = meet("pass")
    answer(nimble, "slip past", 1, 1, 2)
    assert (nimble.view.turn, is_at_peace(nimble)) == (1, True)
    clumsy = meet("pass")
    answer(clumsy, "slip past", 6, 6, 5)
    assert clumsy.view.fight


@every_want
def test_a_meeting_is_saved(want):
    scene = meet(want)
    loaded = decode(encode(scene.session), LIBRARY)
    assert loaded.view.meeting == scene.view.meeting
    assert [offer.plan.label for offer in offers.answers(loaded)] == [
        offer.plan.label for offer in offers.answers(scene.session)
    ]


def test_exploring_again_turns_them_down_and_goes_on():
    scene = meet("swap")
    start = scene.at(scene.ann)
    Runner(scene.session, explore(scene.session)).finish()
    assert not scene.world.each(Meeting)
    assert scene.at(scene.ann) != start


@every_want
@pytest.mark.parametrize("careful", [True, False])
def test_the_bot_answers_every_meeting(want, careful):
    scene = meet(want)
    assert answer_wanderers(Player(scene.session, careful=careful))
    assert not scene.view.meeting


def hunted_by(kind, rules, **options):
    scene = haunted_by(kind, rules, heroes=4, **options)
    scene.load(1, 1)
    while not scene.view.fight:
        scene.do(Wait())
    while not scene.view.monsters:
        scene.end_round()
    return scene


@both_rules
def test_harmless_wanderers_are_settled_by_one_press(rules):
    scene = hunted_by("rat", rules, scores={"hit_dice": 5, "hit_points": 12})
    assert is_harmless(scene.session)
    runner = Runner(scene.session, auto_fight(scene.session))
    runner.finish()
    assert not runner.halt
    assert is_at_peace(scene)


@both_rules
def test_strong_wanderers_and_prepared_foes_are_not_harmless(rules):
    assert not is_harmless(hunted_by("salamander", rules, scores={"hit_dice": 5, "hit_points": 20}).session)
    prepared = Scene("#####\n#@.r#\n#####", rules, heroes=2, scores={"hit_points": 90}, r=monster("rat"))
    assert prepared.view.fight
    assert not is_harmless(prepared.session)
