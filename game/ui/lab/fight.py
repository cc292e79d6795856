"""An arena's encounter, fought by hand."""

from game.lab.arena import Encounter, let_in, result_of, staged
from game.model.words import joined, said
from game.session.saves.reports import recording_from
from game.session.session import random_seed
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.screen import Screen
from game.ui.kit.way_out import WayOut
from game.ui.play.screen import PlayScreen


class FightScreen(PlayScreen):
    def __init__(self, app: App, encounter: Encounter, rules_name: str, way_out: WayOut, *, seed: int) -> None:
        super().__init__(app, session := staged(encounter, rules_name, seed), None, way_out)
        self._encounter = encounter
        self.animator.play(let_in(session, encounter))
        session.recording = recording_from(session)  # Letting the monsters in is no command.

    def _advise(self) -> None:
        """Hints are kept for the dungeon."""

    def _ending(self) -> Screen | None:
        session = self.controller.session
        if not (result := result_of(session)):
            return None
        left = joined(
            [
                f"{hero.who.name} has {hero.who.health} {session.view.rules.sheet.health_unit}"
                for hero in session.view.heroes
            ]
        )
        text = [
            *(f"{fate.hero.name} fell to {fate.killer}." for fate in session.game_log.fates),
            *said(left and f"{left}."),
        ]
        choices = Choice(self._way_out.label, self._way_out.go, "Esc"), Choice("Fight it again", self._again, "A")
        return Dialog(self.app, "The heroes win" if result == "won" else "The heroes have fallen", text, choices)

    def _again(self) -> None:
        self._way_out.go()
        self.app.push(
            FightScreen(
                self.app, self._encounter, self.controller.session.rules_name, self._way_out, seed=random_seed()
            )
        )
