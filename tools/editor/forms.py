"""Makes the rows of the inspector, each of which shows and changes one setting."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from game.model.blueprint import LONGEST_NOTE
from game.model.words import plain
from game.ui.kit.app import App
from game.ui.kit.chooser import Option
from tools.editor.overlays import EditorChooser, FieldBox, accept_anything

LONGEST_EXCERPT = 60

Changes: TypeAlias = Mapping[str, object]
"""These are new values for some attributes, by name."""


class Field(NamedTuple):
    """Holds a row with a label, and either a button to `press` or a dial to `turn`."""

    label: str
    value: str
    press: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    tip: str = ""


class Token(NamedTuple):
    """Holds one member of a list, which a press removes."""

    icon: str
    name: str
    remove: Callable[[], object]


FormRow: TypeAlias = Field | list[Token]


class InspectorForm:
    """Makes the rows for one value. `keep` is given the label of each edit, and the new value."""

    def __init__(self, app: App, value: Any, keep: Callable[[str, Any], object]) -> None:
        self.app = app
        self.value = value
        self.edition = app.library.default
        self.catalogue = app.library.level_catalogue
        self._keep = keep

    def change(self, label: str, changes: Changes) -> None:
        """Makes an edit. One from a row with no label is named for the attribute that it changes."""
        edit_label = label.lower() or next(iter(changes))
        self._keep(edit_label, replace(self.value, **changes))

    def _is_in(self, state: Changes) -> bool:
        return all(getattr(self.value, attribute) == wanted for attribute, wanted in state.items())

    def states(self, label: str, states: Mapping[str, Changes], tip: str = "") -> Field:
        """Returns a dial that goes through named states, each of which sets one or more attributes."""
        names = list(states)
        current = next((index for index, name in enumerate(names) if self._is_in(states[name])), 0)

        def turn(by: int) -> None:
            name = names[(current + by) % len(names)]
            self.change(label, states[name])

        return Field(label, names[current], turn=turn, tip=tip)

    def one_of(self, label: str, attribute: str, values: Mapping[str, object], tip: str = "") -> Field:
        """Returns a dial that goes through the named values of one attribute."""
        return self.states(label, {name: {attribute: value} for name, value in values.items()}, tip)

    def flag(self, label: str, attribute: str, tip: str = "") -> Field:
        return self.one_of(label, attribute, {"no": False, "yes": True}, tip)

    def words(self, label: str, attribute: str, longest: int, tip: str, *, prose: bool = False) -> Field:
        """Returns a button that opens a box for typing. Prose may have several lines."""
        text = getattr(self.value, attribute)

        def keep(typed: str) -> None:
            self.change(label, {attribute: plain(typed)})

        def ask() -> None:
            self.app.push(FieldBox(self.app, label, longest, accept_anything, keep, text, prose=prose, note=tip))

        excerpt = " ".join(text[:LONGEST_EXCERPT].split())
        return Field(label, excerpt, ask, tip=tip)

    def note(self) -> Field:
        return self.words("Note", "note", LONGEST_NOTE, "For the game master alone.", prose=True)

    def chooser(
        self,
        label: str,
        value: str,
        options: Callable[[], Sequence[Option[str]]],
        changes_for: Callable[[str], Changes],
    ) -> Field:
        """Returns a button that opens a list to choose from. The list is made only then."""

        def take(key: str) -> None:
            self.change(label, changes_for(key))

        def ask() -> None:
            self.app.push(EditorChooser(self.app, label or value, options(), take))

        return Field(label, value, ask)

    def tokens(self, label: str, attribute: str, icon_and_name: Callable[[str], tuple[str, str]]) -> list[Token]:
        """Returns a token for each key that an attribute lists."""
        keys = getattr(self.value, attribute) or ()
        tokens = []
        for index, key in enumerate(keys):
            icon, name = icon_and_name(key)
            others = (*keys[:index], *keys[index + 1 :])
            tokens.append(Token(icon, name, partial(self.change, label, {attribute: others})))
        return tokens
