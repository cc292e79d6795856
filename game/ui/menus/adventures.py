"""Lists the shipped levels and the player's own, and begins one."""

import os
from collections.abc import Callable
from functools import partial

from game.dungeon.files.screening import LevelError
from game.model.words import plain
from game.session.adventures import Listing, listings, playable_floors, user_folder
from game.session.session import Session
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row
from game.ui.menus.new_game import NewGameScreen

LONGEST_FILE_NAME = 40


class AdventureList(Picker):
    """This list has taller rows than others, for each level's description."""

    row_height = 78
    per_page = 6


def _row(listing: Listing, choose: Callable[[], object]) -> Row:
    if listing.shipped:
        return Row("stairs_down", listing.title, listing.text, choose)
    folder = user_folder()
    file_name = plain(listing.path.relative_to(folder).as_posix())
    if len(file_name) > LONGEST_FILE_NAME:
        file_name = "…" + file_name[-LONGEST_FILE_NAME:]
    # The folder and the file are named on the screen already, and would crowd out the cause.
    trouble = listing.trouble.replace(f"{folder}{os.sep}", "")
    trouble = trouble.removeprefix(f"{listing.path.name}: ")
    return Row("gm_note", listing.title, listing.text, choose, cost=file_name, lacks=trouble or None)


def list_adventures(app: App, play: Callable[[Session], object]) -> None:
    """Opens the list. Choosing a level leads on to choosing a party for it."""

    def choose(listing: Listing) -> None:
        try:
            floors = playable_floors(listing.path, app.library.level_catalogue)
        except LevelError as error:
            app.push(Dialog(app, "It cannot be played", [str(error)], [Choice("Back", key=Action.CANCEL)]))
        else:
            app.push(NewGameScreen(app, play, floors))

    rows = [_row(listing, partial(choose, listing)) for listing in listings()]
    note = f"Make your own with “pouches-tools edit”. They go in {plain(str(user_folder()))}"
    app.push(AdventureList(app, "Adventures", rows, note))
