"""How events sound, and how spells and traps look."""

from game.model import events as e
from game.session.view.snapshots import View

_LOOKS = {
    "fire": "explosion fire firebolt bursting",
    "frost": "wall_of_ice frost cascade",
    "lightning": "lightning",
    "poison": "poison gas spores",
    "holy": "mending healing renewal dressing blessing daylight haste open_door might quickness stoneskin",
    "gust": "gust steam dousing web alarm lightness water_step",
    "spikes": "spikes dart needle jaws snare",
    "rubble": "rockfall pit hammerfall raise_gates",
    "slash": "piercing",
}
_LOOK_OF = {kind: look for look, kinds in _LOOKS.items() for kind in kinds.split()}


def look_of(spell: e.Unleashed) -> str:
    return _LOOK_OF.get(spell.kind, "arcane")


def sound_of(event: e.Event) -> str | None:
    match event:
        case e.Attacked(damage=damage):
            return "blow" if damage else "miss"
        case e.Harmed(amount=amount) if amount:
            return "blow"
        case e.Died(who):
            return "dirge" if who.hero else "level" if event.was_master else "fall"
        case e.Unleashed():
            return {"holy": "blessing", "spikes": None, "rubble": "fall"}.get(look_of(event), "spell")
        case e.Searched(found=found) | e.Revealed(found=found) if found:
            return "found"
        case e.TorchChanged(how):
            return "torch_light" if how == "lit" else "torch_out"
        case e.Handled(verb=verb):
            return "drink" if verb == "drinks" else "pickup"
        case e.MealTaken(fed) if fed:
            return "eat"
        case e.FightEnded(won=True) | e.DelveEnded(retired=True):
            return "won"
    return _BY_KIND.get(type(event))


_BY_KIND: dict[type, str] = {
    e.FightBegan: "fight",
    e.TrapSprung: "trap",
    e.Opened: "chest",
    e.CoinsFound: "coins",
    e.PickedUp: "pickup",
    e.LevelGained: "level",
    e.Revived: "blessing",
    e.FloorEntered: "stairs",
    e.TownReached: "stairs",
}


def door_sound(before: View, after: View) -> str | None:
    """Doors have no event: the party sees only that one has moved."""
    was_open = {thing.id: thing.open for thing in before.things if thing.role == "door"}
    moved = (
        thing
        for thing in after.things
        if was_open.get(thing.id, thing.open) != thing.open and after.chart.visible[thing.at]
    )
    return next(("door_open" if door.open else "door_shut" for door in moved), None)
