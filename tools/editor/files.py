"""Starts, opens and imports levels, and links their floors, with the questions that each may need."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.dungeon.files.screening import LevelError
from game.model.blueprint import Blueprint, Heading
from game.model.catalogue import Catalogue
from game.model.words import plain
from game.session.session import random_seed
from game.ui.book.markdown import Block, TextSpan
from game.ui.book.reader import Reader
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from tools.editor.browsing import LEVEL_SUFFIXES, MAP_SUFFIXES, BrowserEntry, FileBrowser
from tools.editor.document import EditorDocument, title_from
from tools.editor.drafts import DraftFile, Unsaved
from tools.editor.paths import link_to, real, unused
from tools.editor.saving import Saver, complain
from tools.editor.shipped import is_shipped
from tools.importers import import_map, is_importable
from tools.levels.generating import generated

BLANK_SIZE = 46, 38


def _solid_rock(heading: Heading) -> Blueprint:
    return replace(Blueprint.blank(*BLANK_SIZE), heading=heading)


def blank_document(catalogue: Catalogue) -> EditorDocument:
    """Returns a level of solid rock, with no file and nothing yet to lose."""
    return EditorDocument(_solid_rock(Heading()), catalogue, saved=True)


def opened(path: Path, catalogue: Catalogue) -> EditorDocument:
    """Opens a level's file, or begins a blank level if there is none yet. Raises LevelError."""
    if os.path.exists(path):  # noqa: PTH110 - Path's raises on an overlong name
        return EditorDocument.read(path, catalogue)
    if path.suffix.lower() != ".tmx":
        raise LevelError(f"{path}: there is no such file. To begin a new level, give a name that ends in .tmx.")
    return EditorDocument(_solid_rock(Heading(title_from(path))), catalogue, path, saved=True)


class FileCommands:
    """Carries out the commands that change which level is open. It hands each new one to `work_on`."""

    def __init__(
        self,
        app: App,
        current: Callable[[], EditorDocument],
        work_on: Callable[[EditorDocument], object],
        tell: Callable[[str], object],
    ) -> None:
        self._app = app
        self._catalogue = app.library.level_catalogue
        self._current = current
        self._work_on = work_on
        self._tell = tell
        self.saver = Saver(app, current, tell)

    def _ask(self, title: str, text: Sequence[str], *choices: Choice) -> None:
        self._app.push(Dialog(self._app, title, text, choices))

    def _work_on_unsaved(self, blueprint: Blueprint, path: Path | None = None) -> None:
        self._work_on(EditorDocument(blueprint, self._catalogue, path, saved=False))

    # Recovering

    def offer_recovery(self, otherwise: Callable[[], object]) -> None:
        """Offers the work that an editor left unsaved. It calls `otherwise` if none is taken up."""
        found = next(DraftFile.abandoned(self._catalogue, self._report_damaged_draft), None)
        if not found:
            otherwise()
            return
        draft, unsaved = found

        def discard() -> None:
            draft.keep(None)
            draft.close()
            self.offer_recovery(otherwise)

        def leave_for_later() -> None:
            draft.close()
            otherwise()

        name = unsaved.path or unsaved.blueprint.heading.title
        self._ask(
            "Unsaved work was found",
            [plain(f"The editor stopped with unsaved changes to {name}.")],
            Choice("Recover it", partial(self._recover, draft, unsaved), "R"),
            Choice("Ask me next time", leave_for_later, Action.CANCEL),
            Choice("Discard it for good", discard),
        )

    def _report_damaged_draft(self, file: Path) -> None:
        self._tell(plain(f"Unsaved work in {file.name} will not open. It is left in {file.parent}."))

    def _recover(self, draft: DraftFile, unsaved: Unsaved) -> None:
        path = Path(unsaved.path) if unsaved.path else None
        self._work_on(
            EditorDocument(unsaved.blueprint, self._catalogue, path, saved=False, draft=draft, on_disk=unsaved.on_disk)
        )

    # Beginning

    def new(self) -> None:
        """Asks how to begin a level."""
        self._ask(
            "Begin a level",
            ["Or drop a file here: a level, or a map from Watabou’s One Page Dungeon or from donjon."],
            Choice("From solid rock", partial(self.saver.once_safe, self._begin_blank), "B", "pickaxe"),
            Choice("From a generated floor", partial(self._ask_tier, "How hard a floor?", self._generate), "G", "die"),
            Choice("Open or import a file", self.open, "O", "tome"),
            Choice("Back", key=Action.CANCEL),
        )

    def _begin_blank(self) -> None:
        self._work_on(blank_document(self._catalogue))

    def _ask_tier(self, title: str, begin: Callable[[int], object]) -> None:
        choices = []
        for theme in self._catalogue.themes.values():
            keeper, _ = theme.keeper.monsters[0]
            icon = self._catalogue.monsters[keeper].sprite
            press = partial(self.saver.once_safe, partial(begin, theme.tier))
            choices.append(Choice(f"Tier {theme.tier}, like {theme.name}", press, str(theme.tier), icon))
        self._ask(title, (), *choices, Choice("Back", key=Action.CANCEL))

    def _generate(self, tier: int) -> None:
        self._work_on_unsaved(generated(self._catalogue, random_seed(), tier))

    def open(self) -> None:
        """Asks for a file to open or import."""
        FileBrowser(self._app, "Open or import", self.take_in, MAP_SUFFIXES).show(self._current().place.parent)

    def take_in(self, path: Path) -> None:
        """Imports a file if it is another generator's map, and otherwise opens it."""
        if is_importable(path):
            self._ask_tier(f"Stock {plain(path.name)} for which tier?", partial(self._import, path))
        else:
            self.saver.once_safe(partial(self._read, path))

    def _read(self, path: Path) -> None:
        try:
            self._work_on(EditorDocument.read(path, self._catalogue))
        except LevelError as error:
            complain(self._app, "It cannot be opened", error)

    def _import(self, path: Path, tier: int) -> None:
        try:
            blueprint, report = import_map(path, self._catalogue, tier, random_seed())
        except LevelError as error:
            complain(self._app, "It cannot be imported", error)
            return
        self._work_on_unsaved(blueprint)
        items = [Block("item", [[[TextSpan(line)]]]) for line in report]
        self._app.push(Reader(self._app, "Imported", {"": items}))

    # The floor below

    def choose_next(self, set_next: Callable[[str], object]) -> None:
        """Asks where the exit leads, and gives `set_next` the answer as the level's `next`."""
        document = self._current()

        def take(path: Path) -> None:
            if real(path) == document.path:
                self._tell("A floor cannot lead to itself.")
            else:
                set_next(plain(link_to(real(path), document.place.parent)))

        make_one = partial(self.saver.save, partial(self._begin_below, set_next))
        entries = (
            BrowserEntry(
                make_one, "pickaxe", "Make a new floor", text="Saves this one, and begins the floor below it."
            ),
            BrowserEntry(partial(set_next, ""), "trophy", "None: the exit wins"),
        )
        FileBrowser(self._app, "The floor below", take, LEVEL_SUFFIXES, entries).show(document.folder)

    def _begin_below(self, set_next: Callable[[str], object]) -> None:
        above = self._current()
        namesake = above.place.with_suffix(".tmx")
        path = unused(namesake, taken=[namesake])
        set_next(path.name)
        heading = above.blueprint.heading
        blank = _solid_rock(Heading(heading.title, theme=heading.theme, tier=heading.tier))
        self.saver.save(partial(self._work_on_unsaved, blank, path))

    def open_below(self) -> None:
        """Opens the floor that the exit leads to."""
        document = self._current()

        def read() -> None:
            # It is looked up only now, since saving may have given the level its own copy of that floor.
            if document.below:
                self._read(document.below)

        if document.below and is_shipped(document.below) and not document.is_copy:
            self.saver.save(read)
        else:
            self.saver.once_safe(read)
