"""Opens saved games, and explains the ones that will not open."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from game.model.procedure import TURNS_PER_DAY
from game.model.words import joined
from game.session.saves import Slot
from game.session.session import Session
from game.session.view import View
from game.ui.app import App
from game.ui.screens.dialog import Choice, Dialog
from game.ui.screens.picker import Picker, Row

Play: TypeAlias = Callable[[Session, Slot], object]


def _names(view: View) -> str:
    return joined([hero.who.name for hero in view.heroes])


def _standing(view: View) -> str:
    place = "in town" if view.town else f"{view.dungeon}, floor {view.depth}"
    return f"{view.rules.title} · {place}, day {view.turn // TURNS_PER_DAY + 1}"


def whereabouts(session: Session, *, brief: bool = False) -> str:
    view = session.view
    names = f"{view.leader.who.name}’s party" if brief and len(view.heroes) > 1 else _names(view)
    return f"{names} · {_standing(view)}"


def resume(app: App, slot: Slot, play: Play) -> None:
    if not slot.claim():
        app.push(
            Dialog(
                app,
                "That game is open",
                ["Another copy of Scrolls & Pouches is playing it. Close that one first, or play another game here."],
                [Choice("Back", key="Esc")],
            )
        )
        return

    def go_back(to: Session) -> None:
        slot.go_back()
        play(to, slot)

    session, damaged = slot.load()
    if session and app.has_failed and not damaged and (earlier := slot.load(back=1).session):
        choices = [
            Choice("Continue from the latest save", partial(play, session, slot), "Enter"),
            Choice("Continue from the one before", partial(go_back, earlier), "B"),
            Choice("Back", slot.release, "Esc"),
        ]
        app.push(
            Dialog(app, "Which save?", ["If the error comes back with the latest save, try the one before."], choices)
        )
        return
    if session and not damaged:
        play(session, slot)
        return
    text = [f"The save {path.name} {problem}." for path, problem in damaged[:3]]
    text += ["It has been left untouched, in this folder:", str(slot.folder)]
    choices = [Choice("Back", slot.release, "Esc")]
    if session:
        text.append(f"The last good save: {whereabouts(session)}.")
        choices.insert(0, Choice("Continue from the last good save", partial(play, session, slot)))
    else:
        text.append("This game has no earlier save that opens.")
    app.push(Dialog(app, "A save will not open", text, choices))


class GamesList(Picker):
    """Opens one save a frame of those on show, to say how its game stands."""

    def __init__(self, app: App, play: Play) -> None:
        self._slots = {
            Row("stairs_down", "…", "", partial(resume, app, slot, play), cost=f"begun {slot.begun}"): slot
            for slot in Slot.in_progress()
        }
        self._described: dict[Row, Row] = {}
        self._waiting: list[Row] = []
        super().__init__(
            app, "Games in progress", list(self._slots), "The last played comes first.", leave="Back", stays=True
        )

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def update(self, seconds: float) -> None:
        for row in self._waiting[:1]:
            self._described[row] = _described(row, self._slots[row])

    def _with_details(self, on_show: list[Row]) -> list[Row]:
        self._waiting = [row for row in on_show if row not in self._described]
        return [self._described.get(row, row) for row in on_show]


def _described(row: Row, slot: Slot) -> Row:
    if not (session := Slot(slot.folder).peek()):  # Another, so that a long list does not keep every game open.
        return row._replace(icon="skull", title=f"{slot.folder.name} (will not open)")
    view = session.view
    icon = view.leader.who.sprite if view.heroes else row.icon
    return row._replace(icon=icon, title=_names(view), detail=f"{_standing(view)} · seed {view.seed}")
