"""How gear would suit the heroes, in words and inks."""

from collections.abc import Sequence

from game.model.words import capital, joined
from game.session.queries.gear import Fitting, Verdict
from game.ui.kit import palette
from game.ui.kit.widgets import TipLine, aside

_INKS = {"better": palette.GOOD, "worse": palette.BAD, "unusable": palette.BAD}
_BEST_FIRST: tuple[Verdict, ...] = "better", "a trade-off", "the same", "worse", "unusable"


def verdict_on(fitting: Fitting) -> TipLine:
    words = capital(fitting.verdict) + f": {fitting.why}" * bool(fitting.why)
    return TipLine(words, _INKS.get(fitting.verdict, palette.SKY))


def in_brief(fittings: Sequence[tuple[str, Fitting]]) -> list[TipLine]:
    """Each comes with its hero's name. One phrase for each verdict."""
    phrases = []
    for verdict in _BEST_FIRST:
        if names := [name for name, fitting in fittings if fitting.verdict == verdict]:
            whom = "everyone" if len(names) == len(fittings) > 1 else joined(names)
            phrases.append(TipLine(f"{capital(verdict)} for {whom}", _INKS.get(verdict, palette.SKY)))
    return phrases


def in_full(fittings: Sequence[tuple[str, Fitting]]) -> list[TipLine]:
    lines = []
    for name, fitting in fittings:
        verdict = verdict_on(fitting)
        lines += [verdict._replace(text=f"{name} · {verdict.text}"), aside(fitting.summary)]
    return lines
