"""Plans the use of what needs more than a lid lifted: shrines, inscriptions, ore, ledges and trapped chests."""

from collections.abc import Iterator
from functools import partial

from game.engine.combat import checks
from game.engine.core.creatures import name_of, party_traits
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.exploration.chests import blessing, chest_kind, known_trap, open_chest
from game.engine.items import identification
from game.engine.jobs.plan import Cost, Plan, missing, tell
from game.engine.map.vision import is_in_the_dark
from game.model.components import Chest, Lock
from game.model.traits import Trait
from game.model.words import capital


def fixtures(world: World, hero: int, chest: int) -> Iterator[Plan]:
    kind = chest_kind(world, chest)
    trap = known_trap(world, chest)
    simply_opens = kind.is_plain and not trap
    if simply_opens or world.get(chest, Chest).open or world.has(chest, Lock):
        return
    has_engineer = Trait.DISABLES_CHESTS in party_traits(world)
    if trap and has_engineer:
        note = "Your engineer disables its trap, with no roll."
    elif trap:
        note = f"Springs the {traps.trap_kind(world, trap).name}."
    elif kind.effect:
        note = world.catalogue.effects[kind.effect].text
    else:
        note = kind.text
    yield Plan(
        "use",
        f"{capital(kind.verb)} the {kind.name}",
        kind.sprite,
        partial(open_chest, world, hero, chest),
        cost=Cost.TURN if kind.heavy else Cost.FREE,
        check=checks.prepare(world, hero, kind.check) if kind.check else None,
        fail=partial(tell, world, f"The {kind.name} yields nothing yet.", "quiet"),
        note=note,
        risky=bool(trap) and not has_engineer,
        lacks=_why_not(world, hero, chest),
    )


def _why_not(world: World, hero: int, chest: int) -> str | None:
    kind = chest_kind(world, chest)
    if kind.tool and (no_tool := missing(world, hero, {kind.tool: 1})):
        return no_tool
    if kind.language and not identification.reads(world, hero, kind.language):
        reader = name_of(world, hero) if world.fight else "The party"
        return f"{reader} cannot read {kind.language}."
    if kind.language and is_in_the_dark(world, hero):
        return "It is too dark to read."
    if gift := blessing(world, hero, chest):
        effect, cast = gift
        return effect.refusal(cast)
    return None
