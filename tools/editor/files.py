"""Starting, opening, importing and saving, with the questions that each may need."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.dungeon.files.reading import file_below, read_level
from game.dungeon.files.screening import LevelError
from game.model.blueprint import LONGEST_TITLE, Blueprint, Heading
from game.model.words import plain
from game.session.adventures import level_catalogue, user_folder
from game.session.session import random_seed
from game.ui.app import App
from game.ui.book.markdown import Block, Run
from game.ui.book.reader import Reader
from game.ui.screens.chooser import Option
from game.ui.screens.dialog import Choice, Dialog
from game.ui.screens.typing import TypingScreen
from tools.editor.browsing import browse, typed_path
from tools.editor.document import Document
from tools.editor.drafts import DraftFile
from tools.importers import import_map, is_importable
from tools.levels.generating import generated

BLANK_SIZE = 46, 38
UNSAVED = "Save first?"


def opened(path: Path) -> Document:
    """One that does not exist yet begins blank."""
    if path.exists():
        return Document(read_level(path, level_catalogue()), path, saved=True)
    if path.suffix.lower() != ".tmx":
        raise LevelError(f"{path}: there is no such file. To begin a new level, give a name that ends in .tmx.")
    return Document(
        replace(Blueprint.blank(*BLANK_SIZE), heading=Heading(plain(path.stem)[:LONGEST_TITLE])), path, saved=True
    )


class Files:
    def __init__(
        self,
        app: App,
        current: Callable[[], Document],
        work_on: Callable[[Document], object],
        tell: Callable[[str], object],
    ) -> None:
        self._app, self._current, self._work_on, self._tell = app, current, work_on, tell

    @property
    def _folder(self) -> Path:
        return path.absolute().parent if (path := self._current().path) else user_folder()

    def _ask(self, title: str, text: Sequence[str], *choices: Choice) -> None:
        self._app.push(Dialog(self._app, title, text, choices))

    def _complain(self, title: str, trouble: object) -> None:
        self._ask(title, [plain(str(trouble))], Choice("Back", key="Esc"))

    def once_safe(self, go: Callable[[], object]) -> None:
        if self._current().is_saved:
            go()
            return
        title = self._current().blueprint.heading.title
        self._ask(
            UNSAVED,
            [f"“{title}” has changes that are not saved."],
            Choice("Save them", partial(self.save, go), "S"),
            Choice("Discard them", go, "D"),
            Choice("Go on editing", key="Esc"),
        )

    # Beginning

    def offer_recovery(self, otherwise: Callable[[], object]) -> None:
        def report(file: Path) -> None:
            self._tell(plain(f"Unsaved work in {file.name} will not open. It is left in {file.parent}."))

        if not (found := next(DraftFile.abandoned(report), None)):
            otherwise()
            return
        draft, unsaved = found

        def recover() -> None:
            self._work_on(
                Document(
                    unsaved.blueprint,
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
                partial(self.once_safe, lambda: self._work_on(Document(Blueprint.blank(*BLANK_SIZE), saved=True))),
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
                partial(self.once_safe, partial(go, theme.tier)),
                str(theme.tier),
                theme.keeper.monsters[0][0],
            )
            for theme in themes
        )
        self._ask(title, (), *choices, Choice("Back", key="Esc"))

    def _generate(self, tier: int) -> None:
        self._work_on(Document(generated(random_seed(), tier), saved=False))

    def open(self) -> None:
        browse(self._app, "Open or import", self._folder, self.take_in)

    def take_in(self, path: Path) -> None:
        if is_importable(path):
            self._with_tier(f"Stock {plain(path.name)} for which tier?", partial(self._import, path))
        else:
            self.once_safe(partial(self._read, path))

    def _read(self, path: Path) -> None:
        try:
            self._work_on(Document(read_level(path, level_catalogue()), path, saved=True))
        except LevelError as error:
            self._complain("It cannot be opened", error)

    def _import(self, path: Path, tier: int) -> None:
        try:
            blueprint, report = import_map(path, tier, random_seed())
        except LevelError as error:
            self._complain("It cannot be imported", error)
            return
        self._work_on(Document(blueprint, saved=False))
        self._app.push(Reader(self._app, "Imported", {"": [Block("item", [[[Run(line)]]]) for line in report]}))

    def choose_next(self, keep: Callable[[str], object]) -> None:
        def take(path: Path) -> None:
            if (own := self._current().path) and os.path.realpath(own) == os.path.realpath(path):
                self._tell("A floor cannot lead to itself.")
            else:
                keep(plain(Path(os.path.relpath(path, self._folder)).as_posix()))

        def begin_below() -> None:
            above = self._current()
            assert above.path
            names = (above.path.with_name(f"{above.path.stem}-{number}.tmx") for number in count(2))
            keep((path := next(name for name in names if not os.path.lexists(name))).name)
            heading = Heading(
                above.blueprint.heading.title, theme=above.blueprint.heading.theme, tier=above.blueprint.heading.tier
            )
            self.save(
                lambda: self._work_on(
                    Document(replace(Blueprint.blank(*BLANK_SIZE), heading=heading), path, saved=False)
                )
            )

        fresh = Option[Callable[[], object]](
            partial(self.save, begin_below),
            "pickaxe",
            "Make a new floor",
            text="Saves this one, and begins the floor below it.",
        )
        browse(
            self._app,
            "The floor below",
            self._folder,
            take,
            fresh,
            Option(partial(keep, ""), "trophy", "None: the exit wins"),
        )

    # Saving

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if (path := self._current().path) and path.suffix.lower() == ".tmx":
            self._write_if_wise(path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        document, folder = self._current(), self._folder
        name = (
            plain(document.path.stem)
            if document.path
            else "-".join(re.findall(r"\w+", document.blueprint.heading.title.lower())) or "level"
        )

        def keep(typed: str) -> None:
            path = typed_path(folder, typed)
            self._write_if_wise(path if path.suffix.lower() == ".tmx" else Path(f"{path}.tmx"), then)

        self._app.push(
            TypingScreen(
                self._app,
                "Save as",
                1000,
                lambda _: None,
                keep,
                name,
                note=f"A name or a path. It goes in {plain(str(folder))}",
            )
        )

    def _write_if_wise(self, path: Path, then: Callable[[], object]) -> None:
        if self._current().would_overwrite(path):
            why = (
                "has changed on disk since it was opened"
                if Path(os.path.realpath(path)) == self._current().path
                else "exists already"
            )
            self._ask(
                "Overwrite it?",
                [plain(f"{path} {why}.")],
                Choice("No", key="Esc"),
                Choice("Save under another name", partial(self.save_as, then), "A"),
                Choice("Overwrite it", partial(self._write, path, then), "Y"),
            )
        else:
            self._write(path, then)

    def _suit_heading_to(self, path: Path) -> None:
        """A level with no title takes its file's, and one that changes folder keeps its way to the floor below."""
        document = self._current()
        heading = document.blueprint.heading
        if heading.title == Heading().title and path != document.path:
            heading = replace(heading, title=plain(path.stem)[:LONGEST_TITLE])
        if (
            heading.next
            and (folder := Path(os.path.realpath(path)).parent) != self._folder
            and os.path.lexists(below := file_below(self._folder / "new", heading.next))
        ):
            heading = replace(heading, next=plain(Path(os.path.relpath(below, folder)).as_posix()))
        document.change("save as", replace(document.blueprint, heading=heading))

    def _write(self, path: Path, then: Callable[[], object]) -> None:
        self._suit_heading_to(path)
        try:
            original = self._current().save(path)
        except (OSError, LevelError) as error:
            self._complain(
                "It is not saved",
                f"{path} cannot be written: {error.strerror}." if isinstance(error, OSError) else error,
            )
            return
        self._tell(
            plain(f"Saved {path}." + (f" The file that was there is kept as {original.name}." if original else ""))
        )
        then()
