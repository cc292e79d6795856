"""Says how gear would suit the heroes, in words and inks."""

from collections.abc import Sequence

from game.model.words import capital, joined
from game.session.queries.gear import Fitting, Verdict
from game.ui.kit import palette
from game.ui.kit.tooltips import TipLine, aside

_INKS = {"better": palette.GOOD, "worse": palette.BAD, "unusable": palette.BAD}
_BEST_FIRST: tuple[Verdict, ...] = "better", "a trade-off", "the same", "worse", "unusable"


def verdict_on(fitting: Fitting) -> TipLine:
    """Returns the verdict for one hero, with its reason."""
    words = capital(fitting.verdict)
    if fitting.why:
        words += f": {fitting.why}"
    return TipLine(words, _INKS.get(fitting.verdict, palette.SKY))


def in_brief(fittings: Sequence[tuple[str, Fitting]]) -> list[TipLine]:
    """Returns one phrase for each verdict that is given. Each fitting comes with its hero's name."""
    phrases = []
    for verdict in _BEST_FIRST:
        names = [name for name, fitting in fittings if fitting.verdict == verdict]
        if not names:
            continue
        is_everyone = len(names) > 1 and len(names) == len(fittings)
        whom = "everyone" if is_everyone else joined(names)
        phrases.append(TipLine(f"{capital(verdict)} for {whom}", _INKS.get(verdict, palette.SKY)))
    return phrases


def in_full(fittings: Sequence[tuple[str, Fitting]]) -> list[TipLine]:
    """Returns each hero's verdict, with the numbers that they would have."""
    lines = []
    for name, fitting in fittings:
        verdict = verdict_on(fitting)
        lines.append(verdict._replace(text=f"{name} · {verdict.text}"))
        lines.append(aside(fitting.summary))
    return lines
