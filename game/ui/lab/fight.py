"""Lets the player fight an arena's encounter by hand."""

from game.lab.arena import ArenaEncounter
from game.lab.arena_fight import let_in, result_of, staged
from game.model.words import joined
from game.session.saves.reports import recording_from
from game.session.session import Session, random_seed
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.screen import Screen
from game.ui.kit.way_out import WayOut
from game.ui.play.screen import PlayScreen


class FightScreen(PlayScreen):
    """This is the play screen for one fight. It saves nothing."""

    def __init__(self, app: App, encounter: ArenaEncounter, rules_name: str, way_out: WayOut, *, seed: int) -> None:
        session = staged(encounter, app.library.edition(rules_name), seed)
        super().__init__(app, session, None, way_out)
        self._encounter = encounter
        self.animator.play(let_in(session, encounter))
        session.recording = recording_from(session)  # Letting the monsters in is no command.

    def _advise(self) -> None:
        """Hints are kept for the dungeon."""

    def _ending(self) -> Screen | None:
        session = self.controller.session
        result = result_of(session)
        if not result:
            return None
        title = "The heroes win" if result == "won" else "The heroes have fallen"
        choices = (
            Choice(self._way_out.label, self._way_out.go, Action.CANCEL),
            Choice("Fight it again", self._again, "A"),
        )
        return Dialog(self.app, title, _aftermath(session), choices)

    def _again(self) -> None:
        self._way_out.go()
        rules_name = self.controller.session.rules_name
        self.app.push(FightScreen(self.app, self._encounter, rules_name, self._way_out, seed=random_seed()))


def _aftermath(session: Session) -> list[str]:
    """Says who fell, and what health the others have left."""
    paragraphs = [f"{fate.hero.name} fell to {fate.killer}." for fate in session.game_log.fates]
    unit = session.view.rules.sheet.health_unit
    survivors = [f"{hero.who.name} has {hero.who.health} {unit}" for hero in session.view.heroes]
    if survivors:
        paragraphs.append(f"{joined(survivors)}.")
    return paragraphs
