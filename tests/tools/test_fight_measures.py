"""`pouches-tools fights`: what it takes for a prepared fight, what it counts, and how each habit plays."""

import json
from random import Random

import pytest
from typer.testing import CliRunner

from game.model import events as e
from game.model.commands import Attack, Defend, EndTurn, Manoeuvre, Walk
from game.session.automation.auto_fight import auto_fight
from game.session.automation.travel import Runner, once
from game.session.saves import snapshot
from game.session.session import Recording
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, MONSTERS_FIRST, TOUGH, Scene, edition_where, monster, of
from tools.bot import fighting
from tools.bot.campaign import Setup, play_until
from tools.bot.player import Player
from tools.cli import PolicyOption, app
from tools.fights import campaigns, replaying, report
from tools.fights.campaigns import BY_WEAPON, POLICIES, Measured, Replayed, Trial
from tools.fights.collecting import Collector
from tools.fights.habits import Doorway, Moves, Stance, Wait
from tools.fights.openings import is_idle
from tools.fights.policies import Plain
from tools.fights.rearming import KITS, rearm
from tools.fights.replaying import Score, replay
from tools.fights.scoring import Scorer
from tools.fights.watching import watched

GUARDROOM = """
    ###################
    #########.......###
    #@,,,,,,+....g..,>#
    #########.......###
    ###################
"""
HALL = """
    ####################
    #####..............#
    #,,,+..@.....k....>#
    #####..............#
    ####################
"""
MELEE = "#######\n#.@k.>#\n#.....#\n#######"


def collected(rules, guard):
    """The bot walks into the guardroom, and fights until the first fight there is over."""
    scene = Scene(GUARDROOM, rules, heroes=2, scores=TOUGH, g=guard)
    scene.world.dice = scene.world.dice_stream
    collector = Collector(scene.session)
    play_until(collector, lambda view: view.record.kills and not view.fight)
    return collector.fights


def fighting_in(picture, rules="pouches", **options):
    return Scene(picture, rules, dice=HEROES_FIRST if rules == "pouches" else (), **options)


def commands_of_a_go(scene, policy):
    scene.session.recording = Recording("", 0, b"", [])
    Runner(scene.session, policy.go()).finish()
    return scene.session.recording.commands


@pytest.mark.parametrize(
    ("foe", "count"), [(monster("skeleton", guards=True), 1), (monster("wight"), 1), (monster("skeleton"), 0)]
)
def test_a_fight_is_prepared_if_a_guard_or_a_master_takes_part(rules, foe, count):
    fights = collected(rules, foe)
    assert len(fights) == count
    for fight in fights:
        session = snapshot.decode(fight.save, LIBRARY)
        assert session.view.fight is None
        assert of(session.submit(fight.opening), e.FightBegan)


def test_a_replay_depends_on_its_dice_and_on_nothing_else(rules):
    [fight] = collected(rules, monster("hobgoblin", guards=True))
    scores = [replay(fight, LIBRARY, Plain, Random(seed)) for seed in (0, 0, *range(1, 6))]
    assert scores[0] == scores[1]
    assert len(set(scores)) > 1
    assert {score.ending for score in scores} == {"won"}


class Idler(Plain):
    def go(self):
        return once(EndTurn(next(hero.who.id for hero in self.session.view.heroes if not hero.done)))


class Shirker(Plain):
    """Runs back down the passage until the fight has lapsed, and only then fights."""

    def __init__(self, session):
        super().__init__(session)
        self.first_fight = session.world.fight

    def go(self):
        if self.session.world.fight is not self.first_fight:
            return super().go()
        for number, hero in enumerate(self.session.view.heroes):
            self.session.world.place(hero.who.id, hero.who.at._replace(x=1 + number, y=2))
        self.session.world.floor.clear[8, 2] = False
        self.session.world.floor.views.clear()
        return Idler(self.session).go()


def test_a_replay_that_is_cut_off_says_so_and_keeps_what_it_cost(monkeypatch):
    monkeypatch.setattr(replaying, "MOST_ROUNDS", 6)
    [fight] = collected("d18", monster("skeleton", guards=True))
    score = replay(fight, LIBRARY, Idler, Random(1))
    assert (score.ending, score.rounds) == ("cut off", 7)
    assert score.health_lost > 0


def test_letting_a_fight_lapse_does_not_end_its_replay(monkeypatch):
    [fight] = collected("d18", monster("skeleton", guards=True))
    seen = []
    monkeypatch.setattr(Scorer, "after", lambda _, events: seen.extend(events))
    assert replay(fight, LIBRARY, Shirker, Random(1)).ending == "won"
    assert [ended.won for ended in of(seen, e.FightEnded)] == [False, True]


def scored(scene, *commands):
    scorer = Scorer(scene.session, counts_goes=True)
    scorer.rounds = int(bool(scene.view.fight))
    events = Runner(scene.session, watched(once(*commands), scorer)).finish()
    return scorer, events


def test_a_death_costs_what_the_hero_had_left_and_their_whole_health_again():
    scene = fighting_in(MELEE, "d18", heroes=2, k=monster("skeleton"))
    scene.wound(scene.ann, 5)
    scene.place(scene.ids[1], 1, 2)
    scene.load(6, 12, 4)
    scorer, events = scored(scene, *map(EndTurn, scene.ids))
    assert of(events, e.Attacked)[0].damage > 1
    assert (scorer.deaths, scorer.health_lost) == (1, 1 + 6)


def test_the_rest_after_a_fight_takes_nothing_off_what_was_lost():
    scene = fighting_in(MELEE, "d18", scores=TOUGH)
    scene.load(6, 12, 4, 6, 12, 6)
    scorer, events = scored(scene, EndTurn(scene.ann), Attack(scene.ann, scene.foe))
    assert of(events, e.Healed)[0].amount > 0
    assert scorer.health_lost == of(events, e.Attacked)[0].damage > 0


def test_blows_that_fall_before_the_heroes_first_go_are_counted():
    scene = Scene("########\n#@..Z.>#\n########", edition=edition_where("pouches", "zombie", wind_ups=(), reach=2))
    scene.load(*MONSTERS_FIRST, *[6] * scene.view.monsters[0].wielded.weapon.numbers["damage_dice"], 1, 1, 1)
    scorer, events = scored(scene, scene.step("e"))
    assert scorer.health_lost == of(events, e.Attacked)[0].damage > 0


def test_each_hero_has_one_go_a_round_however_many_commands_it_takes():
    scene = fighting_in(HALL, heroes=2)
    scorer, _ = scored(scene, scene.step("n"), *map(EndTurn, scene.ids))
    assert (scorer.goes, scorer.idle_goes) == (2, 2)


@pytest.mark.parametrize(
    ("rules", "gear", "idle"),
    [
        ("pouches", ("longsword",), True),
        ("d18", ("longsword",), False),
        ("pouches", ("shortbow",), False),
        ("pouches", ("longsword", "grapnel"), False),
        ("pouches", ("longsword", "oil_flask"), True),
        ("pouches", ("pike",), False),
    ],
)
def test_a_go_is_idle_unless_a_foe_can_be_attacked_or_affected(rules, gear, idle):
    scene = fighting_in(HALL.replace(".k", "k."), rules, gear=gear)
    assert is_idle(scene.session, scene.view.leader) == idle


@pytest.mark.parametrize(("gear", "idle"), [(("longsword",), True), (("longsword", "shield"), False)])
def test_a_go_is_not_idle_with_a_threatened_friend_to_guard(gear, idle):
    scene = fighting_in(MELEE, heroes=2, gear=gear)
    scene.place(scene.ids[1], 1, 1)
    assert is_idle(scene.session, scene.view.hero(scene.ids[1])) == idle


def test_plain_gives_the_very_commands_of_auto_fight(rules):
    def commands(play):
        scene = fighting_in(HALL.replace("k.", "kz"), rules, heroes=3, scores=TOUGH)
        scene.session.recording = Recording("", 0, b"", [])
        while scene.view.fight:
            Runner(scene.session, play(scene.session)).finish()
        return scene.session.recording.commands

    assert commands(lambda session: Plain(session).go()) == commands(auto_fight)


def test_the_stance_habit_strikes_from_the_stance_where_the_rules_have_one(rules):
    scene = fighting_in(MELEE, rules)
    blow = (Defend if rules == "pouches" else Attack)(scene.ann, scene.foe)
    assert commands_of_a_go(scene, Stance(scene.session)) == [blow]


@pytest.mark.parametrize(("kind", "walks"), [("skeleton", False), ("skeleton_archer", True)])
def test_the_wait_habit_waits_only_for_a_foe_that_is_coming(kind, walks):
    scene = fighting_in(HALL, k=monster(kind))
    scene.world.fight.round = 2
    assert isinstance(commands_of_a_go(scene, Wait(scene.session))[0], Walk) == walks


def test_the_doorway_habit_falls_back_behind_the_door():
    scene = fighting_in(HALL.replace("+", ","))
    commands_of_a_go(scene, Doorway(scene.session))
    assert scene.at(scene.ann) == (3, 2)


@pytest.mark.parametrize(("weapon", "kind"), [("mace", Manoeuvre), ("longsword", Attack)])
def test_the_moves_habit_makes_a_move_if_it_has_one(rules, weapon, kind):
    scene = fighting_in(MELEE, rules, gear=(weapon,))
    assert [type(command) for command in commands_of_a_go(scene, Moves(scene.session))] == [kind]


@pytest.mark.parametrize("policy", POLICIES.values())
def test_every_policy_steps_off_marked_ground(rules, policy):
    edition = edition_where(rules, "forge_colossus", wind_ups=("hammerfall",))
    picture = HALL.replace("@.....k", "@..k...")
    scene = fighting_in(picture, rules, edition=edition, gear=("pike", "shield"), k=monster("forge_colossus"))
    assert scene.at(scene.ann) in scene.view.marked
    player = policy(scene.session)
    while scene.view.fight and scene.view.fight.round == 1:
        Runner(scene.session, player.go()).finish()
    assert scene.view.leader.fighter.wounds == 0


@pytest.mark.parametrize("weapon", KITS)
def test_rearming_gives_every_hero_just_that_kit(rules, weapon):
    scene = fighting_in(HALL, rules, heroes=2, gear=("axe+flame", "buckler", "leather_armor"))
    rearm(scene.world, weapon)
    scene.session.forget_view()
    wearable = {key for key in KITS[weapon] if scene.world.catalogue.items[key].place}
    for hero in scene.view.heroes:
        assert {item.kind.key for item in hero.items} >= set(KITS[weapon])
        assert {item.kind.key for item in hero.items if item.worn} == wearable | {"leather_armor"}


def test_the_figures_are_means_over_every_replay_finished_or_not():
    replays = [
        Replayed(0, "plain", Score("won", 0, 0, 2, 0, 0)),
        Replayed(0, "plain", Score("cut off", 3, 0, 41, 0, 0)),
        Replayed(1, "plain", Score("lost", 9, 3, 4, 0, 0)),
        Replayed(0, "careful", Score("won", 0, 0, 3, 10, 1)),
        Replayed(0, "careful", Score("won", 1, 0, 4, 10, 0)),
        Replayed(1, "careful", Score("won", 2, 0, 9, 20, 3)),
        Replayed(1, "bow", Score("won", 5, 0, 1, 0, 0)),
    ]
    trial = Trial(Setup(LIBRARY, "pouches", 2, 4, careful=True), (), 1)
    figures = report.summary(trial, [Measured(7, [0, 1], [0, 0, 1], replays, ["the campaign: no progress"])])
    expected = {
        "fights": 3,
        "health_lost": {"plain": 4, "careful": 1},
        "deaths": {"plain": 1, "careful": 0},
        "unhurt": 0.333,
        "idle_goes": 0.1,
        "rounds": 4,
        "per_floor": 1.5,
        "by_weapon": {"bow": 5},
        "unfinished": {"plain": {"cut off": 1}, "careful": {}, "bow": {}},
        "trouble": {"7": ["the campaign: no progress"]},
    }
    assert {key: figures[key] for key in expected} == expected
    assert [dungeon["health_lost"]["plain"] for dungeon in figures["dungeons"]] == [1.5, 9]


def test_an_error_in_a_replay_is_reported(monkeypatch):
    def begin(setup, seed):
        scene = Scene(GUARDROOM, scores=TOUGH, g=monster("skeleton", guards=True))
        scene.world.dice = scene.world.dice_stream
        return scene.session

    def play_out(collector, setup, seed):
        play_until(collector, lambda view: view.record.kills)
        return type("Result", (), {"trouble": ""})

    monkeypatch.setattr(campaigns, "begin", begin)
    monkeypatch.setattr(campaigns, "play_out", play_out)
    monkeypatch.setattr(Wait, "plan", lambda *_: 1 / 0)
    measured = campaigns.measure(Trial(Setup(LIBRARY, "pouches", 1, 1, careful=True), ("plain", "wait"), 2), 0)
    assert [replayed.row for replayed in measured.replays] == ["plain", "plain"]
    [trouble] = measured.trouble
    assert "wait" in trouble
    assert "ZeroDivisionError" in trouble


def test_the_command_measures_a_real_campaign(capsys):
    options = "--runs 1 --dungeons 1 --throws 1 --jobs 1 --policy plain --policy careful --json"
    figures = json.loads(CliRunner().invoke(app, ["fights", *options.split()]).stdout)
    assert (list(figures["health_lost"]), figures["by_weapon"], figures["trouble"]) == (["plain", "careful"], {}, {})
    assert figures["fights"] == figures["dungeons"][0]["fights"] > 0
    report.show(figures)
    assert f"{figures['health_lost']['plain']:.2f}" in capsys.readouterr().out


def test_every_policy_can_be_asked_for():
    assert list(PolicyOption) == [*POLICIES, BY_WEAPON]


@pytest.mark.parametrize("option", ["--runs=0", "--throws=0", "--dungeons=0", "--jobs=0", "--policy=wise", "--rules=x"])
def test_a_bad_option_gets_a_clear_message(option):
    result = CliRunner().invoke(app, ["fights", option])
    assert (result.exit_code, "Invalid value" in result.output) == (2, True)


@pytest.mark.parametrize(("plainly", "drinks"), [(False, True), (True, False)])
def test_the_plain_bot_spends_nothing_in_a_fight(plainly, drinks):
    scene = fighting_in(MELEE, supplies=("torch", "potion_health"), k=monster("hobgoblin"))
    scene.wound(scene.ann, 2)
    fighting.take_go(Player(scene.session, careful=True, fights_plainly=plainly))
    assert any("drinks" in line for line in scene.log) == drinks
