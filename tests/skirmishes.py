"""A party of four in an open hall against any kind of monster, with real dice."""

from random import Random

from game.engine.ai.alerts import rouse
from game.model.commands import EndTurn, Refusal
from game.model.components import Mind
from tests.levels import CATALOGUE
from tests.scenes import HEROES_FIRST, Scene, monster

FIGHTERS = [key for key, kind in CATALOGUE.monsters.items() if not kind.nature.inert]
HALL = """
    #############
    #...........#
    #....p...m..#
    #...@..m....#
    #........k..#
    #..........>#
    #############
"""


def skirmish(rules, kind, picture=HALL, seed=0, **options):
    """Two of the kind and a skeleton have been seen, and it is the heroes' first go."""
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(picture, rules, dice=dice, m=monster(kind), **{"heroes": 4} | options)
    scene.load(*() if scene.view.fight else dice)
    for foe, mind in scene.world.each(Mind):
        mind.given_away = True
        rouse(scene.world, foe)
    scene.world.campaign.coins = 100
    scene.session.settle()
    scene.telegraph_again()
    scene.world.dice = Random(seed)
    return scene


def hand_over(session):
    """Ends the go of every hero who has one, and returns what happens until their next."""
    waiting = [hero.who.id for hero in session.view.heroes if not hero.done]
    events = []
    for hero in waiting:
        result = session.submit(EndTurn(hero))
        assert not isinstance(result, Refusal), result
        events += result
    return events
