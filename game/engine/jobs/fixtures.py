"""Shrines, inscriptions, ore, ledges and trapped chests: what needs more than a lid lifted."""

from collections.abc import Iterator
from functools import partial

from game.engine.combat import checks
from game.engine.core.creatures import name_of, party_traits
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.exploration.chests import blessing, chest_kind, known_trap, open_chest
from game.engine.items import identification
from game.engine.jobs.plan import Plan, missing, tell
from game.engine.map.vision import is_in_the_dark
from game.model.components import Chest, Lock
from game.model.traits import Trait
from game.model.words import capital, first_said


def fixtures(world: World, hero: int, chest: int) -> Iterator[Plan]:
    kind, trap, gift = chest_kind(world, chest), known_trap(world, chest), blessing(world, hero, chest)
    if world.get(chest, Chest).open or world.has(chest, Lock) or (kind.is_plain and not trap):
        return
    unread = kind.language and not identification.reads(world, hero, kind.language)
    lacks = (
        kind.tool and missing(world, hero, {kind.tool: 1}),
        unread and f"{name_of(world, hero) if world.fight else 'The party'} cannot read {kind.language}.",
        kind.language and is_in_the_dark(world, hero) and "It is too dark to read.",
        gift and gift[0].refusal(gift[1]),
    )
    note = world.catalogue.effects[kind.effect].text if kind.effect else kind.text
    safe = Trait.DISABLES_CHESTS in party_traits(world)
    if trap:
        note = (
            "Your engineer disables its trap, with no roll."
            if safe
            else f"Springs the {traps.trap_kind(world, trap).name}."
        )
    yield Plan(
        "use",
        f"{capital(kind.verb)} the {kind.name}",
        kind.sprite,
        partial(open_chest, world, hero, chest),
        cost="10 minutes" if kind.heavy else "no time",
        check=kind.check and checks.prepare(world, hero, kind.check),
        fail=partial(tell, world, f"The {kind.name} yields nothing yet.", "quiet"),
        note=note,
        risky=bool(trap) and not safe,
        lacks=first_said(*lacks),
    )
