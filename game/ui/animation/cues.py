"""Says how events sound, and how spells and traps look."""

from collections.abc import Mapping

from game.model import events as e
from game.model.wind_ups import WindUpKind
from game.session.view.snapshots import View

_LOOKS = {
    "fire": "explosion fire firebolt bursting fire_breath burning_spit",
    "frost": "wall_of_ice frost cascade wave brine cold_spark grave_touch",
    "lightning": "lightning",
    "poison": "poison gas spores spore_burst",
    "holy": (
        "mending healing renewal dressing blessing daylight haste open_door might quickness stoneskin frenzy bone_ward"
    ),
    "gust": "gust steam dousing web alarm lightness water_step horn",
    "spikes": "spikes dart needle jaws snare",
    "rubble": "rockfall pit hammerfall raise_gates boulder oil_spill",
    "slash": "piercing",
}
"""Lists, for each look, the keys of the effects, traps and wind-ups that have it."""
_LOOK_OF = {kind: look for look, kinds in _LOOKS.items() for kind in kinds.split()}
_SOUND_OF_LOOK = {"holy": "blessing", "spikes": None, "rubble": "fall", "slash": "miss"}
_SOUND_OF_EVENT: dict[type, str] = {
    e.FightBegan: "fight",
    e.Manoeuvred: "miss",
    e.WindUpBegan: "torch_light",
    e.WindUpBroken: "trap",
    e.TrapSprung: "trap",
    e.Opened: "chest",
    e.CoinsFound: "coins",
    e.PickedUp: "pickup",
    e.LevelGained: "level",
    e.Revived: "blessing",
    e.FloorEntered: "stairs",
    e.TownReached: "stairs",
}


def look_of(spell: e.Unleashed, wind_ups: Mapping[str, WindUpKind]) -> str:
    """Names the animation that plays over the tiles of a spell, a trap or a wind-up."""
    is_a_blow = spell.kind in wind_ups and wind_ups[spell.kind].numbers
    return _LOOK_OF.get(spell.kind, "slash" if is_a_blow else "arcane")


def sound_of(event: e.Event, wind_ups: Mapping[str, WindUpKind]) -> str | None:
    """Names the sound of an event, if it has one."""
    match event:
        case e.Attacked(damage=damage):
            return "blow" if damage else "miss"
        case e.Harmed(amount=amount) if amount:
            return "blow"
        case e.Died(who) if who.hero:
            return "dirge"
        case e.Died(was_master=was_master):
            return "level" if was_master else "fall"
        case e.Unleashed():
            return _SOUND_OF_LOOK.get(look_of(event, wind_ups), "spell")
        case e.Searched(found=found) | e.Revealed(found=found) if found:
            return "found"
        case e.TorchChanged(how):
            return "torch_light" if how == "lit" else "torch_out"
        case e.Handled(verb=verb):
            return "drink" if verb == "drinks" else "pickup"
        case e.MealTaken(fed) if fed:
            return "eat"
        case e.ObjectiveSettled(won):
            return "found" if won else "trap"
        case e.FightEnded(won=True) | e.DelveEnded(retired=True):
            return "won"
    return _SOUND_OF_EVENT.get(type(event))


def door_sound(before: View, after: View) -> str | None:
    """Names the sound of a door that has moved. Doors have no event: the party sees only that one has changed."""
    was_open = {thing.id: thing.open for thing in before.things if thing.role == "door"}
    for thing in after.things:
        has_moved = thing.id in was_open and was_open[thing.id] != thing.open
        if has_moved and after.chart.visible[thing.at]:
            return "door_open" if thing.open else "door_shut"
    return None
