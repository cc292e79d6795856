"""Says what sneaking up on a sleeper would come to, before the player chooses."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.actions.sneaking import plan_sneak
from game.engine.combat import checks
from game.engine.core.refusal import Refused
from game.model.commands import Command, Lead, Refusal, Sneak
from game.session.queries import forecast
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView


class SneakOffer(NamedTuple):
    """Holds one hero's attempt on a sleeper."""

    hero: HeroView
    chance: Fraction
    weapon: str
    blow: forecast.Chances
    sleepers: int
    """This many of those in sight would wake."""
    commands: tuple[Command, ...]


def sneak_offers(session: Session, sleeper: MonsterView) -> list[SneakOffer] | Refusal:
    """Lists each hero's attempt, the likeliest first and the shooters last. A follower first takes the lead."""
    view = session.view
    path = tuple(Routes(view, view.leader).beside(sleeper.who.at) or ())
    offers = []
    for hero in view.heroes:
        try:
            plan = plan_sneak(session.world, hero.who.id, sleeper.who.id, path)
        except Refused as refusal:
            return Refusal(str(refusal))
        chance = checks.odds(session.world, hero.who.id, plan.check) if plan.check else Fraction(1)
        blow = forecast.attack_chances(
            session, hero, plan.arms, sleeper, origin=path[-1] if path else view.leader.who.at
        )
        commands: list[Command] = [] if hero is view.leader else [Lead(hero.who.id)]
        commands.append(Sneak(hero.who.id, sleeper.who.id, path))
        seen = [other for other in plan.sleepers if view.monster(other)]
        offers.append(SneakOffer(hero, chance, plan.arms.weapon.name, blow, len(seen), tuple(commands)))
    return sorted(offers, key=lambda offer: (bool(offer.hero.wielded.missile), -offer.chance, -offer.blow.kill))
