"""Every forecast that the game shows, against how often the thing then happens."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest
from game.session.queries.danger import chances_of_dying

from game.engine.combat import conditions
from game.model import events as e
from game.model.commands import Attack, EndTurn
from game.model.components import Mind, Monster
from game.model.geometry import Point
from game.session.automation import auto_fight
from game.session.queries import forecast, targeting
from game.session.saves import snapshot
from game.ui.control.foe_card import foe_card
from tests.levels import CATALOGUE
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, Scene, monster, of

TRIES = 60
ROOM = """
    ###########
    #.........#
    #..@m..n..#
    #........>#
    ###########
"""
HEALTH = {"hit_dice": 3, "hit_points": 6}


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


def replays(scene, commands):
    """Yields the events of the same orders, under different dice each time."""
    save = snapshot.encode(scene.session)
    for seed in range(TRIES):
        session = snapshot.decode(save, LIBRARY)
        session.world.dice = Random(seed)
        yield [event for command in commands for event in session.submit(command)]


def agrees(chance, times, tries=TRIES):
    """Within 3.5 standard deviations and a half, so that a chance of 0 or 1 must be met exactly."""
    return abs(times - chance * tries) <= 3.5 * sqrt(tries * chance * (1 - chance)) + 0.5


def require_true_danger(scene):
    before = snapshot.as_json(scene.session)
    shown = chances_of_dying(scene.session)
    assert snapshot.as_json(scene.session) == before
    rounds = list(replays(scene, [EndTurn(hero.who.id) for hero in scene.view.heroes if not hero.done]))
    deaths = Counter(died.who.id for events in rounds for died in of(events, e.Died))
    assert all(agrees(shown[hero], deaths[hero]) for hero in scene.ids), (shown, deaths)
    return rounds


FIGHTERS = [key for key, kind in CATALOGUE.monsters.items() if not kind.nature.inert]


@pytest.mark.parametrize("kind", FIGHTERS)
def test_the_chance_of_dying_against_each_monster(rules, kind):
    require_true_danger(duel(rules, kind, second=kind, health=1 if rules == "pouches" else 3))


@pytest.mark.parametrize("condition", CATALOGUE.conditions)
def test_the_chance_of_dying_under_each_condition(rules, condition):
    scene = duel(rules, "hobgoblin", second="void_mage", health=1 if rules == "pouches" else 3)
    scene.world.dice = Random(1)
    for creature in scene.ann, scene.foe:
        conditions.inflict(scene.world, creature, condition)
    scene.session.settle()
    require_true_danger(scene)


@pytest.mark.parametrize("kind", FIGHTERS)
def test_each_monsters_card(rules, kind):
    """The hero strikes, and then the monster does the first thing on its card, if it attacks at all."""
    scene = duel(rules, kind, heroes=1, health=2)
    session, hero, foe = scene.session, scene.view.leader, scene.view.monsters[0]
    ours = forecast.attack_chances(session, hero, hero.usable, foe)
    threats = {threat.name: threat for threat in forecast.threats(session, foe, hero)}
    blows = [of(events, e.Attacked)[0] for events in replays(scene, [Attack(hero.who.id, foe.who.id)])]
    assert agrees(ours.wound, sum(blow.damage > 0 for blow in blows))
    assert agrees(ours.kill, sum(not blow.target.health for blow in blows))
    rounds = list(replays(scene, [EndTurn(hero.who.id)]))
    used = [of(rounds[0], e.Attacked)[0].weapon] if of(rounds[0], e.Attacked) else []
    used += [CATALOGUE.effects[spell.kind].name for spell in of(rounds[0], e.Unleashed)]
    assert used or foe.kind.temper in ("lookout", "thief", "douser", "smasher", "shooter")
    for threat in (threats[name] for name in used):
        hurt = sum(any(blow.damage for blow in of(events, e.Attacked)) for events in rounds)
        hurt += sum(any(harm.amount for harm in of(events, e.Harmed)) for events in rounds)
        afflicted = sum(bool(of(events, e.ConditionChanged)) for events in rounds)
        assert agrees(threat.chances.wound, hurt if threat.deals_damage else afflicted)
        if threat.deals_damage:
            assert agrees(threat.chances.kill, sum(bool(of(events, e.Died)) for events in rounds))


def test_a_foe_equally_near_two_heroes_counts_against_one():
    scene = duel("pouches", "skeleton", health=1)
    scene.place(scene.ids[1], 4, 1)
    # One die beats one Hit Die, through 1 AV, in 10 throws of 36.
    assert sorted(chances_of_dying(scene.session).values()) == [0, Fraction(10, 36)]


def test_a_second_foe_turns_on_the_second_hero_only_if_the_first_falls():
    scene = duel("pouches", "skeleton", second="skeleton", health=1)
    scene.place(scene.ids[1], 3, 1)
    scene.place(scene.world.each(Monster)[1][0], 4, 1)
    hit = Fraction(10, 36)
    assert list(chances_of_dying(scene.session).values()) == [1 - (1 - hit) ** 2, hit * hit]


CROWD = """
    ###########
    #.mmmmm...#
    #.m.@.m...#
    #.m.......#
    #........>#
    ###########
"""


def test_the_chance_of_dying_in_a_crowd():
    scene = duel("pouches", "spider", picture=CROWD, heroes=4, health=3)
    assert len(scene.view.monsters) == 8
    require_true_danger(scene)
    assert chances_of_dying(scene.session) == chances_of_dying(scene.session)


def test_marked_ground_counts(rules):
    scene = duel(rules, "forge_colossus", health=3)
    scene.end_round()
    assert max(chances_of_dying(scene.session).values()) > 0.2
    require_true_danger(scene)


def test_a_foe_that_the_party_has_not_seen_does_not_count(rules):
    scene = duel(rules, "zombie", second="gargoyle", health=1, picture=ROOM.replace("m..n", "mn.."))
    assert len(scene.view.monsters) == 1
    assert chances_of_dying(scene.session) == chances_of_dying(duel(rules, "zombie", health=1).session)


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
    assert (threat.chances.kill, chances_of_dying(scene.session)[scene.ann]) == (0, 0)


def test_a_blow_that_would_push_a_foe_into_a_chasm_is_shown_to_kill(rules):
    scene = duel(rules, "hobgoblin", picture=ROOM.replace("m.", "m_"), gear=("longsword+force",))
    hero = scene.view.leader
    odds = forecast.attack_chances(scene.session, hero, hero.usable, scene.view.monsters[0])
    kills = sum(bool(of(events, e.Died)) for events in replays(scene, [Attack(scene.ann, scene.foe)]))
    assert (odds.kill == odds.wound, agrees(odds.kill, kills)) == (True, True)


def test_a_casters_card_leads_with_its_spell_and_the_docked_card_gives_its_trick(game):
    scene = duel("pouches", "void_mage", health=1, scores={"Spellcasting": 8})
    foe = scene.view.monsters[0]
    lines = [line.text for line in foe_card(scene.session, scene.view.leader, foe, scene.at(scene.ann))]
    # Spellcasting 8 resists in 35 throws of 216, and one of two dice beats one Hit Die in 125.
    assert f"Its Void Bolt: {round(100 * (181 / 216) * (125 / 216))}% to kill" in lines
    game.play(scene.session).press("F")
    assert foe.kind.text in " ".join(game.words())
