"""Holds the ways of fighting that are compared. Each knows only what the player is shown."""

from game.session.automation import auto_fight
from game.session.automation.careful import careful_command
from game.session.automation.fight_plans import GoPlan, next_up, plan_go
from game.session.automation.travel import AutoAction, once
from game.session.session import Session
from game.session.view.snapshots import HeroView


class Plain:
    """Fights as auto-fight does, and ignores its warnings. A policy is made afresh for each replay."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def go(self) -> AutoAction:
        """Returns the next hero's go, or a part of it."""
        hero = next_up(self.session.view)
        return auto_fight.take_go(self.session, hero, self.plan(hero))

    def plan(self, hero: HeroView) -> GoPlan:
        return plan_go(self.session, hero)


class Careful(Plain):
    """Fights as the careful bot does, but spends nothing that is used up."""

    def go(self) -> AutoAction:
        command = careful_command(self.session)
        return once(command) if command else super().go()
