"""Opens saved games, and explains the ones that will not open."""

from collections.abc import Callable
from functools import partial
from itertools import chain, count, repeat
from typing import TypeAlias

from game.model.procedure import TURNS_PER_DAY
from game.model.words import joined
from game.session.saves import Slot
from game.session.session import Session
from game.ui.app import App
from game.ui.screens.dialog import Choice, Dialog

Play: TypeAlias = Callable[[Session, Slot], object]
PER_PAGE = 4


def whereabouts(session: Session, *, brief: bool = False) -> str:
    view = session.view
    place = "in town" if view.town else f"{view.dungeon}, floor {view.depth}"
    names = joined([hero.who.name for hero in view.heroes])
    if brief and len(view.heroes) > 1:
        names = f"{view.leader.who.name}’s party"
    return f"{names} · {view.rules.title} · {place}, day {view.turn // TURNS_PER_DAY + 1}"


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


class GamesList(Dialog):
    """Opens one save a frame, to say how its game stands."""

    def __init__(self, app: App, play: Play, first: int = 0) -> None:
        super().__init__(app, "Games in progress")
        slots = Slot.in_progress()
        self._play, self._slots, self._labels = play, slots[first : first + PER_PAGE], list[str]()
        self._next_page = first + PER_PAGE if first + PER_PAGE < len(slots) else None
        self._has_shown = False

    @property
    def busy(self) -> bool:
        return len(self._labels) < len(self._slots)

    def update(self, seconds: float) -> None:
        if self.busy and self._has_shown:
            self._labels.append(_label(self._slots[len(self._labels)]))
        self._has_shown = True

    def _turn_to(self, first: int) -> None:
        self.app.push(GamesList(self.app, self._play, first))

    def choices(self) -> list[Choice]:
        choices = [
            Choice(label, partial(resume, self.app, slot, self._play), str(number))
            for number, slot, label in zip(count(1), self._slots, chain(self._labels, repeat("…")))
        ]
        if self._next_page:
            choices.append(Choice("Older", partial(self._turn_to, self._next_page), "O"))
        return [*choices, Choice("Back", key="Esc")]


def _label(slot: Slot) -> str:
    session = slot.peek()
    return f"{whereabouts(session)} · begun {slot.begun}" if session else f"{slot.folder.name} (will not open)"
