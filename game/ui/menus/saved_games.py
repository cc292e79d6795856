"""Opens saved games, and explains the ones that will not open."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from pygame import FRect

from game.model.procedure import TURNS_PER_DAY
from game.model.words import joined
from game.session.saves.slots import Slot, Unopened
from game.session.session import Session
from game.session.view.snapshots import View
from game.ui.kit.actions import Action, Shortcut
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog, confirmation
from game.ui.kit.painter import Painter
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row

Play: TypeAlias = Callable[[Session, Slot], object]
DELETE_WIDTH = 120
MOST_SAVES_EXPLAINED = 3


def _names(view: View) -> str:
    return joined([hero.who.name for hero in view.heroes])


def _standing(view: View) -> str:
    place = "in town" if view.town else f"{view.dungeon}, floor {view.depth}"
    return f"{view.rules.title} · {place}, day {view.turn // TURNS_PER_DAY + 1}"


def whereabouts(session: Session, *, brief: bool = False) -> str:
    """Says who is in a game and how it stands. When `brief`, it names only a party's leader."""
    view = session.view
    names = f"{view.leader.who.name}’s party" if brief and len(view.heroes) > 1 else _names(view)
    return f"{names} · {_standing(view)}"


def _claim(app: App, slot: Slot) -> bool:
    """Takes the game for this window, or tells the player that another has it."""
    if slot.claim():
        return True
    text = "Another copy of Scrolls & Pouches is playing it. Close that one first, or play another game here."
    app.push(Dialog(app, "That game is open", [text], [Choice("Back", key=Action.CANCEL)]))
    return False


def resume(app: App, slot: Slot, play: Play) -> None:
    """Plays on from a game's newest save, or asks what to do if that will not open."""
    if not _claim(app, slot):
        return

    session, damaged = slot.load(app.library)
    if damaged or not session:
        _explain_unopened(app, slot, session, damaged, play)
        return
    earlier = slot.load(app.library, back=1).session if app.has_failed else None
    if earlier:
        _ask_which_save(app, slot, session, earlier, play)
    else:
        play(session, slot)


def _ask_which_save(app: App, slot: Slot, latest: Session, earlier: Session, play: Play) -> None:
    """Offers the save before the latest too, since the latest may lead straight back to an error."""

    def go_back() -> None:
        slot.go_back()
        play(earlier, slot)

    choices = [
        Choice("Continue from the latest save", partial(play, latest, slot), Action.CONFIRM),
        Choice("Continue from the one before", go_back, "B"),
        Choice("Back", slot.release, Action.CANCEL),
    ]
    advice = "If the error comes back with the latest save, try the one before."
    app.push(Dialog(app, "Which save?", [advice], choices))


def _explain_unopened(app: App, slot: Slot, older: Session | None, unopened: list[Unopened], play: Play) -> None:
    text = [f"The save {save.path.name} {save.problem}." for save in unopened[:MOST_SAVES_EXPLAINED]]
    text += ["It has been left untouched, in this folder:", str(slot.folder)]
    choices = [Choice("Back", slot.release, Action.CANCEL)]

    def play_apart(session: Session) -> None:
        slot.release()
        play(session, Slot.fresh(trial=slot.is_trial))

    if not older:
        text.append("This game has no earlier save that opens.")
    elif any(save.may_be_sound for save in unopened):
        # A save written in this folder would bury the one that did not open.
        text.append(f"An older save opens: {whereabouts(older)}.")
        choices.append(Choice("Copy the older save, and play it as a separate game", partial(play_apart, older)))
    else:
        text.append(f"The last good save: {whereabouts(older)}.")
        choices.insert(0, Choice("Continue from the last good save", partial(play, older, slot)))
    app.push(Dialog(app, "A save will not open", text, choices))


class GamesList(Picker):
    """Lists the games in progress. To say how they stand it opens one a frame, since a whole page would be a wait."""

    def __init__(self, app: App, play: Play, on_deleted: Callable[[], object]) -> None:
        self._slots = {_row_for(app, slot, play): slot for slot in Slot.in_progress()}
        self._described: dict[Row, Row] = {}
        self._waiting: list[Row] = []
        self._on_deleted = on_deleted
        note = "The last played comes first, and trials of a level last."
        super().__init__(app, "Games in progress", list(self._slots), note, leave="Back", stays=True)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def update(self, seconds: float) -> None:
        if self._waiting:
            row = self._waiting[0]
            self._described[row] = _described(self.app, row, self._slots[row])

    def _with_details(self, on_show: list[Row]) -> list[Row]:
        self._waiting = [row for row in on_show if row not in self._described]
        return [self._described.get(row, row) for row in on_show]

    def _draw_row(self, paint: Painter, rect: FRect, row: Row, key: Shortcut) -> None:
        super()._draw_row(paint, FRect(rect.topleft, (rect.width - DELETE_WIDTH - 6, rect.height)), row, key)
        slot = next(slot for listed, slot in self._slots.items() if listed.press is row.press)
        shortcut = Action.DELETE if self.controls.newest_has_focus else ""
        button = FRect(rect.right - DELETE_WIDTH, rect.top, DELETE_WIDTH, rect.height)
        press = partial(self._ask_to_delete, slot, row)
        self.controls.button(paint, button, "Delete", press, shortcut, focusable=False, size=14)

    def _ask_to_delete(self, slot: Slot, row: Row) -> None:
        row = _described(self.app, row, slot)
        warning = f"This deletes the game for good: {row.title}. {row.detail}"
        self.app.push(confirmation(self.app, warning, "Delete it", partial(self._delete, slot)))

    def _delete(self, slot: Slot) -> None:
        if not _claim(self.app, slot):
            return
        try:
            slot.delete()
        except OSError as error:
            text = f"{slot.folder} cannot be deleted: {error.strerror}."
            self.app.push(Dialog(self.app, "It is still there", [text], [Choice("Back", key=Action.CANCEL)]))
        else:
            self._on_deleted()


def _row_for(app: App, slot: Slot, play: Play) -> Row:
    begun = f"trial, begun {slot.begun}" if slot.is_trial else f"begun {slot.begun}"
    return Row("stairs_down", "…", "", partial(resume, app, slot, play), cost=begun)


def _described(app: App, row: Row, slot: Slot) -> Row:
    session = slot.peek(app.library)
    if not session:
        return row._replace(icon="skull", title=f"{slot.folder.name} (will not open)")
    view = session.view
    icon = view.leader.who.sprite if view.heroes else row.icon
    return row._replace(icon=icon, title=_names(view), detail=f"{_standing(view)} · seed {view.seed}")
