"""The buttons along the bottom, each with its key and what it would do right now."""

from collections.abc import Callable
from functools import partial

from game.model.commands import EndTurn, Search, Wait
from game.model.traits import Trait
from game.model.words import percent
from game.session.automation import auto_explore
from game.session.queries import advice, offers
from game.ui.control.controller import PlayerController
from game.ui.hud.strips import Order
from game.ui.kit import palette
from game.ui.kit.bindings import key_for, with_keys
from game.ui.kit.widgets import TipLine, aside, heading


def _tip(title: str, text: str, *more: TipLine) -> list[TipLine]:
    return [heading(title), TipLine(text), *more]


def heal(controller: PlayerController) -> Order:
    view = controller.view
    patients = [controller.hero] if view.fight else sorted(view.heroes, key=lambda h: h.who.health / h.who.max_health)
    if not (found := advice.best_remedy(controller.session, [hero.who.id for hero in patients])):
        hurt = any(hero.fighter.wounds for hero in patients)
        nobody = f"{controller.hero.who.name} is not hurt." if view.fight else "Nobody is hurt."
        none = (
            "That takes an action, and a potion in this or an adjacent pack."
            if view.fight
            else "No remedy will help now."
        )
        reason = none if hurt else nobody
        return Order("Q", "Heal", partial(controller.tell, reason), _tip("Heal", reason), available=False)
    use, kind = found
    patient = next(hero.who.name for hero in patients if hero.who.id == use.hero)
    tip = _tip(f"Heal {patient}: {kind.name}", advice.describe(view.rules, kind))
    return Order("Q", "Heal", partial(controller.order, use), tip)


def skills(controller: PlayerController, press: Callable[[], object]) -> Order:
    """Its label changes when something should not be missed."""
    tip = _tip("Skills", "First Aid, alchemy, building, traps, maps, parley: each with its chance.")
    if offers.pressing(controller.session, controller.hero.who.id):
        return Order("V", "Get free" if Trait.HELD in controller.view.means else "Stabilise", press, tip, urgent=True)
    aid = not controller.view.fight and bool(offers.first_aid(controller.session))
    return Order("V", "First Aid" if aid else "Skills", press, tip, urgent=aid)


def use(press: Callable[[], object]) -> Order:
    return Order("Z", "Use", press, _tip("Use an item", "Drink, read, activate or throw something."))


def exploring(controller: PlayerController, look: Callable[[], object]) -> list[Order]:
    view, (searcher, chance) = controller.view, advice.searcher(controller.session)
    explore = _tip("Auto-explore", "Gathers loot, then heads for the nearest unknown place. Stops for anything new.")
    search = _tip(
        "Search (10 minutes)",
        "Finds this room’s hidden loot, traps and secret doors. Needs light.",
        aside(f"Something well hidden needs a check: {searcher} has {percent(chance)}."),
        *[TipLine("You have searched this room already.", palette.GOLD)] * (view.room in view.searched_rooms),
    )
    found_stairs = any(thing.role == "stairs" for thing in view.things)
    return [
        Order("X", "Explore", lambda: controller.start(auto_explore.explore(controller.session), long=True), explore),
        Order("S", "Search", partial(controller.order, Search()), search),
        Order("W", "Wait", partial(controller.order, Wait()), _tip("Wait (10 minutes)", "Lets a turn pass.")),
        Order(
            ">",
            "Stairs",
            controller.go_to_stairs,
            _tip("Stairs", "Walks to them; once there, takes them."),
            found_stairs,
        ),
        Order(
            "<",
            "Town",
            controller.go_home,
            _tip(
                "Back to town",
                "Walks to the stairs by which you came; once there, takes them.",
                aside("You can return to this floor, but each night lets monsters back into it."),
            ),
        ),
        Order("R", "Look", look, _tip("Look", "Moves a cursor by the keys. Enter acts on its tile.")),
    ]


def fighting(controller: PlayerController, look: Callable[[], object]) -> list[Order]:
    hero, target = controller.hero, controller.target
    attack = controller.reader.against(target).tip(key_for("A")) if target else _tip("Attack", "No enemy is in sight.")
    either = "Moving is the whole action." if hero.one_thing_only else "A hero may move and act in one round."
    auto = _tip("Auto-fight", "Spends nothing. Stops when a hero’s chance of dying next round passes one in ten.")
    # Move comes first: a click too many on Auto-explore, which was there, then costs nothing.
    orders = [
        Order(
            "R",
            "Move",
            look,
            _tip("Move", f"Click a tile, step by the keys, or pick one here. {either}"),
            hero.steps > 0,
        ),
        Order("A", "Attack", controller.attack, [*attack, aside(with_keys("{F} picks another target."))], bool(target)),
    ]
    if controller.view.rules.combat.has_stance:
        tip = _tip("Defensive Stance", "+1 AV until this hero’s next go, and an attack with one die fewer.")
        orders.append(Order("D", "Defend", controller.defend, tip, hero.has_action))
    if not hero.one_thing_only:
        tip = _tip("Hit and run", "Attacks, and keeps the steps that are left for afterwards.")
        orders.append(
            Order("E", "Hit & run", partial(controller.attack, keep_moving=True), tip, hero.has_action and bool(target))
        )
    return [
        *orders,
        Order("Space", "Done", partial(controller.order, EndTurn(hero.who.id)), _tip("Done", "Ends this hero’s go.")),
        Order("Tab", "Auto", controller.auto_fight, auto),
    ]
