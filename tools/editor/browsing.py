"""Chooses a file, folder by folder."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.model.words import plain
from game.session.adventures import shipped_folder, user_folder
from game.ui.app import App
from game.ui.screens.chooser import Chooser, Option
from game.ui.screens.typing import TypingScreen

MAP_SUFFIXES = ".tmx", ".tmj", ".json", ".txt", ".tsv"


def browse(
    app: App, title: str, folder: Path, take: Callable[[Path], object], *extra: Option[Callable[[], object]]
) -> None:
    def visit(path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 - Path's raises on long names
            browse(app, title, path, take, *extra)
        else:
            take(path)

    def type_one() -> None:
        app.push(
            TypingScreen(
                app,
                "Type a path",
                1000,
                lambda _: None,
                lambda typed: visit(typed_path(folder, typed)),
                note=f"Of a file or a folder, from {plain(str(folder))}",
            )
        )

    try:
        entries = sorted(
            (not entry.is_dir(), entry.name.casefold(), entry)
            for entry in folder.iterdir()
            if not entry.name.startswith(".")
        )
    except OSError:
        entries = []
    places = {
        "Up a folder": folder.parent,
        "Your levels": user_folder(),
        "Shipped levels": shipped_folder(),
        "Where you started": Path.cwd(),
        "Home": Path.home(),
    }
    options: list[Option[Callable[[], object]]] = [*extra, Option(type_one, "scroll", "Type a path")]
    options += (
        Option(partial(browse, app, title, path, take, *extra), "stairs_up", name, text=plain(str(path)))
        for name, path in places.items()
    )
    options += (
        Option(partial(visit, entry), "gm_note" if is_file else "chest", plain(entry.name) + "/" * (not is_file))
        for is_file, _, entry in entries
        if not is_file or entry.suffix.lower() in MAP_SUFFIXES
    )
    app.push(Chooser(app, f"{title}: {plain(folder.name)}", options, lambda go: go()))


def typed_path(folder: Path, typed: str) -> Path:
    return folder / os.path.expanduser(typed.strip("\"'"))  # noqa: PTH111 - Path's raises on an unknown user
