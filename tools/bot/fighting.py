"""The bot's go in a fight. The careful one spends what it has, when the odds call for it."""

from game.model.commands import EndTurn, ToggleTorch, Walk
from game.session.automation import auto_fight, fight_plans, standoff
from game.session.automation.auto_explore import next_edge, next_goal
from game.session.automation.tactics import careful_choices
from game.session.queries.routes import Routes
from game.session.view.snapshots import HeroView, MonsterView, View
from tools.bot.player import Player

PATIENT_ROUNDS, HOPELESS_ROUNDS = 8, 50
"""After these it looks for another way to a foe; and it leaves the fight, then tries it again, in turn."""


def take_go(player: Player) -> None:
    view = player.view
    hero = fight_plans.next_up(view)
    if not view.torch_turns and view.spare_torches and player.do(ToggleTorch()):
        return
    if player.careful and any(map(player.do, careful_choices(player.session, hero))):
        return
    if awake := [monster for monster in view.monsters_by_nearness(hero) if not monster.is_at_rest]:
        player.quarry = awake[0].who.at
    hopeless = player.rounds // HOPELESS_ROUNDS % 2
    if hopeless:
        player.quarry = None
    go = fight_plans.plan_go(player.session, hero)
    if go.hiding_from and _run_the_gauntlet(player, hero, list(go.hiding_from)):
        return
    stuck = player.rounds > PATIENT_ROUNDS and not (hero.targets or go.hiding_from or go.winch)
    if (hopeless or (stuck and _is_cut_off(view, hero))) and _go_round(player, hero):
        return
    if not player.run(auto_fight.take_go(player.session, hero, go, stepwise=False)):
        player.do(EndTurn(hero.who.id))


def _run_the_gauntlet(player: Player, hero: HeroView, shooters: list[MonsterView]) -> bool:
    """Hurries a hero on past a shooter, where the nearest cover would only lead back to the same spot."""
    routes = Routes(player.view, hero)
    if player.heading:
        route = standoff.way_to_cover(routes, shooters, near=player.heading) or []
    elif player.braves_fire and (edge := next_edge(routes)):
        route = edge.route
    else:
        return False
    if way := routes.affordable(route):
        return player.do(Walk(hero.who.id, tuple(way)))
    return player.do(EndTurn(hero.who.id))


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
    sight = next_goal(view, hero)
    ways = sight.route if sight else [], *(routes.to(thing.at) for thing in stairs)
    way = next(filter(None, map(routes.affordable, ways)), None)
    return bool(way and player.do(Walk(hero.who.id, tuple(way))))
