"""Starting, opening and importing levels, and linking their floors, with the questions that each may need."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.shipped import level_catalogue
from game.dungeon.files.screening import LevelError
from game.model.blueprint import LONGEST_TITLE, Blueprint, Heading
from game.model.catalogue import Catalogue
from game.model.words import plain
from game.session.session import random_seed
from game.ui.book.markdown import Block, TextSpan
from game.ui.book.reader import Reader
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from tools.editor.browsing import LEVEL_SUFFIXES, MAP_SUFFIXES, Browser, Entry
from tools.editor.document import EditorDocument
from tools.editor.drafts import DraftFile
from tools.editor.paths import link_to, real, unused
from tools.editor.saving import Saver, complain
from tools.editor.shipped import is_shipped
from tools.importers import import_map, is_importable
from tools.levels.generating import generated

BLANK_SIZE = 46, 38


def opened(path: Path, catalogue: Catalogue) -> EditorDocument:
    """One that does not exist yet begins blank."""
    if os.path.exists(path):  # noqa: PTH110 - Path's raises on an overlong name
        return EditorDocument.read(path)
    if path.suffix.lower() != ".tmx":
        raise LevelError(f"{path}: there is no such file. To begin a new level, give a name that ends in .tmx.")
    return EditorDocument(
        replace(Blueprint.blank(*BLANK_SIZE), heading=Heading(plain(path.stem)[:LONGEST_TITLE])),
        level_catalogue(),
        path,
        saved=True,
    )


class Files:
    def __init__(
        self,
        app: App,
        current: Callable[[], EditorDocument],
        work_on: Callable[[EditorDocument], object],
        tell: Callable[[str], object],
    ) -> None:
        self._app = app
        self._current = current
        self._work_on = work_on
        self._tell = tell
        self.saver = Saver(app, current, tell)

    def _ask(self, title: str, text: Sequence[str], *choices: Choice) -> None:
        self._app.push(Dialog(self._app, title, text, choices))

    # Beginning

    def offer_recovery(self, otherwise: Callable[[], object]) -> None:
        def report(file: Path) -> None:
            self._tell(plain(f"Unsaved work in {file.name} will not open. It is left in {file.parent}."))

        if not (found := next(DraftFile.abandoned(level_catalogue(), report), None)):
            otherwise()
            return
        draft, unsaved = found

        def recover() -> None:
            self._work_on(
                EditorDocument(
                    unsaved.blueprint,
                    level_catalogue(),
                    Path(unsaved.path) if unsaved.path else None,
                    saved=False,
                    draft=draft,
                    on_disk=unsaved.on_disk,
                )
            )

        def discard() -> None:
            draft.keep(None)
            draft.close()
            self.offer_recovery(otherwise)

        def later() -> None:
            draft.close()
            otherwise()

        text = plain(f"The editor stopped with unsaved changes to {unsaved.path or unsaved.blueprint.heading.title}.")
        self._ask(
            "Unsaved work was found",
            [text],
            Choice("Recover it", recover, "R"),
            Choice("Ask me next time", later, "Esc"),
            Choice("Discard it for good", discard),
        )

    def new(self) -> None:
        self._ask(
            "Begin a level",
            ["Or drop a file here: a level, or a map from Watabou’s One Page Dungeon or from donjon."],
            Choice(
                "From solid rock",
                partial(
                    self.saver.once_safe,
                    lambda: self._work_on(EditorDocument(Blueprint.blank(*BLANK_SIZE), level_catalogue(), saved=True)),
                ),
                "B",
                "pickaxe",
            ),
            Choice("From a generated floor", partial(self._with_tier, "How hard a floor?", self._generate), "G", "die"),
            Choice("Open or import a file", self.open, "O", "tome"),
            Choice("Back", key="Esc"),
        )

    def _with_tier(self, title: str, go: Callable[[int], object]) -> None:
        themes = level_catalogue().themes.values()
        choices = (
            Choice(
                f"Tier {theme.tier}, like {theme.name}",
                partial(self.saver.once_safe, partial(go, theme.tier)),
                str(theme.tier),
                theme.keeper.monsters[0][0],
            )
            for theme in themes
        )
        self._ask(title, (), *choices, Choice("Back", key="Esc"))

    def _generate(self, tier: int) -> None:
        self._work_on(EditorDocument(generated(level_catalogue(), random_seed(), tier), level_catalogue(), saved=False))

    def open(self) -> None:
        Browser(self._app, "Open or import", self.take_in, MAP_SUFFIXES).show(self._current().place.parent)

    def take_in(self, path: Path) -> None:
        if is_importable(path):
            self._with_tier(f"Stock {plain(path.name)} for which tier?", partial(self._import, path))
        else:
            self.saver.once_safe(partial(self._read, path))

    def _read(self, path: Path) -> None:
        try:
            self._work_on(EditorDocument.read(path))
        except LevelError as error:
            complain(self._app, "It cannot be opened", error)

    def _import(self, path: Path, tier: int) -> None:
        try:
            blueprint, report = import_map(path, tier, random_seed())
        except LevelError as error:
            complain(self._app, "It cannot be imported", error)
            return
        self._work_on(EditorDocument(blueprint, level_catalogue(), saved=False))
        self._app.push(Reader(self._app, "Imported", {"": [Block("item", [[[TextSpan(line)]]]) for line in report]}))

    # The floor below

    def choose_next(self, keep: Callable[[str], object]) -> None:
        document = self._current()

        def take(path: Path) -> None:
            if real(path) == document.path:
                self._tell("A floor cannot lead to itself.")
            else:
                keep(plain(link_to(real(path), document.place.parent)))

        entries = (
            Entry(
                partial(self.saver.save, partial(self._begin_below, keep)),
                "pickaxe",
                "Make a new floor",
                text="Saves this one, and begins the floor below it.",
            ),
            Entry(partial(keep, ""), "trophy", "None: the exit wins"),
        )
        Browser(self._app, "The floor below", take, LEVEL_SUFFIXES, entries).show(document.folder)

    def _begin_below(self, keep: Callable[[str], object]) -> None:
        above = self._current()
        namesake = above.place.with_suffix(".tmx")
        path = unused(namesake, taken=[namesake])
        keep(path.name)
        old = above.blueprint.heading
        blank = replace(Blueprint.blank(*BLANK_SIZE), heading=Heading(old.title, theme=old.theme, tier=old.tier))
        self.saver.save(lambda: self._work_on(EditorDocument(blank, level_catalogue(), path, saved=False)))

    def open_below(self) -> None:
        document = self._current()

        def read() -> None:
            # It is looked up only now, since saving may have given the level its own copy of that floor.
            if document.below:
                self._read(document.below)

        if document.below and is_shipped(document.below) and not document.is_copy:
            self.saver.save(read)
        else:
            self.saver.once_safe(read)
