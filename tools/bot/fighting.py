"""The bot's go in a fight. The careful one spends what it has, when the odds call for it."""

from game.model.commands import EndTurn, ToggleTorch, Walk
from game.session.autofight import next_up, one_go
from game.session.errands import next_sight
from game.session.routes import Routes
from game.session.tactics import careful_choices
from game.session.view import HeroView, View
from tools.bot.player import Player

PATIENT_ROUNDS, HOPELESS_ROUNDS = 8, 50
"""After these it looks for another way to a foe; and it leaves the fight, then tries it again, in turn."""


def take_go(player: Player) -> None:
    view = player.view
    hero = next_up(view)
    if not view.torch_turns and view.spare_torches and player.do(ToggleTorch()):
        return
    if player.careful and any(map(player.do, careful_choices(player.session, hero))):
        return
    if awake := [monster for monster in view.monsters_by_nearness(hero) if monster.mood != "asleep"]:
        player.quarry = awake[0].who.at
    hopeless = player.rounds // HOPELESS_ROUNDS % 2
    if hopeless:
        player.quarry = None
    if (hopeless or (not hero.targets and player.rounds > PATIENT_ROUNDS and _is_cut_off(view, hero))) and _go_round(
        player, hero
    ):
        return
    if not player.run(one_go(player.session, hero, stepwise=False)):
        player.do(EndTurn(hero.who.id))


def _is_cut_off(view: View, hero: HeroView) -> bool:
    routes = Routes(view, hero)
    return bool(view.monsters) and all(routes.beside(monster.who.at) is None for monster in view.monsters)


def _go_round(player: Player, hero: HeroView) -> bool:
    """Looks for a better way to the foe, or walks on and leaves it."""
    view, routes = player.view, Routes(player.view, hero)
    stairs = sorted(
        (thing for thing in view.things if thing.role in ("stairs", "entrance")),
        key=lambda thing: thing.role != "stairs",
    )
    sight = next_sight(view, hero)
    ways = sight[0] if sight else [], *(routes.to(thing.at) for thing in stairs)
    way = next(filter(None, map(routes.affordable, ways)), None)
    return bool(way and player.do(Walk(hero.who.id, tuple(way))))
