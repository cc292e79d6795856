"""Lists the shipped levels and the player's own, and begins one."""

from collections.abc import Callable
from functools import partial

from game.dungeon.files.screening import LevelError
from game.model.words import plain
from game.session.adventures import Listing, listings, playable_floors, user_folder
from game.session.session import Session
from game.ui.app import App
from game.ui.screens.dialog import Choice, Dialog
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.picker import Picker, Row


class AdventureList(Picker):
    row_height, per_page = 78, 6


def list_adventures(app: App, play: Callable[[Session], object]) -> None:
    def choose(listing: Listing) -> None:
        try:
            floors = playable_floors(listing.path)
        except LevelError as error:
            app.push(Dialog(app, "It cannot be played", [str(error)], [Choice("Back", key="Esc")]))
        else:
            app.push(NewGameScreen(app, play, floors))

    rows = [
        Row(
            "stairs_down" if listing.shipped else "gm_note",
            listing.title,
            listing.text,
            partial(choose, listing),
            cost="" if listing.shipped else plain(listing.path.name[-40:]),
            lacks=listing.trouble or None,
        )
        for listing in listings()
    ]
    app.push(
        AdventureList(
            app, "Adventures", rows, f"Make your own with “pouches-tools edit”. They go in {plain(str(user_folder()))}"
        )
    )
