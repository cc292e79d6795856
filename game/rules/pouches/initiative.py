"""Each side rolls 1d6 for initiative, and the higher goes first."""

from collections.abc import Sequence

from game.model.dice import D6, Dice, Die, Handful, Roll, modifiers
from game.model.ruleset import Initiative


def roll_initiative(dice: Dice, hunger: int) -> Initiative:
    """Rolls until there is no tie. Hunger comes off the heroes' die."""
    our_faces = []
    their_faces = []
    while True:
        our_faces.append(dice.choice(D6))
        their_faces.append(dice.choice(D6))
        ours = our_faces[-1] - hunger
        theirs = their_faces[-1]
        if ours != theirs:
            break
    heroes_first = ours > theirs

    our_handful = Handful(
        "Your initiative",
        _shown(our_faces, won=heroes_first),
        modifiers=modifiers((-hunger, "hunger")),
        total=ours if hunger else None,
    )
    their_handful = Handful("Their initiative", _shown(their_faces, won=not heroes_first), "blood")
    sentence = "The higher side goes first in every round."
    if len(our_faces) > 1:
        sentence += " Ties were rolled again."
    verdict = "You first" if heroes_first else "They first"
    winner = "you" if heroes_first else "they"
    summary = f"{winner} won initiative, {max(ours, theirs)} to {min(ours, theirs)}"
    return Initiative(heroes_first, summary, Roll((our_handful, their_handful), verdict, sentence, "initiative"))


def _shown(faces: Sequence[int], *, won: bool) -> tuple[Die, ...]:
    *tied_faces, last_face = faces
    tied = [Die(face, mark="spent") for face in tied_faces]
    return (*tied, Die(last_face, mark="counts" if won else "plain"))
