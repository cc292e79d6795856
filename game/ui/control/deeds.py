"""Turns an order that names no tile or target, such as a step or "attack", into the command that is meant."""

from functools import partial

from game.model.commands import Attack, Command, GoHome, Operate, TakeStairs, Walk
from game.model.geometry import Point
from game.session.automation import auto_explore
from game.session.queries.routes import past_allies
from game.session.view.snapshots import MonsterView
from game.ui.control.click_plans import needs_work, shut_chest_among
from game.ui.control.controller import PlayerController
from game.ui.kit.bindings import with_keys


def step(controller: PlayerController, direction: Point, *, held: bool) -> None:
    """Walks one way, or deals with what is in the way. A held key only ever walks."""
    view = controller.view
    hero = controller.hero
    at = hero.who.at.plus(direction)
    if monster := view.monster_at(at):
        if not held:
            _bump(controller, monster)
    elif needs_work(view, at):
        controller.stuck_at = None if held else at
    elif chest := shut_chest_among(view.things_at(at)):
        if not held:
            controller.order(Operate(hero.who.id, chest.id))
    else:
        _walk(controller, direction)


def _bump(controller: PlayerController, monster: MonsterView) -> None:
    """Attacks from where the hero stands. If that cannot be done, the refusal says why."""
    hero = controller.hero
    if monster.who.id in hero.targets:
        controller.act_on(controller.planner.against(monster))
    else:
        controller.order(Attack(hero.who.id, monster.who.id))


def _walk(controller: PlayerController, direction: Point) -> None:
    hero = controller.hero
    path = past_allies(controller.view, hero, direction)
    if controller.view.fight and 0 < hero.steps < len(path):
        controller.tell(f"{hero.who.name} has too few steps left to get past to a free tile.")
    else:
        controller.order(Walk(hero.who.id, path))


def attack(controller: PlayerController, *, keep_moving: bool = False) -> None:
    """Attacks the chosen foe, after closing in if need be."""
    if target := controller.target:
        controller.act_on(controller.planner.against(target, keep_moving=keep_moving))
    else:
        controller.tell("No enemy is in sight.")


def defend(controller: PlayerController) -> None:
    """Takes the defensive stance, and strikes the chosen foe if it is in reach."""
    hero = controller.hero
    target = controller.target
    struck = target.who.id if target and target.who.id in hero.in_reach else None
    controller.act_on(controller.planner.defending(struck))


def end_go(controller: PlayerController) -> None:
    """Ends the acting hero's go."""
    controller.act_on(controller.planner.ending_the_go())


def explore(controller: PlayerController) -> None:
    """Lets the party explore by itself."""
    controller.start(auto_explore.explore(controller.session), long=True)


def go_to_stairs(controller: PlayerController) -> None:
    """Walks to the stairs down or, once there, takes them."""
    on_arrival = "You stand on the stairs. Press {STAIRS} again to take them."
    _head_for(controller, "stairs", TakeStairs(), on_arrival)


def go_home(controller: PlayerController) -> None:
    """Walks to the entrance or, once there, goes to town."""
    on_arrival = "Press {TOWN} again to go to town. Monsters will creep back into cleared rooms overnight."
    _head_for(controller, "entrance", GoHome(), on_arrival)


def _head_for(controller: PlayerController, role: str, command: Command, on_arrival: str) -> None:
    view = controller.view
    places = [thing.at for thing in view.things if thing.role == role]
    nearest = min(places, key=lambda at: controller.planner.routes.distances[at], default=None)
    # In a fight the command is refused, with the reason.
    if view.fight or nearest == controller.hero.who.at:
        controller.order(command)
    elif not nearest:
        controller.tell("You have not found the stairs yet.")
    elif plan := controller.planner.plan_at(nearest):
        controller.act_on(plan, then=partial(controller.tell, with_keys(on_arrival)))


def swing_door(controller: PlayerController, at: Point | None = None) -> None:
    """Opens or shuts a door beside the hero: the one on that tile, or else any."""
    who = controller.hero.who
    doors = [thing for thing in controller.view.things if thing.role == "door"]
    beside = [door for door in doors if door.at.distance(who.at) == 1]
    door = next((door for door in beside if at is None or door.at == at), None)
    if door and door.needs_work:
        controller.stuck_at = door.at
    elif door:
        controller.order(Operate(who.id, door.id))
    elif any(other.at == who.at for other in doors):
        controller.tell("Step out of the doorway first.")
    else:
        controller.tell(f"{who.name} is not beside a door.")
