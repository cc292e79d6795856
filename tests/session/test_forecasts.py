"""Every forecast that the game shows, against how often the thing then happens."""

from collections import Counter
from fractions import Fraction
from functools import partial
from math import prod, sqrt
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.combat import attacks, conditions
from game.model import events as e
from game.model.commands import Attack
from game.model.components import Budget, Health, Mind, Monster
from game.model.geometry import Point
from game.session.automation import auto_fight
from game.session.queries import forecast, targeting
from game.session.saves import snapshot
from game.ui.control.foe_card import foe_card
from game.ui.world.foresight import Foresight
from tests.levels import CATALOGUE
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, Scene, edition_where, monster, of
from tests.skirmishes import FIGHTERS, hand_over, skirmish

TRIES = 40
ROOM = """
    ###########
    #.........#
    #..@m..n..#
    #........>#
    ###########
"""


def duel(rules, kind, *, second=None, health=2, picture=ROOM, **options):
    """Two hurt heroes at the start of their go, with one foe beside them and perhaps another across the room."""
    dice = HEROES_FIRST if rules == "pouches" else ()
    picture = picture if second else picture.replace("n", ".")
    scene = Scene(picture, rules, dice=dice, m=monster(kind), n=monster(second), **{"heroes": 2} | options)
    if not scene.view.fight:  # An ambusher must first be found.
        scene.load(*dice)
        for _, mind in scene.world.each(Mind):
            mind.given_away = True
    for hero in scene.view.heroes:
        scene.wound(hero.who.id, hero.who.max_health - health)
    return scene


def replays(scene, play, tries=TRIES):
    """Yields the events of the same play, under different dice each time."""
    save = snapshot.encode(scene.session)
    for seed in range(tries):
        session = snapshot.decode(save, LIBRARY)
        session.world.dice = Random(seed)
        yield play(session)


def blows_of(scene, hero, foe):
    return list(replays(scene, lambda session: session.submit(Attack(hero, foe))))


def agrees(chance, times, tries=TRIES):
    """Within 3.5 standard deviations and a half, so that a chance of 0 or 1 must be met exactly."""
    return abs(times - chance * tries) <= 3.5 * sqrt(tries * chance * (1 - chance)) + 0.5


def until_the_next_go(events):
    """If no hero can act, more rounds follow at once. They are no part of the forecast."""
    ends = [index for index, event in enumerate(events) if isinstance(event, e.RoundBegan)]
    return events[: ends[0]] if ends else events


def require_true_risks(scene, tries=TRIES):
    """Compares each hero's shown chances, of being hurt and of falling, with what the foes' go then does."""
    hurt = Counter()
    fallen = Counter()
    for whole in replays(scene, hand_over, tries):
        events = until_the_next_go(whole)
        wounded = {blow.target.id for blow in of(events, e.Attacked) if blow.damage}
        hurt.update(wounded | {harm.who.id for harm in of(events, e.Harmed) if harm.amount})
        fallen.update(died.who.id for died in of(events, e.Died))
    risks = {hero.who.id: scene.session.outlook.risk(hero.who.id) for hero in scene.view.heroes}
    for hero, risk in risks.items():
        assert agrees(risk.hurt, hurt[hero], tries), (hero, float(risk.hurt), hurt)
        assert agrees(risk.fall, fallen[hero], tries), (hero, float(risk.fall), fallen)
    return risks


def weaken(scene):
    """Leaves each hero so little health that they may well fall, and may well not."""
    health = 2 if scene.session.rules_name == "pouches" else 5
    for hero in scene.view.heroes:
        scene.wound(hero.who.id, hero.who.max_health - health)


def is_at_its_worst(scene, kind):
    """Says whether a monster of this kind is about to hurt a hero, with a wind-up if it has one that can."""
    harmful = [key for key in CATALOGUE.monsters[kind].wind_ups if CATALOGUE.wind_ups[key].numbers]
    for shown in scene.session.outlook.intents:
        is_of_the_kind = scene.world.get(shown.monster, Monster).kind == kind
        hits_a_hero = any(hit.odds and hit.target in scene.ids for hit in shown.hits)
        if is_of_the_kind and shown.lands_now and hits_a_hero and (shown.wind_up or not harmful):
            return True
    return False


@pytest.mark.parametrize("kind", FIGHTERS)
def test_the_risks_against_each_monster(rules, kind):
    scene = skirmish(rules, kind, heroes=2, scores={"hit_dice": 30, "hit_points": 300})
    while not is_at_its_worst(scene, kind) and scene.view.fight.round < 6:
        hand_over(scene.session)
    weaken(scene)
    risks = require_true_risks(scene, tries=20)
    assert any(risk.hurt for risk in risks.values())


@pytest.mark.parametrize("condition", CATALOGUE.conditions)
def test_the_risks_under_each_condition(rules, condition):
    scene = duel(rules, "hobgoblin", second="void_mage", health=1 if rules == "pouches" else 3)
    scene.world.dice = Random(1)
    for creature in scene.ann, scene.foe:
        conditions.inflict(scene.world, creature, condition)
    scene.session.settle()
    require_true_risks(scene, tries=12)


CROWD = """
    ###########
    #.mmmmk...#
    #.m.@.m..a#
    #.m.......#
    #........>#
    ###########
"""


@pytest.mark.parametrize("kind", ["hobgoblin", "bone_warlock"])
def test_the_risks_in_a_crowd_hold_closely(rules, kind):
    scene = skirmish(rules, kind, CROWD, scores={"hit_dice": 6, "hit_points": 16}, gear=("pike", "shield"))
    scene.world.get(scene.ann, Budget).guarding = scene.ids[1]
    scene.afflict(scene.ids[2], "burning")
    for number, hero in enumerate(scene.view.heroes):
        scene.wound(hero.who.id, number * hero.who.max_health // 4)
    risks = require_true_risks(scene, tries=150)
    assert any(0.05 < risk.fall < 0.95 for risk in risks.values())


def test_the_burst_of_a_beetle_that_its_own_side_may_kill_counts(rules):
    scene = duel(rules, "blast_beetle", heroes=1, health=1)
    scene.afflict(scene.foe, "stunned")
    assert scene.session.outlook.risk(scene.ann).hurt == 0
    scene.wound(scene.foe, scene.view.monster(scene.foe).who.max_health - 1)
    scene.afflict(scene.foe, "burning")
    assert require_true_risks(scene, tries=100)[scene.ann].fall > 0


class EveryThrow:
    """Dice that are thrown again and again, until they have fallen in every way that they can."""

    def __init__(self):
        self._picks = []
        self._sizes = []

    def choice(self, faces):
        if len(self._sizes) == len(self._picks):
            self._picks.append(0)
        self._sizes.append(len(faces))
        return faces[self._picks[len(self._sizes) - 1]]

    def outcomes(self, roll):
        """Yields each result of a roll with its chance."""
        while True:
            self._sizes = []
            result = roll(self)
            yield result, Fraction(1, prod(self._sizes))
            while self._picks and self._picks[-1] == self._sizes[len(self._picks) - 1] - 1:
                self._picks.pop()
            if not self._picks:
                return
            self._picks[-1] += 1


def test_the_risk_from_two_blows_equals_plain_enumeration(rules):
    scene = duel(rules, "skeleton", second="skeleton", heroes=1, picture=ROOM.replace(".@m..n", "n@m..."))
    world = scene.world
    hero = scene.view.leader
    wounds = {hero.fighter.wounds: Fraction(1)}
    for foe in scene.view.monsters:
        after = Counter()
        for before, chance in wounds.items():
            if before == hero.who.max_health:
                after[before] += chance
                continue
            blow = partial(world.rules.combat.attack, attacker=foe.fighter, weapon=foe.wielded.weapon)
            for outcome, then in EveryThrow().outcomes(partial(blow, defender=replace(hero.fighter, wounds=before))):
                after[min(hero.who.max_health, before + outcome.amount)] += chance * then
        wounds = after
    risk = scene.session.outlook.risk(scene.ann)
    assert 0 < risk.fall == wounds[hero.who.max_health]
    assert risk.hurt == 1 - wounds[hero.fighter.wounds]
    assert risk.mean_loss == sum((total - hero.fighter.wounds) * chance for total, chance in wounds.items())


def test_a_foe_equally_near_two_heroes_counts_against_one():
    edition = edition_where("pouches", "skeleton", numbers={"hit_dice": 1, "damage_dice": 1})
    scene = duel("pouches", "skeleton", health=1, edition=edition)
    scene.place(scene.ids[1], 4, 1)
    # One die beats one Hit Die, through 1 AV, in 10 throws of 36.
    assert sorted(scene.session.outlook.risk(hero).fall for hero in scene.ids) == [0, Fraction(10, 36)]


def test_a_blow_that_is_meant_for_a_hero_who_has_fallen_is_not_turned_on_another():
    scene = duel("pouches", "skeleton", second="skeleton", health=1)
    scene.place(scene.ids[1], 3, 1)
    scene.place(scene.world.each(Monster)[1][0], 4, 1)
    for _, mind in scene.world.each(Mind):
        mind.quarry = scene.ann
    scene.session.settle()
    risks = require_true_risks(scene)
    assert (risks[scene.ann].fall > 0, risks[scene.ids[1]].hurt) == (True, 0)


@pytest.mark.parametrize("kind", FIGHTERS)
def test_the_odds_of_a_blow_each_way_on_each_monsters_card(rules, kind):
    scene = duel(rules, kind, heroes=1)
    world = scene.world
    hero = scene.view.leader
    foe = scene.view.monsters[0]
    ours = forecast.attack_chances(scene.session, hero, hero.usable, foe)
    theirs = forecast.threats(scene.session, foe, hero)[0].chances
    world.dice = Random(0)
    for shown, attacker, target in (ours, hero, foe), (theirs, foe, hero):
        arms = attacks.usable_arms(world, attacker.who.id)
        dealt = []
        for _ in range(100):
            dealt.append(attacks.blow(world, attacker.who.id, target.who.id, arms))
            world.get(target.who.id, Health).wounds = target.fighter.wounds
        assert agrees(shown.wound, sum(damage > 0 for damage in dealt), len(dealt))
        assert agrees(shown.kill, sum(damage >= target.who.health for damage in dealt), len(dealt))


def test_a_foe_that_the_party_has_not_seen_does_not_count(rules):
    scene = duel(rules, "zombie", second="gargoyle", health=1, picture=ROOM.replace("m..n", "mn.."))
    assert len(scene.view.monsters) == 1
    assert require_true_risks(scene) == require_true_risks(duel(rules, "zombie", health=1), tries=1)


@pytest.mark.parametrize("kind", ["void_mage", "bone_warlock", "blast_beetle"])
def test_auto_fight_heeds_spells_and_bursts(rules, kind):
    picture = ROOM if kind == "blast_beetle" else ROOM.replace("m..n", "...m")
    scene = duel(rules, kind, health=1, picture=picture)
    if kind == "blast_beetle":  # So that its burst is the only danger.
        conditions.inflict(scene.world, scene.foe, "stunned")
        scene.session.settle()
    assert ("its burst" if kind == "blast_beetle" else "of dying") in auto_fight.peril(scene.session)


def test_auto_fight_heeds_burning(rules):
    scene = duel(rules, "zombie", picture=ROOM.replace("m..n.", "....m"), health=1)
    assert auto_fight.peril(scene.session) == ""
    conditions.inflict(scene.world, scene.ann, "burning")
    scene.session.settle()
    assert "Ann" in auto_fight.peril(scene.session)


def blast_at(scene, at, key="scroll_of_explosion"):
    way = next(way for way in targeting.usables(scene.session, scene.view.leader) if way.item.kind.key == key)
    return {who.id: odds for who, odds in targeting.preview(scene.session, way, at).caught}


def test_a_warded_hero_in_a_blast_is_shown_to_be_safe(rules):
    scene = duel(rules, "zombie", gear=("scroll_of_explosion", "amulet+tongues"))
    conditions.inflict(scene.world, scene.ann, "warded")
    scene.session.settle()
    caught = blast_at(scene, Point(4, 2))
    assert (caught[scene.ann], caught[scene.ids[1]].kill > 0) == ((0, 0), True)


def test_the_lich_is_not_shown_to_die_while_a_jar_stands(rules):
    scene = duel(rules, "lich", second="soul_jar", gear=("scroll_of_explosion", "amulet+tongues"))
    (lich, _), (jar, _) = scene.world.each(Monster)
    scene.wound(lich, scene.view.monster(lich).who.max_health - 1)
    hero = scene.view.leader
    odds = forecast.attack_chances(scene.session, hero, hero.usable, scene.view.monster(lich))
    assert (odds.wound > 0, odds.kill, blast_at(scene, Point(3, 1))[lich].kill) == (True, 0, 0)
    both = blast_at(scene, Point(6, 2))
    assert both[lich].kill == both[lich].wound * both[jar].kill > 0
    assert forecast.threats(scene.session, scene.view.monster(jar), hero) == []


def test_a_hero_who_would_rise_again_is_not_shown_to_die(rules):
    scene = duel(rules, "hobgoblin", heroes=1, health=1, gear=("cloak+phoenix",))
    [threat] = forecast.threats(scene.session, scene.view.monsters[0], scene.view.leader)
    assert (threat.chances.kill, scene.session.outlook.risk(scene.ann).fall) == (0, 0)


def test_a_blow_that_would_push_a_foe_into_a_chasm_is_shown_to_kill(rules):
    scene = duel(rules, "hobgoblin", picture=ROOM.replace("m.", "m_"), gear=("longsword+force",))
    hero = scene.view.leader
    odds = forecast.attack_chances(scene.session, hero, hero.usable, scene.view.monsters[0])
    kills = sum(bool(of(events, e.Died)) for events in blows_of(scene, scene.ann, scene.foe))
    assert (odds.kill == odds.wound, agrees(odds.kill, kills)) == (True, True)


def test_a_casters_card_gives_the_odds_of_its_spell_and_the_docked_card_gives_its_trick(game):
    scene = duel("pouches", "void_mage", heroes=1, health=1, scores={"Spellcasting": 8})
    foe = scene.view.monsters[0]
    sight = Foresight(scene.view, scene.session.outlook)
    lines = [line.text for line in foe_card(scene.session, scene.view.leader, foe, scene.at(scene.ann), sight)]
    # Spellcasting 8 resists in 35 throws of 216. The bolt fails only if no die of it beats the one Hit Die.
    dice = CATALOGUE.effects[foe.kind.spell].harm.power
    wounds = 1 - sum((face / 6) ** dice for face in range(1, 7)) / 6
    chance = round(100 * (181 / 216) * wounds)
    assert f"Ann: {chance}% to wound, {chance}% to kill" in lines
    game.play(scene.session).press("F")
    assert foe.kind.text in " ".join(game.words())
