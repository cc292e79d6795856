"""Carries out Save and Save as, with the questions that each may need."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from game.dungeon.files.screening import LevelError
from game.model.words import plain
from game.session.adventures import SUFFIXES
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.text_box import TypingScreen
from tools.editor import disk
from tools.editor.document import EditorDocument, Written
from tools.editor.paths import LONGEST_PATH, real, typed_path
from tools.editor.shipped import copy_of, is_shipped
from tools.levels.writing import is_json

MOST_LOSSES_SHOWN = 6
Then: TypeAlias = Callable[[], object] | None
"""It is what to do once the level is saved."""


class UnsavedQuestion(Dialog):
    """It asks what is to become of unsaved changes."""


def complain(app: App, title: str, trouble: object) -> None:
    """Shows what went wrong in a box."""
    app.push(Dialog(app, title, [plain(str(trouble))], [Choice("Back", key=Action.CANCEL)]))


class Saver:
    """Saves whichever document is current, and asks first if that might do harm."""

    def __init__(self, app: App, current: Callable[[], EditorDocument], tell: Callable[[str], object]) -> None:
        self._app = app
        self._current = current
        self._tell = tell

    def once_safe(self, go: Callable[[], object]) -> None:
        """Calls `go` as soon as it would lose no work that the user wants."""
        document = self._current()
        document.check_disk()
        if document.is_saved:
            go()
            return
        text, pronoun = _what_is_unsaved(document)
        choices = (
            Choice(f"Save {pronoun}", partial(self.save, go), "S"),
            Choice(f"Discard {pronoun}", go, "D"),
            Choice("Go on editing", key=Action.CANCEL),
        )
        self._app.push(UnsavedQuestion(self._app, "Save first?", [text], choices))

    def save(self, then: Then = None) -> None:
        """Saves the level in its own file, or asks for a name if it has none that may be written."""
        document = self._current()
        if document.path and not document.is_copy:
            self._write_if_wise(document.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = None) -> None:
        """Asks for a name, and saves the level under it."""
        document = self._current()
        suffix = document.path.suffix if document.path and is_json(document.path) else ".tmx"

        def path_of(typed: str) -> Path:
            path = typed_path(document.folder, typed)
            return path if path.suffix.lower() in SUFFIXES else Path(f"{path}{suffix}")

        def objection(typed: str) -> str | None:
            return "That folder belongs to the game. Choose another." if is_shipped(path_of(typed)) else None

        self._app.push(
            TypingScreen(
                self._app,
                "Save your copy as" if document.is_copy else "Save as",
                LONGEST_PATH,
                objection,
                lambda typed: self._write_if_wise(path_of(typed), then),
                _suggested_name(document),
                note=f"A name or a path. It goes in {plain(str(document.folder))}",
            )
        )

    def _write_if_wise(self, path: Path, then: Then) -> None:
        """Asks first if the file is someone else's work, or is read-only."""
        document = self._current()
        reasons = []
        if document.would_overwrite(path):
            is_its_own_file = real(path) == document.path
            reasons.append("has changed on disk since it was opened" if is_its_own_file else "exists already")
        deed = "Overwrite it"
        if disk.is_read_only(path):
            reasons.append("is read-only")
            deed = "Make it writable, and overwrite it"
        if not reasons:
            self._write_if_whole(path, then)
            return
        choices = (
            Choice("No", key=Action.CANCEL),
            Choice("Save under another name", partial(self.save_as, then), "A"),
            Choice(deed, partial(self._write_if_whole, path, then), "Y"),
        )
        self._app.push(Dialog(self._app, "Overwrite it?", [plain(f"{path} {', and '.join(reasons)}.")], choices))

    def _write_if_whole(self, path: Path, then: Then) -> None:
        """Asks first if the file holds things that the editor does not write."""
        losses = self._current().losses(path)
        if not losses:
            self._write(path, then)
            return
        text = [plain(f"{path.name} has things from Tiled that the editor does not write:")]
        text += (f"• {loss}" for loss in losses[:MOST_LOSSES_SHOWN])
        if len(losses) > MOST_LOSSES_SHOWN:
            text.append(f"• and {len(losses) - MOST_LOSSES_SHOWN:,} more")
        text.append("The ground, rooms and things that you see here are all saved, in the editor’s three layers.")
        choices = (
            Choice("Save, and keep the old file as .orig", partial(self._write, path, then, warned=True), Action.SAVE),
            Choice("Save under another name", partial(self.save_as, then), "A"),
            Choice("Do not save", key=Action.CANCEL),
        )
        self._app.push(Dialog(self._app, "Some of it will be left out", text, choices))

    def _write(self, path: Path, then: Then, *, warned: bool = False) -> None:
        try:
            if disk.is_read_only(path):
                disk.make_writable(path)
            written = self._current().save(path)
        except OSError as error:
            complain(self._app, "It is not saved", f"{path} cannot be written: {error.strerror}.")
            return
        except LevelError as error:
            complain(self._app, "It is not saved", error)
            return
        news = _news_of(path, written)
        self._tell(news)
        if then and written.original and not warned:
            # What comes next would take the notice away unread.
            self._app.push(Dialog(self._app, "Saved", [news], [Choice("Go on", then, Action.CANCEL)]))
        elif then:
            then()


def _what_is_unsaved(document: EditorDocument) -> tuple[str, str]:
    """Returns a sentence that says what would be lost, and the pronoun for that."""
    if document.has_changes or not document.path:
        return f"“{document.blueprint.heading.title}” has changes that are not saved.", "them"
    name = plain(document.path.name)
    if disk.signature(document.path):
        return f"{name} has changed on disk since you saved it, so the level that you see is not saved.", "it"
    return f"{name} has gone from the disk, so the level that you see is not saved.", "it"


def _suggested_name(document: EditorDocument) -> str:
    if document.path and document.is_copy:
        return plain(copy_of(document.path, document.folder).stem)
    if document.path:
        return plain(document.path.stem)
    words = re.findall(r"\w+", document.blueprint.heading.title.lower())
    return "-".join(words) or "level"


def _news_of(path: Path, written: Written) -> str:
    sentences = [f"Saved {path}."]
    if written.copies:
        names = ", ".join(copy.name for copy in written.copies)
        sentences.append(f"The rest of the adventure is copied beside it: {names}.")
    if written.original:
        sentences.append(
            f"The editor writes only its own layers, so the file that was there is kept as {written.original.name}."
        )
    return plain(" ".join(sentences))
