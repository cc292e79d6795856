"""The settings of each thing, of a room and of the floor, as the inspector lists them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from game.content.shipped import LIBRARY, level_catalogue
from game.dungeon.spots import key_items
from game.model.blueprint import LONGEST_NOTE, LONGEST_TEXT, LONGEST_TITLE, MOST_IN_A_PILE, TIERS
from game.model.catalogue import Catalogue
from game.model.level import MOST_GOLD, DoorSpot, LootSpot, MonsterSpot, Prize, StairsSpot, TrapSpot
from game.model.words import plain
from game.ui.kit.app import App
from game.ui.kit.chooser import Option
from game.ui.lab.listings import item_options, monster_options
from tools.editor.overlays import EditorChooser, FieldBox


class Field(NamedTuple):
    label: str
    value: str
    press: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    tip: str = ""


class Tokens(NamedTuple):
    """A list of things, each of which a press removes."""

    options: Sequence[tuple[str, str, Callable[[], object]]]


class Form:
    """Makes the fields of one value. `keep` is given the label of what changed, and the new value."""

    def __init__(self, app: App, value: Any, keep: Callable[[str, Any], object]) -> None:
        self.app, self.value, self._keep = app, value, keep

    def set(self, label: str, **changes: object) -> None:
        self._keep(label.lower() or next(iter(changes)), replace(self.value, **changes))

    def states(self, label: str, states: Mapping[str, Mapping[str, object]], tip: str = "") -> Field:
        """Each state sets one or more attributes."""
        names = list(states)
        now = next(
            (
                name
                for name in names
                if all(getattr(self.value, field) == wanted for field, wanted in states[name].items())
            ),
            names[0],
        )
        return Field(
            label, now, turn=lambda by: self.set(label, **states[names[(names.index(now) + by) % len(names)]]), tip=tip
        )

    def one_of(self, label: str, field: str, values: Mapping[str, object], tip: str = "") -> Field:
        return self.states(label, {name: {field: value} for name, value in values.items()}, tip)

    def flag(self, label: str, field: str, tip: str = "") -> Field:
        return self.one_of(label, field, {"no": False, "yes": True}, tip)

    def words(self, label: str, field: str, longest: int, tip: str) -> Field:
        text = getattr(self.value, field)

        def ask() -> None:
            self.app.push(
                FieldBox(
                    self.app,
                    label,
                    longest,
                    lambda _: None,
                    lambda typed: self.set(label, **{field: plain(typed)}),
                    text,
                    prose=longest > LONGEST_TITLE,
                    note=tip,
                )
            )

        return Field(label, " ".join(text[:60].split()), ask, tip=tip)

    def note(self) -> Field:
        return self.words("Note", "note", LONGEST_NOTE, "For the game master alone.")

    def chosen(
        self,
        label: str,
        value: str,
        options: Callable[[], Sequence[Option[Any]]],
        changes: Callable[[Any], Mapping[str, object]],
    ) -> Field:
        return Field(
            label,
            value,
            lambda: self.app.push(
                EditorChooser(self.app, label or value, options(), lambda taken: self.set(label, **changes(taken)))
            ),
        )

    def listed(self, label: str, field: str, icon_and_name: Callable[[str], tuple[str, str]]) -> Tokens:
        keys = getattr(self.value, field) or ()
        return Tokens(
            [
                (*icon_and_name(key), partial(self.set, label, **{field: (*keys[:index], *keys[index + 1 :])}))
                for index, key in enumerate(keys)
            ]
        )


def _key_field(form: Form) -> Field:
    keys = {"none": "", **{level_catalogue().items[key].name: key for key in key_items(level_catalogue())}}
    return form.one_of(
        "Key",
        "key",
        keys,
        "Put the key somewhere: it is among the items. Without one, the lock must be picked or forced.",
    )


def spot_fields(form: Form) -> Iterator[Field | Tokens]:
    catalogue, spot = level_catalogue(), form.value
    match spot:
        case DoorSpot():
            hiding = {"no": (False, False), "secret": (True, False), "well hidden": (True, True)}
            yield form.states(
                "Hidden",
                {name: {"secret": secret, "well_hidden": well} for name, (secret, well) in hiding.items()},
                "A search finds a secret door. A well-hidden one needs a check too.",
            )
            yield form.one_of(
                "Shut by",
                "fastening",
                {"nothing": None, "a lock": "locked", "sticking": "stuck", "a portcullis": "portcullis"},
                "A winch, among the chests, raises every portcullis.",
            )
            yield from [_key_field(form)] * (spot.fastening == "locked")
        case MonsterSpot():
            yield form.chosen(
                "Monster",
                catalogue.monsters[spot.kind].name,
                partial(monster_options, LIBRARY.default),
                lambda kind: {"kind": kind},
            )
            yield form.flag("Asleep", "asleep")
            yield form.one_of(
                "Meets",
                "smallest_party",
                {"any party": 1, "2 or more": 2, "3 or more": 3, "4 heroes": 4},
                "It is left out for a smaller party.",
            )
        case TrapSpot():
            yield form.one_of(
                "Trap",
                "kind",
                {kind.name: key for key, kind in catalogue.traps.items()},
                f"{catalogue.traps[spot.kind].text} On a chest's tile, it guards the chest.",
            )
            if not catalogue.traps[spot.kind].plain:
                yield form.one_of(
                    "Hidden",
                    "well_hidden",
                    {"hidden": False, "well hidden": True},
                    "A search finds it. A well-hidden one needs a check too.",
                )
        case StairsSpot():
            yield form.one_of("Stairs", "leads", {"entrance": "start", "exit": "down", "up to town": "up"})
        case LootSpot():
            yield from _loot_fields(form, catalogue)
    yield form.note()


def _loot_fields(form: Form, catalogue: Catalogue) -> Iterator[Field | Tokens]:
    loot = form.value

    def objection(typed: str) -> str | None:
        return None if typed.isdecimal() and int(typed) <= MOST_GOLD else f"A whole number, up to {MOST_GOLD:,}."

    def ask_gold() -> None:
        form.app.push(
            FieldBox(
                form.app,
                "Gold",
                7,
                objection,
                lambda typed: form.set("gold", gold=int(typed)),
                str(loot.gold),
                note="The d18 rules make it ten times as much.",
            )
        )

    yield form.states(
        "Kept in",
        {
            "the open": {"chest": ""},
            **{kind.name: {"chest": key, "hidden": False} for key, kind in catalogue.chests.items()},
        },
    )
    if loot.chest:
        yield form.flag("Locked", "locked")
        yield from [_key_field(form)] * loot.locked
    else:
        yield form.flag("Hidden", "hidden", "Only a search finds it.")
    yield Field("Gold", f"{loot.gold} gp", ask_gold)
    yield form.one_of(
        "Rolled",
        "rolled",
        {"nothing": None, "anything": "any", **{prize: prize for prize in get_args(Prize)}},
        "One item, rolled by the floor's tier each time that the level is played.",
    )
    if len(loot.items) < MOST_IN_A_PILE:
        yield form.chosen(
            "Items", "Add an item", partial(item_options, LIBRARY.default), lambda key: {"items": (*loot.items, key)}
        )
    yield form.listed("item", "items", lambda key: (catalogue.items[key].emblem, catalogue.items[key].heading))


def room_fields(form: Form) -> Iterator[Field]:
    yield form.words("Name", "name", LONGEST_TITLE, "In lower case it gets an article: “You enter a crypt.”")
    yield form.words("Read out", "text", LONGEST_TEXT, "Shown to the players as they first enter.")
    yield form.note()


def floor_fields(
    form: Form, choose_next: Callable[[], object], open_below: Callable[[], object]
) -> Iterator[Field | Tokens]:
    catalogue, wanderers = level_catalogue(), form.value.wanderers
    yield form.words("Title", "title", LONGEST_TITLE, "As the title screen lists it.")
    yield form.words("Read out", "text", LONGEST_TEXT, "Shown to the players as they arrive.")
    yield form.note()
    yield form.one_of("Theme", "theme", {key: key for key in catalogue.themes}, "The look of the walls and floors.")
    yield form.one_of(
        "Tier",
        "tier",
        {str(tier): tier for tier in TIERS},
        "Sets stocking, rolled loot, the usual wanderers, and the party's kit and level. Players never see it.",
    )
    yield Field(
        "Next floor",
        form.value.next or "none",
        choose_next,
        tip="Where the exit leads. With none, the exit wins the adventure.",
    )
    if form.value.next:
        yield Field("", "Edit the next floor", open_below)
    yield form.one_of(
        "Wanderers",
        "wanderers",
        {"by tier": None, "none": (), **({"as chosen": wanderers} if wanderers else {})},
        "Who comes on a roll of 1.",
    )
    if len(wanderers or ()) < 8:
        yield form.chosen(
            "",
            "Add a wanderer",
            partial(monster_options, LIBRARY.default),
            lambda kind: {"wanderers": tuple(dict.fromkeys((*(wanderers or ()), kind)))},
        )
    yield form.listed("wanderers", "wanderers", lambda key: (key, catalogue.monsters[key].name))
