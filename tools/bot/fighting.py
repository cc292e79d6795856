"""Takes the bot's goes in a fight. The careful one spends what it has, when the odds call for it."""

from game.model.commands import EndTurn, ToggleTorch, Walk
from game.session.automation import auto_fight, fight_plans, standoff
from game.session.automation.auto_explore import next_edge, next_goal
from game.session.automation.careful import careful_command
from game.session.automation.tactics import careful_choices
from game.session.queries.routes import Routes
from game.session.view.snapshots import HeroView, MonsterView, View
from tools.bot.player import Player

PATIENT_ROUNDS = 8
"""After this many rounds, a hero who is cut off from the foe looks for another way."""
HOPELESS_ROUNDS = 50
"""The bot fights for this many rounds, then tries to leave the fight for as many, and so on in turn."""
MOST_LAPSES = 3
"""Once it has backed out of this many fights running, it fights plainly, or it would back out for ever."""


def take_go(player: Player) -> None:
    """Gives the commands of the next hero's go, or of a part of it."""
    view = player.view
    hero = fight_plans.next_up(view)
    if not view.torch_turns and view.spare_torches and player.do(ToggleTorch()):
        return
    if player.fights_carefully and any(player.do(command) for command in careful_choices(player.session, hero)):
        return
    is_giving_up = (player.rounds // HOPELESS_ROUNDS) % 2 == 1
    awake = [monster for monster in view.monsters_by_nearness(hero) if not monster.is_at_rest]
    if is_giving_up:
        player.quarry = None
    elif awake:
        player.quarry = awake[0].who.at
    weighs_its_go = player.fights_carefully and not is_giving_up and player.lapses < MOST_LAPSES
    if weighs_its_go and (command := careful_command(player.session)) and player.do(command):
        return
    plan = fight_plans.plan_go(player.session, hero)
    if plan.hiding_from and _run_the_gauntlet(player, hero, list(plan.hiding_from)):
        return
    is_idle = not (hero.targets or plan.hiding_from or plan.winch)
    is_stuck = is_idle and player.rounds > PATIENT_ROUNDS and _is_cut_off(view, hero)
    if (is_giving_up or is_stuck) and _go_round(player, hero):
        return
    if not player.run(auto_fight.take_go(player.session, hero, plan, stepwise=False)):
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
    """Looks for a better way to the foe, or walks on and leaves it: to the stairs, or else to the entrance."""
    view = player.view
    routes = Routes(view, hero)
    choices = []
    if goal := next_goal(view, hero):
        choices.append(goal.route)
    for role in ("stairs", "entrance"):
        choices += [routes.to(thing.at) for thing in view.things if thing.role == role]
    for route in choices:
        if way := routes.affordable(route):
            return player.do(Walk(hero.who.id, tuple(way)))
    return False
