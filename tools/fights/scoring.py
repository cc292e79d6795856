"""Counts what one replay costs the party."""

from game.engine.core.creatures import party, who
from game.model import events as e
from game.model.commands import Command
from game.session.session import Session
from tools.fights.openings import is_idle


class Scorer:
    """Watches a replay from the command that begins its fight."""

    def __init__(self, session: Session, *, counts_goes: bool) -> None:
        self._session = session
        self._counts_goes = counts_goes
        self._health: dict[int, int] = {}
        self._have_gone: set[int] = set()
        self.health_lost = 0
        """This counts every point that a hero had and lost, and the whole health again of each who died."""
        self.deaths = 0
        self.rounds = 0
        self.goes = 0
        self.idle_goes = 0

    def before(self, command: Command) -> None:
        world = self._session.world
        self._health = {hero: who(world, hero).health for hero in party(world)}
        if self._counts_goes and world.fight:
            self._count_go(getattr(command, "hero", None))

    def _count_go(self, hero_id: int | None) -> None:
        """A go begins with the first command that a hero is given in a round."""
        if hero_id is None or hero_id in self._have_gone:
            return
        hero = self._session.view.hero(hero_id)
        assert hero
        self._have_gone.add(hero_id)
        self.goes += 1
        if is_idle(self._session, hero):
            self.idle_goes += 1

    def after(self, events: list[e.Event]) -> None:
        for event in events:
            match event:
                case e.FightBegan() | e.RoundBegan():
                    self.rounds += 1
                    self._have_gone.clear()
                case e.Attacked(target=victim, damage=amount) | e.Harmed(who=victim, amount=amount) if victim.hero:
                    # What befell the party before the fight began is no part of it.
                    if self.rounds:
                        self.health_lost += min(amount, self._health.get(victim.id, amount))
                    self._health[victim.id] = victim.health
                case e.Healed(who=patient) | e.Revived(who=patient):
                    self._health[patient.id] = patient.health
                case e.Died(who=dead) if dead.hero and self.rounds:
                    self.deaths += 1
                    self.health_lost += dead.max_health
