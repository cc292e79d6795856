"""Lists the settings of each thing, of a room and of the floor, as the inspector shows them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from game.dungeon.spots import key_items
from game.model.blueprint import LONGEST_TEXT, LONGEST_TITLE, MOST_IN_A_PILE, TIERS, Heading
from game.model.level import MOST_GOLD, DoorSpot, LootSpot, MonsterSpot, Prize, StairsSpot, TrapSpot
from game.ui.lab.listings import item_options, monster_options
from tools.editor.forms import Changes, Field, FormRow, InspectorForm
from tools.editor.overlays import FieldBox

MOST_WANDERERS = 8
MOST_GOLD_DIGITS = 7

_DOOR_HIDING = {
    "no": {"secret": False, "well_hidden": False},
    "secret": {"secret": True, "well_hidden": False},
    "well hidden": {"secret": True, "well_hidden": True},
}
_FASTENINGS = {"nothing": None, "a lock": "locked", "sticking": "stuck", "a portcullis": "portcullis"}
_SMALLEST_PARTIES = {"any party": 1, "2 or more": 2, "3 or more": 3, "4 heroes": 4}
_TRAP_HIDING = {"hidden": False, "well hidden": True}
_STAIRS = {"entrance": "start", "exit": "down", "up to town": "up"}
_ROLLED = {"nothing": None, "anything": "any"} | {prize: prize for prize in get_args(Prize)}


def spot_fields(form: InspectorForm) -> Iterator[FormRow]:
    """Yields the settings of the thing that is the form's value."""
    spot = form.value
    match spot:
        case DoorSpot():
            yield from _door_fields(form, spot)
        case MonsterSpot():
            yield from _monster_fields(form, spot)
        case TrapSpot():
            yield from _trap_fields(form, spot)
        case StairsSpot():
            yield form.one_of("Stairs", "leads", _STAIRS)
        case LootSpot():
            yield from _loot_fields(form, spot)
    yield form.note()


def _door_fields(form: InspectorForm, door: DoorSpot) -> Iterator[Field]:
    yield form.states("Hidden", _DOOR_HIDING, "A search finds a secret door. A well-hidden one needs a check too.")
    yield form.one_of("Shut by", "fastening", _FASTENINGS, "A winch, among the chests, raises every portcullis.")
    if door.fastening == "locked":
        yield _key_field(form)


def _key_field(form: InspectorForm) -> Field:
    keys = {"none": ""}
    for key in key_items(form.catalogue):
        keys[form.catalogue.items[key].name] = key
    tip = "Put the key somewhere: it is among the items. Without one, the lock must be picked or forced."
    return form.one_of("Key", "key", keys, tip)


def _monster_fields(form: InspectorForm, monster: MonsterSpot) -> Iterator[Field]:
    name = form.catalogue.monsters[monster.kind].name
    yield form.chooser("Monster", name, partial(monster_options, form.edition), lambda kind: {"kind": kind})
    yield form.flag("Asleep", "asleep")
    yield form.flag("Guards", "guards", "It holds its room with the other guards there, until the party comes in.")
    yield form.one_of("Meets", "smallest_party", _SMALLEST_PARTIES, "It is left out for a smaller party.")


def _trap_fields(form: InspectorForm, trap: TrapSpot) -> Iterator[Field]:
    kinds = {kind.name: key for key, kind in form.catalogue.traps.items()}
    kind = form.catalogue.traps[trap.kind]
    yield form.one_of("Trap", "kind", kinds, f"{kind.text} On a chest's tile, it guards the chest.")
    if not kind.plain:
        yield form.one_of(
            "Hidden", "well_hidden", _TRAP_HIDING, "A search finds it. A well-hidden one needs a check too."
        )


def _loot_fields(form: InspectorForm, loot: LootSpot) -> Iterator[FormRow]:
    items = form.catalogue.items
    containers: dict[str, Changes] = {"the open": {"chest": ""}}
    for key, chest in form.catalogue.chests.items():
        containers[chest.name] = {"chest": key, "hidden": False}
    yield form.states("Kept in", containers)
    if loot.chest:
        yield form.flag("Locked", "locked")
        if loot.locked:
            yield _key_field(form)
    else:
        yield form.flag("Hidden", "hidden", "Only a search finds it.")
    yield Field("Gold", f"{loot.gold} gp", partial(_ask_gold, form, loot))
    yield form.one_of(
        "Rolled", "rolled", _ROLLED, "One item, rolled by the floor's tier each time that the level is played."
    )
    if len(loot.items) < MOST_IN_A_PILE:
        options = partial(item_options, form.edition)
        yield form.chooser("Items", "Add an item", options, lambda key: {"items": (*loot.items, key)})
    yield form.tokens("item", "items", lambda key: (items[key].emblem, items[key].heading))


def _ask_gold(form: InspectorForm, loot: LootSpot) -> None:
    def objection(typed: str) -> str | None:
        if typed.isdecimal() and int(typed) <= MOST_GOLD:
            return None
        return f"A whole number, up to {MOST_GOLD:,}."

    def keep(typed: str) -> None:
        form.change("gold", {"gold": int(typed)})

    note = "The d18 rules make it ten times as much."
    form.app.push(FieldBox(form.app, "Gold", MOST_GOLD_DIGITS, objection, keep, str(loot.gold), note=note))


def room_fields(form: InspectorForm) -> Iterator[Field]:
    """Yields the settings of the room that is the form's value."""
    yield form.words("Name", "name", LONGEST_TITLE, "In lower case it gets an article: “You enter a crypt.”")
    yield form.words("Read out", "text", LONGEST_TEXT, "Shown to the players as they first enter.", prose=True)
    yield form.note()


def floor_fields(
    form: InspectorForm, choose_next: Callable[[], object], open_below: Callable[[], object]
) -> Iterator[FormRow]:
    """Yields the settings of the floor whose heading is the form's value."""
    heading: Heading = form.value
    yield form.words("Title", "title", LONGEST_TITLE, "As the title screen lists it.")
    yield form.words("Read out", "text", LONGEST_TEXT, "Shown to the players as they arrive.", prose=True)
    yield form.note()
    themes = {key: key for key in form.catalogue.themes}
    yield form.one_of("Theme", "theme", themes, "The look of the walls and floors.")
    tip = "Sets stocking, rolled loot, the usual wanderers, and the party's kit and level. Players never see it."
    yield form.one_of("Tier", "tier", {str(tier): tier for tier in TIERS}, tip)
    tip = "Where the exit leads. With none, the exit wins the adventure."
    yield Field("Next floor", heading.next or "none", choose_next, tip=tip)
    if heading.next:
        yield Field("", "Edit the next floor", open_below)
    yield from _wanderer_fields(form, heading.wanderers or ())


def _wanderer_fields(form: InspectorForm, chosen: tuple[str, ...]) -> Iterator[FormRow]:
    def with_another(kind: str) -> Changes:
        return {"wanderers": tuple(dict.fromkeys((*chosen, kind)))}

    monsters = form.catalogue.monsters
    values: dict[str, object] = {"by tier": None, "none": ()}
    if chosen:
        values["as chosen"] = chosen
    yield form.one_of("Wanderers", "wanderers", values, "Who comes on a roll of 1.")
    if len(chosen) < MOST_WANDERERS:
        yield form.chooser("", "Add a wanderer", partial(monster_options, form.edition), with_another)
    yield form.tokens("wanderers", "wanderers", lambda key: (monsters[key].sprite, monsters[key].name))
