"""Turns Ctrl-C and the system's other signals into a request, which the main loop heeds between frames.

A signal can come halfway through a command, and a game in that state must never be saved.
"""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

# Windows has no SIGHUP, and only Windows has SIGBREAK.
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class StopRequest:
    """Collects the signals that have asked the game to stop."""

    def __init__(self) -> None:
        self.signals_received: list[int] = []

    def receive(self, number: int, _frame: FrameType | None) -> None:
        # A game that has hung never reaches the next frame, so a second Ctrl-C breaks in.
        if number == signal.SIGINT and number in self.signals_received:
            raise KeyboardInterrupt
        self.signals_received.append(number)


@contextmanager
def stop_requests() -> Iterator[StopRequest]:
    """Catches the signals for as long as the block runs."""
    request = StopRequest()
    with ExitStack() as restore:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # Whoever started the game may have asked for that.
                earlier_handler = signal.signal(number, request.receive)
                restore.callback(signal.signal, number, earlier_handler)
        yield request
