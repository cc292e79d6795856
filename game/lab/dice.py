"""These dice fall as they are told."""

from collections.abc import Iterable, Sequence

from game.model.dice import Dice


class ScriptError(ValueError):
    """A lesson did not go as it was written."""


class SetDice:
    """Shows the given faces in order. After those it rolls `then`, or without that it fails."""

    def __init__(self, faces: Iterable[int] = (), then: Dice | None = None) -> None:
        self.waiting = list(faces)
        self._then = then
        self.thrown: list[tuple[int, Sequence[int]]] = []
        """This lists each face shown, with all the faces that its die has."""

    def choice(self, faces: Sequence[int], /) -> int:
        """Rolls one die. A given face that this die lacks is passed over, as if none had been given."""
        face = self.waiting.pop(0) if self.waiting else None
        if face is None or face not in faces:
            if not self._then:
                number = len(self.thrown) + 1
                raise ScriptError(f"die {number} has the faces {sorted(set(faces))}, and the script gives {face}")
            face = self._then.choice(faces)
        self.thrown.append((face, faces))
        return face
