"""Names the screens about the party that town opens, but that the play screen provides."""

from typing import Protocol


class PartyScreens(Protocol):
    """Opens the screens that are the same in town as in the dungeon."""

    def open_pack(self) -> None:
        """Opens the party's packs."""

    def open_sheet(self, number: int = 0) -> None:
        """Opens the character sheet of the hero with that number, or else the leader's."""

    def open_journal(self) -> None:
        """Opens the journal and the records."""
