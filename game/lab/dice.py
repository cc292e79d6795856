"""Dice that fall as they are told."""

from collections.abc import Iterable, Sequence

from game.model.dice import Dice


class ScriptError(ValueError):
    """A lesson did not go as it was written."""


class SetDice:
    """Shows the given faces in order. After those it rolls `then`, or without that it fails."""

    def __init__(self, faces: Iterable[int] = (), then: Dice | None = None) -> None:
        self.waiting, self._then = list(faces), then
        self.thrown: list[tuple[int, Sequence[int]]] = []
        """Each face shown, with those that its die has."""

    def choice(self, faces: Sequence[int], /) -> int:
        face = self.waiting.pop(0) if self.waiting else None
        if face is None or face not in faces:
            if not self._then:
                raise ScriptError(
                    f"die {len(self.thrown) + 1} has the faces {sorted(set(faces))}, and the script gives {face}"
                )
            face = self._then.choice(faces)
        self.thrown.append((face, faces))
        return face
