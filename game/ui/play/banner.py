"""Words the line above the map that says how a fight stands."""

from game.model.geometry import FEET_PER_TILE
from game.session.queries import forecast
from game.session.view.snapshots import HeroView
from game.ui.control.controller import PlayerController
from game.ui.kit.actions import Action
from game.ui.kit.bindings import key_for


def situation(controller: PlayerController) -> str:
    """Says how the fight that is on show stands. Outside one it warns of monsters near, or says nothing."""
    view = controller.animator.stage.view
    if not view.fight or not view.heroes:
        return "Something that you wear trembles: monsters are near" if view.trembling else ""
    this_round = f"Round {view.fight.round}"
    if not controller.idle:
        return f"{this_round} · {view.fight.summary}"
    hero = controller.hero_in(view)
    name = hero.who.name
    if hero.who.at in view.marked and controller.animator.stage.foresight.is_caught_on_marked_ground(hero.who.id):
        return f"{this_round} · {name} stands on marked ground: move off it!"
    if all(monster.is_at_rest for monster in view.monsters):
        passing = f"{key_for(Action.END_GO)} ends {name}’s go"
        return f"{this_round} · No waking foe in sight. Two quiet rounds end the fight · {passing}"
    if hero.steps and not hero.has_moved and (pursuers := _pursuers(controller, hero)):
        return f"{this_round} · {_warning_of_retreat(name, pursuers)}"
    return f"{this_round} · {view.fight.summary} · {name} may {_options(hero)}"


def _pursuers(controller: PlayerController, hero: HeroView) -> list[str]:
    """Names the foes that the hero moved away from in the last go, and that would gain a blow by another such move."""
    foes = forecast.pursuers(controller.session, hero.who.id)
    return [monster.who.name for monster in controller.view.monsters if monster.who.id in foes]


def _warning_of_retreat(name: str, pursuers: list[str]) -> str:
    foes = pursuers[0] if len(pursuers) == 1 else f"{len(pursuers)} foes"
    they = "it" if len(pursuers) == 1 else "they"
    return f"{name} moved away from {foes} last round. Do so again, and {they} can chase and strike in one go"


def _options(hero: HeroView) -> str:
    options = []
    if hero.steps > 0:
        options.append(f"move {hero.steps * FEET_PER_TILE} ft")
    if hero.has_action:
        options.append("act")
    if not options:
        return "strike"
    joiner = " or " if hero.one_thing_only else " and "
    return joiner.join(options)
