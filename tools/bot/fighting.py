"""The bot's go in a fight. The careful one spends what it has, when the odds call for it."""

from fractions import Fraction

from game.model.commands import EndTurn, ToggleTorch, Use, Walk
from game.session import advice, targeting
from game.session.autofight import one_go
from game.session.errands import next_sight
from game.session.forecast import chance_of_dying
from game.session.routes import Routes
from game.session.targeting import Preview
from game.session.view import HeroView, View
from tools.bot.player import Player

PATIENT_ROUNDS = 8
PERIL = Fraction(1, 5)
WORTH_A_CHARGE, WORTH_A_SCROLL = 0.9, 1.6
"""In foes dealt with."""


def take_go(player: Player) -> None:
    view = player.view
    hero = next(hero for hero in view.heroes if not hero.done)
    if not view.torch_turns and view.spare_torches and player.do(ToggleTorch()):
        return
    if player.careful and (
        _step_aside(player, hero)
        or (hero.has_action and view.monsters and (_save_self(player, hero) or _use_magic(player, hero)))
    ):
        return
    assert view.fight
    if awake := [monster for monster in view.monsters_by_nearness(hero) if monster.mood != "asleep"]:
        player.quarry = awake[0].who.at
    if not hero.targets and view.fight.round > PATIENT_ROUNDS and _is_cut_off(view, hero) and _go_round(player, hero):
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


def _step_aside(player: Player, hero: HeroView) -> bool:
    view = player.view
    marked = {at for monster in view.monsters for at in monster.marked}
    if hero.who.at not in marked or not hero.steps:
        return False
    routes = Routes(view, hero)
    safe = [at for at in routes.distances.between(1, hero.steps) if at not in marked and at not in routes.allies]
    nearest = min(
        safe,
        key=lambda at: (min(at.distance(monster.who.at) for monster in view.monsters), routes.distances[at]),
        default=None,
    )
    return bool(nearest and player.do(Walk(hero.who.id, tuple(routes.to(nearest)))))


def _save_self(player: Player, hero: HeroView) -> bool:
    if 2 * hero.who.health > hero.who.max_health or chance_of_dying(player.view, hero) < PERIL:
        return False
    remedy = advice.best_remedy(player.session, [hero.who.id])
    return bool(remedy and player.do(remedy[0]))


def _use_magic(player: Player, hero: HeroView) -> bool:
    view = player.view
    awake = [monster for monster in view.monsters if monster.mood != "asleep"]
    master = any(monster.kind.master for monster in awake)
    if not master and sum(monster.who.health for monster in awake) < 1.5 * hero.who.max_health:
        return False
    for way in targeting.usables(player.session, hero):
        power = way.item.kind.power
        if way.refusal or not power or (way.chance is not None and way.chance < Fraction(1, 4)):
            continue
        if not power.harmful:
            if master and power.key in TONICS and player.do(Use(hero.who.id, way.item.id)):
                return True
        elif power.key not in TRICKY:
            spots = targeting.likely_spots(player.session, way) if way.aim.needs_target else [hero.who.at]
            shot = targeting.preview(player.session, way, spots[0]) if spots else None
            bar = WORTH_A_CHARGE if way.item.uses_left or way.thrown or master else WORTH_A_SCROLL
            if shot and shot.command and not shot.self_harm and _gain(view, shot) >= bar:
                return player.do(shot.command)
    return False


TONICS = "might", "stoneskin", "quickness", "haste"
TRICKY = "swap", "gust"


def _gain(view: View, shot: Preview) -> float:
    fresh = [
        (monster, odds) for who, odds in shot.caught if (monster := view.monster(who.id)) and not monster.conditions
    ]
    return sum(
        (1 + monster.kind.master) * (float(odds.wound + odds.kill) / 2 if odds else 0.7) for monster, odds in fresh
    )
