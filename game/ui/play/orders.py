"""Describes the buttons along the bottom, each with its action and what it would do right now."""

from collections.abc import Callable
from functools import partial

from game.model.commands import Search, Wait
from game.model.traits import Trait
from game.model.words import percent
from game.session.queries import advice, offers
from game.session.view.snapshots import HeroView
from game.ui.control import deeds
from game.ui.control.controller import PlayerController
from game.ui.hud.strips import Order
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.bindings import key_for, with_keys
from game.ui.kit.tooltips import TipLine, aside, heading


def _tip(title: str, text: str) -> list[TipLine]:
    return [heading(title), TipLine(text)]


# At any time


def heal(controller: PlayerController) -> Order:
    """Returns the order that gives the best remedy to the worst hurt or, in a fight, to the acting hero."""
    view = controller.view
    patients = [controller.hero] if view.fight else sorted(view.heroes, key=_share_of_health)
    found = advice.best_remedy(controller.session, [hero.who.id for hero in patients])
    if not found:
        reason = _why_no_healing(controller, patients)
        return Order(Action.HEAL, "Heal", partial(controller.tell, reason), _tip("Heal", reason), available=False)
    command, kind = found
    patient = next(hero.who.name for hero in patients if hero.who.id == command.hero)
    tip = _tip(f"Heal {patient}: {kind.name}", advice.describe(view.rules, kind))
    return Order(Action.HEAL, "Heal", partial(controller.order, command), tip)


def _share_of_health(hero: HeroView) -> float:
    return hero.who.health / hero.who.max_health


def _why_no_healing(controller: PlayerController, patients: list[HeroView]) -> str:
    is_anyone_hurt = any(hero.fighter.wounds for hero in patients)
    if not controller.view.fight:
        return "No remedy will help now." if is_anyone_hurt else "Nobody is hurt."
    if is_anyone_hurt:
        return "That takes an action, and a potion in this or an adjacent pack."
    return f"{controller.hero.who.name} is not hurt."


def skills(controller: PlayerController, press: Callable[[], object]) -> Order:
    """Returns the order that lists skills. Its label changes when something should not be missed."""
    tip = _tip("Skills", "First Aid, alchemy, building, traps, maps, parley: each with its chance.")
    if controller.view.meeting:
        return Order(Action.SKILLS, "Answer", press, tip, urgent=True)
    if offers.foiling(controller.session, controller.hero.who.id):
        return Order(Action.SKILLS, "Foil", press, tip, urgent=True)
    if offers.pressing(controller.session, controller.hero.who.id):
        label = "Get free" if Trait.HELD in controller.view.means else "Stabilise"
        return Order(Action.SKILLS, label, press, tip, urgent=True)
    if not controller.view.fight and offers.first_aid(controller.session):
        return Order(Action.SKILLS, "First Aid", press, tip, urgent=True)
    return Order(Action.SKILLS, "Skills", press, tip)


def use(press: Callable[[], object]) -> Order:
    """Returns the order that lists the items that can be used."""
    return Order(Action.USE, "Use", press, _tip("Use an item", "Drink, read, activate or throw something."))


# Outside a fight


def exploring(controller: PlayerController, toggle_cursor: Callable[[], object]) -> list[Order]:
    """Returns the orders that are given outside a fight."""
    explore = _tip("Auto-explore", "Gathers loot, then heads for the nearest unknown place. Stops for anything new.")
    look = _tip("Look", "Moves a cursor by the keys. Enter acts on its tile.")
    orders = [
        Order(Action.EXPLORE, "Explore", partial(deeds.explore, controller), explore),
        _search(controller),
        Order(Action.WAIT, "Wait", partial(controller.order, Wait()), _tip("Wait (10 minutes)", "Lets a turn pass.")),
        _stairs(controller),
        _town(controller),
        Order(Action.CURSOR, "Look", toggle_cursor, look),
    ]
    if controller.target:  # It is a sleeper or a guard, since any other foe in sight makes a fight.
        orders = [order for order in orders if order.available]  # The bar needs the room.
        orders.append(_attack(controller))
    return orders


def _search(controller: PlayerController) -> Order:
    searcher, chance = advice.searcher(controller.session)
    tip = _tip("Search (10 minutes)", "Finds this room’s hidden loot, traps and secret doors. Needs light.")
    tip.append(aside(f"Something well hidden needs a check: {searcher} has {percent(chance)}."))
    if controller.view.room in controller.view.searched_rooms:
        tip.append(TipLine("You have searched this room already.", palette.GOLD))
    return Order(Action.SEARCH, "Search", partial(controller.order, Search()), tip)


def _stairs(controller: PlayerController) -> Order:
    tip = _tip("Stairs", "Walks to them; once there, takes them.")
    are_found = any(thing.role == "stairs" for thing in controller.view.things)
    return Order(Action.STAIRS, "Stairs", partial(deeds.go_to_stairs, controller), tip, available=are_found)


def _town(controller: PlayerController) -> Order:
    tip = _tip("Back to town", "Walks to the stairs by which you came; once there, takes them.")
    tip.append(aside("You can return to this floor, but each night lets monsters back into it."))
    return Order(Action.TOWN, "Town", partial(deeds.go_home, controller), tip)


# In a fight


def fighting(controller: PlayerController, toggle_cursor: Callable[[], object]) -> list[Order]:
    """Returns the orders that are given only in a fight."""
    hero = controller.hero
    # Move comes first: a click too many on Auto-explore, which was there, then costs nothing.
    orders = [_move(hero, toggle_cursor), _attack(controller)]
    if controller.view.rules.combat.has_stance:
        orders.append(_defend(controller))
    if not hero.one_thing_only:
        orders.append(_hit_and_run(controller))
    end_go = partial(deeds.end_go, controller)
    orders.append(Order(Action.END_GO, "Done", end_go, _tip("Done", "Ends this hero’s go.")))
    auto = _tip("Auto-fight", "Spends nothing. Stops at a big attack, or at a chance to fall above one in ten.")
    orders.append(Order(Action.AUTO_FIGHT, "Auto", controller.auto_fight, auto))
    return orders


def _move(hero: HeroView, toggle_cursor: Callable[[], object]) -> Order:
    cost = "Moving is the whole action." if hero.one_thing_only else "A hero may move and act in one round."
    tip = _tip("Move", f"Click a tile, step by the keys, or pick one here. {cost}")
    return Order(Action.CURSOR, "Move", toggle_cursor, tip, available=hero.steps > 0)


def _attack(controller: PlayerController) -> Order:
    target = controller.target
    if target:
        tip = controller.planner.against(target).tip(key_for(Action.ATTACK))
    else:
        tip = _tip("Attack", "No enemy is in sight.")
    tip.append(aside(with_keys("{NEXT_FOE} picks another target.")))
    return Order(Action.ATTACK, "Attack", partial(deeds.attack, controller), tip, available=bool(target))


def _defend(controller: PlayerController) -> Order:
    tip = _tip("Defensive Stance", "+1 AV until this hero’s next go, and an attack with one die fewer.")
    return Order(Action.DEFEND, "Defend", partial(deeds.defend, controller), tip, available=controller.hero.has_action)


def _hit_and_run(controller: PlayerController) -> Order:
    tip = _tip("Hit and run", "Attacks, and keeps the steps that are left for afterwards.")
    press = partial(deeds.attack, controller, keep_moving=True)
    can_attack = controller.hero.has_action and bool(controller.target)
    return Order(Action.HIT_AND_RUN, "Hit & run", press, tip, available=can_attack)
