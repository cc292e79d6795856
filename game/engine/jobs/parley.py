"""Questions: of the map, and of monsters that talk."""

from collections.abc import Iterator

from game.engine.ai.alerts import send_away
from game.engine.combat import checks
from game.engine.core.creatures import monster_kind, name_of, party, party_tiles
from game.engine.core.world import World
from game.engine.exploration import discovery
from game.engine.items import identification
from game.engine.jobs.plan import Plan, is_offered, tell, unskilled
from game.model.components import Health, Mind
from game.model.events import Message
from game.model.geometry import FEET_PER_TILE
from game.model.level import NO_ROOM
from game.model.ruleset import Purpose
from game.model.traits import Trait

EARSHOT = 8


def map_making(world: World, hero: int) -> Iterator[Plan]:
    room = int(world.floor.room_map[party_tiles(world)[0]])
    outdoors = "Stand in a room first." if room == NO_ROOM else None

    def check_map() -> None:
        wrong = discovery.hides_a_way(world, room)
        answer = "No: this room hides a way out." if wrong else "Yes: this room hides no way out."
        world.emit(Message(f"Is the map right? {answer}", "loot" if wrong else "plain", answer=True))

    def size_up() -> None:
        world.emit(
            Message(f"The {world.exploration.room_names[room]} is {discovery.room_size(world, room)}.", answer=True)
        )

    questions = (
        ("measure", "How big is this room?", Trait.KEEPS_SIZES, size_up, "Sizes are also kept on the map screen."),
        ("check map", "Is my map right?", Trait.CHECKS_MAP, check_map, "Says whether this room still hides a way out."),
    )
    for job, label, trait, answer, note in questions:
        if is_offered(world, trait):
            yield Plan(
                job,
                label,
                "tome",
                answer,
                group="Map Making",
                cost="no time",
                note=note,
                lacks=unskilled(world, hero, trait) or outdoors,
            )


def parley(world: World, hero: int, monster: int) -> Iterator[Plan]:
    kind, mind = monster_kind(world, monster), world.get(monster, Mind)
    if not (world.rules.checks.has_languages and kind.language and world.fight) or mind.mood == "asleep":
        return
    band = [
        other
        for other, state in world.each(Mind)
        if state.engaged and not (theirs := monster_kind(world, other)).master and theirs.language == kind.language
    ]

    def part_ways() -> None:
        tell(world, f"{name_of(world, hero)} talks them round, in {kind.language}.")
        for other in band:
            send_away(world, other)

    def rebuff() -> None:
        tell(world, f"{name_of(world, monster)} has heard enough.", "warning")
        for other in band:
            world.get(other, Mind).parleyed = True

    speaker = next(
        (name_of(world, ally) for ally in party(world) if identification.speaks(world, ally, kind.language)), None
    )
    reasons = (
        (kind.master, "It keeps this place, and will not bargain."),
        (
            not identification.speaks(world, hero, kind.language),
            f"{name_of(world, hero)} does not speak {kind.language}{f', but {speaker} does' if speaker else ''}.",
        ),
        (mind.parleyed, "It will not listen again."),
        (
            world.where(monster).distance(world.where(hero)) > EARSHOT or not world.floor.in_line[world.where(monster)],
            f"It must be within {EARSHOT * FEET_PER_TILE} feet to hear.",
        ),
    )
    bloodshed = world.fight.bloodshed or any(world.get(other, Health).wounds for other in band)
    yield Plan(
        "parley",
        f"Parley with {name_of(world, monster)}",
        kind.sprite,
        part_ways,
        cost="an action",
        check=checks.prepare(world, hero, Purpose.PARLEY, hindered_by="bloodshed" * bloodshed),
        fail=rebuff,
        note=f"One try. On a success, all here that speak {kind.language} go in peace.",
        lacks=next((reason for applies, reason in reasons if applies), None),
    )
