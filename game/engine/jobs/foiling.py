"""Plans the deed that wins an aim at arm's length: snatching a horn, spilling a bowl, cutting a captive loose."""

from collections.abc import Iterator
from functools import partial

from game.engine.ai.behaviours.jailer import CAPTIVE
from game.engine.core.creatures import name_of
from game.engine.core.world import World
from game.engine.jobs.plan import Cost, Plan
from game.engine.objectives import progress
from game.engine.objectives.captive import set_free
from game.model.components import Objective, Prop
from game.model.events import ObjectiveSettled

FOIL = "foil"


def on_monster(world: World, hero: int, monster: int) -> Iterator[Plan]:
    for objective in _undecided(world, monster):
        if objective.state != "open" or not world.fight:
            continue
        kind = progress.KINDS[objective.kind]
        is_beside = world.where(hero).distance(world.where(monster)) <= 1
        yield Plan(
            FOIL,
            kind.deed,
            kind.icon,
            partial(progress.do_deed, world, objective),
            cost=Cost.ACTION,
            note=_note(objective),
            lacks=_too_soon(world, objective) if is_beside else f"{name_of(world, hero)} must stand beside it.",
        )


def on_captive(world: World, hero: int, prop: int) -> Iterator[Plan]:
    if world.get(prop, Prop).kind != CAPTIVE:
        return

    objectives = _undecided(world, prop)

    def cut_loose() -> None:
        if not objectives:  # A captive needs no jailer.
            world.emit(ObjectiveSettled(won=True, text=set_free(world, prop)))
            return
        progress.do_deed(world, objectives[0])

    kind = progress.KINDS["captive"]
    note = _note(objectives[0]) if objectives and world.fight else "They know this floor well."
    lacks = _too_soon(world, objectives[0]) if objectives else None
    yield Plan(FOIL, kind.deed, kind.icon, cut_loose, cost=Cost.ACTION, note=note, lacks=lacks)


def _too_soon(world: World, objective: Objective) -> str | None:
    """Allows one action a round, so that the party has to hold its place while the clock runs."""
    if world.fight and objective.deed_round == world.fight.round:
        return "The next action must wait for the next round."
    return None


def _note(objective: Objective) -> str:
    needed = progress.KINDS[objective.kind].deeds_needed
    if objective.deeds + 1 >= needed:
        return "Wins the aim of this fight."
    return f"It takes {needed} actions, one a round, to win the aim of this fight."


def _undecided(world: World, target: int) -> list[Objective]:
    objectives = [objective for _, objective in world.each(Objective) if objective.state in ("waiting", "open")]
    return [objective for objective in objectives if progress.KINDS[objective.kind].target(objective) == target]
