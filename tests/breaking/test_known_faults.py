"""Kinds of fault that games like this have shipped, where no test of one feature covers them."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pygame
import pytest

from game.engine.ai import go
from game.engine.core.creatures import health_left
from game.model import commands as c
from game.model import events as e
from game.model.components import Health, Item, Monster
from game.model.dice import Die
from game.model.geometry import Point
from game.model.ruleset import Fighter, Weapon
from game.session.queries import market
from game.session.saves import snapshot
from game.session.session import Session
from game.ui.hud import rolls
from game.ui.kit.sound import Speaker
from game.ui.world import props
from tests.engine.test_traps import BadLuck
from tests.levels import CATALOGUE
from tests.library import LIBRARY, RULE_SETS
from tests.players import play_on
from tests.scenes import HEROES_FIRST, MONSTERS_FIRST, TOUGH, LoadedDice, Scene, loot, monster, of, trap
from tests.towns import Visit


def test_a_seed_plays_the_same_after_and_beside_other_games(rules):
    def played(*others):
        session = Session.begin(LIBRARY.edition(rules), 7)
        for _ in range(12):
            for each in session, *others:
                play_on(each)
        return snapshot.encode(session)

    assert (
        played()
        == played(Session.begin(LIBRARY.edition("pouches"), 8), Session.begin(LIBRARY.edition("d18"), 7))
        == played()
    )


def test_play_goes_on_when_the_mixer_will_not_start(game, monkeypatch):
    def no_device(**_):
        raise pygame.error("No such audio device")

    monkeypatch.setattr(pygame.mixer, "init", no_device)
    silent = Speaker()
    monkeypatch.setattr("game.ui.animation.animator.speaker", silent)
    silent.switch_on()
    silent.loop(["ambience_crypt"])
    game.play(Scene("######\n#@..>#\n######").session).press("Right", "W")
    assert (game.view.leader.who.at, game.view.turn) == ((2, 1), 1)


@pytest.mark.parametrize("kind", CATALOGUE.traps)
def test_no_trap_in_a_passage_bars_the_exit_to_a_party_with_no_tool_skill_or_luck(rules, kind):
    picture = "############\n#@...t....>#\n############"
    scene = Scene(picture, rules, heroes=2, scores=TOUGH | {"Dexterity": 2, "DEX": 3}, t=trap(kind))
    scene.world.dice = BadLuck(rules)
    for _ in range(60):
        if scene.at(scene.view.leader.who.id) == (10, 1):
            break
        scene.do(escape.command if (escape := scene.offer("escape")) else scene.step("e"))
    scene.do(c.TakeStairs())
    assert scene.view.depth == 2


HARDY = TOUGH | {"hit_dice": 40}
MELEE = "#######\n#..k..#\n#.@.k.#\n#..k.>#\n#######"


@pytest.mark.parametrize("initiative", [HEROES_FIRST, MONSTERS_FIRST], ids=["heroes first", "monsters first"])
@pytest.mark.parametrize("side", ["heroes", "monsters"])
def test_a_round_goes_on_whoever_dies_at_whatever_moment_of_it(rules, initiative, side, monkeypatch):
    """Moments 0 to 2 come before each hero's go, and 3 to 5 after each monster's."""
    for victim, moment in product(range(3), range(6)):
        scene = Scene(MELEE, rules, heroes=3, scores=HARDY, dice=initiative * (rules == "pouches"))
        world, goes = scene.world, []
        doomed = (scene.ids if side == "heroes" else [entity for entity, _ in world.each(Monster)])[victim]

        def tick(actor, world=world, goes=goes, doomed=doomed, moment=moment):
            if len(goes) == moment:
                world.get(doomed, Health).wounds += health_left(world, doomed)
            goes.append(actor)

        def take_go(world, intent, aftermath, tick=tick, take_go=go._take_go):
            take_go(world, intent, aftermath)
            tick(intent.monster)

        began, events = scene.view.fight.round, []
        with monkeypatch.context() as patch:
            patch.setattr(go, "_take_go", take_go)
            for _ in range(12):
                if scene.view.fight.round < began + 2:
                    tick(None)
                    events += scene.session.settle()
                    events += scene.do(c.EndTurn(next(hero.who.id for hero in scene.view.heroes if not hero.done)))
        assert (scene.view.fight.round, [died.who.id for died in of(events, e.Died)]) == (began + 2, [doomed])


def test_a_fight_ends_when_its_last_monster_flees_for_good(rules):
    field = f"{'#' * 40}\n#@m{'.' * 35}>#\n{'#' * 40}"
    scene = Scene(field, rules, scores=TOUGH, dice=HEROES_FIRST * (rules == "pouches"), m=monster("goblin_cutpurse"))
    scene.world.campaign.coins = 500
    scene.world.dice = BadLuck(rules)
    for _ in range(12):
        if scene.view.fight:
            scene.end_round()
    assert (scene.view.fight, scene.view.record.kills, scene.view.coins < 500) == (None, 0, True)


@pytest.mark.parametrize("seed", range(3))
def test_the_faces_drawn_are_those_that_were_rolled(game, rules, seed, monkeypatch):
    scene = Scene(
        "######\n#@m.>#\n######",
        rules,
        heroes=2,
        scores=TOUGH,
        dice=HEROES_FIRST * (rules == "pouches"),
        m=monster("goblin"),
    )
    game.play(scene.session)
    rng, rolled, drawn, image = Random(seed), [], [], rolls.die_image
    monkeypatch.setattr(scene.dice, "choice", lambda faces: rolled.append(rng.choice(faces)) or rolled[-1])
    game.press("A")
    monkeypatch.setattr(rolls, "die_image", lambda die, *look: drawn.append(die.face) or image(die, *look))
    roll = scene.session.game_log.last_roll
    rolls.draw_roll(game.app.paint, roll, pygame.FRect(0, 0, 600, 108), (255, 255, 255), 1)
    assert [thrown.roll for thrown in game.screen.animator.tray.featured] == [roll]
    assert rolled
    assert sorted(drawn) == sorted(rolled)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(game, face):
    dark = pygame.mask.from_threshold(rolls.die_image(Die(face), "bone", 64), (0, 0, 0), (80, 80, 80))
    assert len(dark.connected_components(20)) == face


@pytest.mark.parametrize(("hit_dice", "hours"), list(product((1, 2), (0, 1))))
def test_the_odds_of_a_blow_with_no_dice_match_enumeration(hit_dice, hours):
    rules, target = RULE_SETS["pouches"], Fighter("target", {"hit_dice": hit_dice}, hours_unfed=hours)
    blow = Fighter("hero", {}), Weapon("twig", {"damage_dice": 0}), target
    dealt = Counter(rules.combat.attack(LoadedDice(*faces), *blow).amount for faces in product(range(1, 7), repeat=3))
    assert rules.combat.attack_odds(*blow) == {amount: Fraction(ways, 6**3) for amount, ways in dealt.items()}


@pytest.mark.parametrize("seed", range(2))
def test_random_buying_selling_giving_and_dropping_conserves_items_and_makes_no_gold(rules, seed):
    town = Visit(rules, heroes=2, coins=3000, seed=seed, gear=("spear", "bag"), supplies=("rope", "torch") * 3)
    world, rng, done = town.world, Random(seed), Counter()

    def items():
        return {entity: item.kind for entity, item in world.each(Item)}

    for _ in range(60):
        held = [item.id for hero in town.view.heroes for item in hero.items] or [0]
        deals = [deal for deal in market.deals(town.session, "store") if not deal.lacks]
        shelf = rng.choice(sorted({deal.shelf for deal in deals}))
        deal = rng.choice([deal for deal in deals if deal.shelf == shelf])
        command = rng.choice(
            [
                c.Trade(deal.key),
                c.Trade(deal.key),
                c.Give(rng.choice(held), rng.choice(town.ids)),
                c.Drop(rng.choice(held)),
            ]
        )
        before, had, coins = town.wealth, items(), town.view.coins
        done[type(command)] += not isinstance(town.session.submit(command), c.Refusal)
        assert town.wealth <= before, command
        assert had.items() <= items().items(), command
        assert items() == had or town.view.coins < coins, command
    assert len(+done) == 3


def test_a_pile_is_drawn_as_a_pile(game):
    picture = "#######\n#@.ij>#\n#######"
    game.play(Scene(picture, i=loot("helmet", "torch", gold=5), j=loot("helmet")).session)
    drawn = {at: name for at, name, *_ in props.props_within(game.screen.animator.stage, pygame.Rect(0, 0, 7, 3))}
    assert (drawn[Point(3, 1)], drawn[Point(4, 1)]) == ("pile", "helmet")
