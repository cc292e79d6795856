"""Plans talking monsters out of a fight."""

from collections.abc import Iterator

from game.engine.ai.alerts import send_away
from game.engine.combat import checks
from game.engine.core.creatures import monster_kind, name_of, party
from game.engine.core.world import World
from game.engine.items import identification
from game.engine.jobs.plan import Cost, Plan, tell
from game.model.components import Health, Mind
from game.model.geometry import FEET_PER_TILE
from game.model.ruleset import Purpose

EARSHOT = 8


def parley(world: World, hero: int, monster: int) -> Iterator[Plan]:
    """Plans one try at a monster that talks. A success sends away all in the fight that share its language."""
    kind = monster_kind(world, monster)
    is_asleep = world.get(monster, Mind).mood == "asleep"
    if not (world.rules.checks.has_languages and kind.language and world.fight) or is_asleep:
        return
    band = _band_speaking(world, kind.language)

    def part_ways() -> None:
        tell(world, f"{name_of(world, hero)} talks them round, in {kind.language}.")
        for other in band:
            send_away(world, other)

    def rebuff() -> None:
        tell(world, f"{name_of(world, monster)} has heard enough.", "warning")
        for other in band:
            world.get(other, Mind).parleyed = True

    bloodshed = world.fight.bloodshed or any(world.get(other, Health).wounds for other in band)
    yield Plan(
        "parley",
        f"Parley with {name_of(world, monster)}",
        kind.sprite,
        part_ways,
        cost=Cost.ACTION,
        check=checks.prepare(world, hero, Purpose.PARLEY, hindered_by="bloodshed" if bloodshed else ""),
        fail=rebuff,
        note=f"One try. On a success, all here that speak {kind.language} go in peace.",
        lacks=_why_not(world, hero, monster, kind.language),
    )


def _band_speaking(world: World, language: str) -> list[int]:
    """Returns the monsters in the fight that speak this language, other than a master."""
    band = []
    for monster, mind in world.each(Mind):
        kind = monster_kind(world, monster)
        if mind.engaged and not kind.master and kind.language == language:
            band.append(monster)
    return band


def _why_not(world: World, hero: int, monster: int, language: str) -> str | None:
    if monster_kind(world, monster).master:
        return "It keeps this place, and will not bargain."
    if not identification.speaks(world, hero, language):
        speakers = [ally for ally in party(world) if identification.speaks(world, ally, language)]
        hint = f", but {name_of(world, speakers[0])} does" if speakers else ""
        return f"{name_of(world, hero)} does not speak {language}{hint}."
    if world.get(monster, Mind).parleyed:
        return "It will not listen again."
    at = world.where(monster)
    if at.distance(world.where(hero)) > EARSHOT or not world.floor.in_line[at]:
        return f"It must be within {EARSHOT * FEET_PER_TILE} feet to hear."
    return None
