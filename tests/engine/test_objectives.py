"""Aims follow from the cast, run on a shown clock, and are won or lost at a price."""

from functools import partial

import pytest

from game.engine.combat import conditions
from game.engine.core.creatures import health_left, item_kind, monster_kind
from game.model.commands import Work
from game.model.components import Coins, Door, Hidden, Item, Monster, Position, WindingUp
from game.model.events import Left, ObjectiveSettled
from game.model.level import PropSpot
from game.session.automation.auto_fight import auto_fight
from game.session.automation.travel import Runner
from game.session.queries import offers
from game.session.saves.snapshot import decode, encode
from tests.library import LIBRARY
from tests.scenes import Scene, loot, monster, of

ROOM = """
    ################
    #..b.....b.....#
    #......g....Xc.#
    #@.....g.......#
    #......g.b....$#
    #,###########S##
    #,,,,,,,,,,,,,,#
    ################
"""
FOES = {"horn": "goblin_lookout", "rite": "celebrant", "thief": "goblin_cutpurse", "captive": "jailer"}
ROUNDS = {"horn": 2, "rite": 3, "thief": 4, "captive": 3}
STURDY = {"hit_dice": 30, "hit_points": 900}

both_rules = pytest.mark.parametrize("rules", ["pouches", "d18"])
every_aim = pytest.mark.parametrize("aim", FOES)


def fight_for(aim, rules="pouches", *, guards=True, prop=None, **options):
    scene = Scene(
        ROOM,
        rules,
        **{"scores": STURDY} | options,
        g=monster("skeleton", guards=guards),
        X=monster(FOES[aim], guards=guards),
        c=partial(PropSpot, kind=prop or ("captive" if aim == "captive" else "bones")),
        **{"$": loot(gold=30, chest="chest")},
    )
    scene.villain = next(foe for foe, kind in scene.world.each(Monster) if kind.kind == FOES[aim])
    return scene


def aim_of(scene):
    (objective,) = scene.view.objectives
    return objective


def wait_out(scene, rounds):
    events = []
    for _ in range(rounds):
        events += scene.end_round()
    return events


def slay(scene, foe):
    scene.wound(foe, health_left(scene.world, foe) + 9)


def on_the_floor(scene):
    items = [item for item, _ in scene.world.each(Item) if scene.world.has(item, Position)]
    return sorted(item_kind(scene.world, item).key for item in items)


@both_rules
@every_aim
def test_the_clock_runs_down_as_shown_and_then_the_aim_is_lost(aim, rules):
    scene = fight_for(aim, rules)
    for rounds_left in range(aim_of(scene).rounds_left, 0, -1):
        assert (aim_of(scene).state, aim_of(scene).rounds_left) == ("open", rounds_left)
        assert rounds_left <= ROUNDS[aim]
        events = scene.end_round()
    assert [event.won for event in of(events, ObjectiveSettled)] == [False]
    assert aim_of(scene).state == "lost"
    assert on_the_floor(scene) == []


@both_rules
@every_aim
def test_slaying_the_foe_wins_and_the_rest_break_two_rounds_later(aim, rules):
    scene = fight_for(aim, rules)
    slay(scene, scene.villain)
    assert (aim_of(scene).state, aim_of(scene).breaks_in) == ("won", 2)
    assert not of(wait_out(scene, 1), Left)
    assert len(of(wait_out(scene, 1), Left)) == 3
    assert not scene.view.fight


def test_a_band_that_is_half_down_holds_out_until_the_third_round():
    scene = fight_for("rite")
    scene.end_round()
    slay(scene, scene.foe)
    slay(scene, scene.villain)
    assert (scene.view.fight.round, aim_of(scene).breaks_in) == (2, 1)
    assert len(of(scene.end_round(), Left)) == 2


def test_from_the_third_round_a_band_that_is_half_down_breaks_at_once():
    scene = fight_for("rite")
    wait_out(scene, 2)
    slay(scene, scene.foe)
    assert scene.view.fight
    slay(scene, scene.villain)
    assert not scene.world.each(Monster)
    assert not scene.view.fight


@both_rules
@every_aim
def test_a_hero_beside_the_target_wins_with_no_roll_and_no_kill(aim, rules):
    scene = fight_for(aim, rules, heroes=2)
    objective = aim_of(scene)
    deed = Work(scene.ann, "foil", objective.target)
    assert scene.refusal(deed)
    assert not offers.foiling(scene.session, scene.ann)
    target = scene.at(objective.target)
    scene.place(scene.ann, target.x - 1, target.y + 1 if target.y < 3 else target.y - 1)
    assert [offer.command for offer in offers.pressing(scene.session, scene.ann)] == [deed]
    if aim in ("rite", "captive"):
        assert not of(scene.do(deed), ObjectiveSettled)
        assert (aim_of(scene).state, aim_of(scene).deeds_done) == ("open", 1)
        scene.end_round()
    assert [event.won for event in of(scene.do(deed), ObjectiveSettled)] == [True]
    assert not of(wait_out(scene, 2), ObjectiveSettled)
    assert not scene.view.fight
    assert scene.view.record.kills == 0


@pytest.mark.parametrize("aim", ["rite", "captive"])
def test_two_heroes_cannot_win_an_aim_by_its_deed_in_one_round(aim):
    scene = fight_for(aim, heroes=2)
    target = scene.at(aim_of(scene).target)
    free = [at for at in target.neighbours() if scene.view.chart.passable[at] and not scene.view.monster_at(at)]
    for hero, at in zip(scene.ids, free, strict=False):
        scene.place(hero, *at)
    first, second = (Work(hero, "foil", aim_of(scene).target) for hero in scene.ids)
    scene.do(first)
    assert "next round" in scene.refusal(second)


@pytest.mark.parametrize("aim", ["horn", "rite"])
def test_a_push_breaks_a_call_or_a_rite_for_good(aim):
    scene = fight_for(aim)
    scene.place(scene.villain, 12, 1)
    assert aim_of(scene).state == "won"
    scene.end_round()
    assert not scene.world.has(scene.villain, WindingUp)


def test_two_jailers_do_not_share_one_captive():
    cast = {"X": monster("jailer", guards=True), "c": partial(PropSpot, kind="captive")}
    scene = Scene("########\n#@..XcX#\n########", scores=STURDY, **cast)
    slay(scene, aim_of(scene).foe)
    assert aim_of(scene).state == "won"


def test_a_captive_with_no_jailer_is_cut_loose_at_once():
    scene = Scene("#####\n#@c.#\n#####", c=partial(PropSpot, kind="captive"))
    assert [event.won for event in of(scene.work("foil"), ObjectiveSettled)] == [True]
    assert scene.walk("e")


def test_a_wound_does_not_break_the_rite():
    scene = fight_for("rite")
    scene.wound(scene.villain, 1)
    assert aim_of(scene).state == "open"


def test_a_pushed_jailer_goes_back_and_starts_again():
    scene = fight_for("captive")
    scene.end_round()
    scene.place(scene.villain, 10, 2)
    assert (aim_of(scene).state, aim_of(scene).rounds_left) == ("open", None)
    wait_out(scene, 2)  # It reels, and then it walks.
    assert aim_of(scene).rounds_left == ROUNDS["captive"]


@pytest.mark.parametrize(("rules", "gold"), [("pouches", 30), ("d18", 300)])
def test_a_pinned_thief_gives_up_the_floors_own_gold_and_no_more(rules, gold):
    scene = fight_for("thief", rules)
    assert aim_of(scene).gold == gold
    assert not scene.world.each(Coins)
    conditions.inflict(scene.world, scene.villain, "snared")
    scene.session.settle()
    assert [(coins.amount, coins.stolen) for _, coins in scene.world.each(Coins)] == [(gold, False)]


def test_a_thief_that_gets_away_takes_the_gold_off_the_floor():
    scene = fight_for("thief")
    wait_out(scene, aim_of(scene).rounds_left)
    assert not scene.world.each(Coins)
    assert not scene.world.exists(scene.villain)


def test_a_finished_rite_calls_up_a_frenzied_brute():
    scene = fight_for("rite")
    wait_out(scene, aim_of(scene).rounds_left)
    horror, _ = scene.world.each(Monster)[-1]
    assert len(scene.world.each(Monster)) == 5
    assert monster_kind(scene.world, horror).role == "brute"
    assert "frenzied" in scene.view.monster(horror).who.conditions


def test_a_blown_horn_brings_more_foes():
    scene = fight_for("horn")
    wait_out(scene, aim_of(scene).rounds_left)
    assert len(scene.world.each(Monster)) > 4


def test_a_dead_captive_drives_the_band_into_a_frenzy():
    scene = fight_for("captive")
    wait_out(scene, aim_of(scene).rounds_left)
    assert all("frenzied" in foe.who.conditions for foe in scene.view.monsters)
    assert "captive" not in [thing.name for thing in scene.view.things]


def test_a_freed_captive_maps_the_floor_with_its_secret_doors():
    scene = fight_for("captive")
    slay(scene, scene.villain)
    assert not any(scene.world.has(door, Hidden) for door, _ in scene.world.each(Door))
    assert scene.view.chart.passable[8, 6]


def test_the_rewards_of_horn_and_rite_fall_to_the_floor():
    horn = fight_for("horn")
    slay(horn, horn.villain)
    assert on_the_floor(horn) == ["ration", "ration", "torch"]
    rite = fight_for("rite")
    slay(rite, rite.villain)
    assert [key.startswith("potion") for key in on_the_floor(rite)] == [True, True]


@pytest.mark.parametrize(("aim", "options"), [("horn", {"guards": False}), ("captive", {"prop": "bones"})])
def test_an_incomplete_cast_brings_no_aim(aim, options):
    scene = fight_for(aim, **options)
    assert scene.view.fight
    assert scene.view.objectives == ()


@both_rules
@every_aim
def test_an_aim_is_saved_in_mid_fight(aim, rules):
    scene = fight_for(aim, rules)
    loaded = decode(encode(scene.session), LIBRARY)
    assert loaded.view.objectives == scene.view.objectives != ()


def test_auto_fight_hands_back_before_an_aim_is_lost():
    scene = fight_for("rite", gear=())
    runner = Runner(scene.session, auto_fight(scene.session))
    runner.finish()
    assert runner.halt.reason == "Over to you: a horror comes after this round."
    assert aim_of(scene).state == "open"
