"""Judges whether a fight with wanderers is too slight to be worth playing by hand."""

from fractions import Fraction

from game.model.components import Mind, Wanderer
from game.model.ruleset import Fighter, RuleSet, Weapon
from game.session.queries.forecast import chances
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView

SHARE_OF_HEALTH = Fraction(1, 5)
"""A harmless fight is expected to cost the party no more than this share of the health that it has."""
CHANCE_OF_FALLING = Fraction(1, 100)
"""No hero is likelier than this to fall before their next go, or to any one blow."""
ROUNDS_TO_CLOSE = 1


def is_harmless(session: Session) -> bool:
    """Says whether every foe in the fight is a wanderer in sight, and all of them together are no threat."""
    view = session.view
    world = session.world
    if not view.fight or view.objectives or not view.heroes:
        return False
    engaged = [monster for monster, mind in world.each(Mind) if mind.engaged]
    foes = [monster for monster in view.monsters if not monster.is_at_rest]
    if not foes or not all(world.has(monster, Wanderer) for monster in engaged):
        return False
    if any(foe.kind.spell or foe.kind.on_death or foe.kind.master for foe in foes):
        return False
    if any(session.outlook.risk(hero.who.id).fall > CHANCE_OF_FALLING for hero in view.heroes):
        return False
    if any(_fells(view.rules, foe, hero) > CHANCE_OF_FALLING for foe in foes for hero in view.heroes):
        return False
    loss = _expected_loss(view.rules, view.heroes, foes)
    return loss is not None and loss <= SHARE_OF_HEALTH * sum(hero.who.health for hero in view.heroes)


def _mean_damage(rules: RuleSet, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Fraction:
    if not rules.combat.can_strike(attacker, weapon):
        return Fraction(0)
    odds = rules.combat.attack_odds(attacker, weapon, defender)
    return sum((dealt * chance for dealt, chance in odds.items()), Fraction(0))


def _fells(rules: RuleSet, foe: MonsterView, hero: HeroView) -> Fraction:
    return chances(rules, foe.fighter, foe.wielded, hero.fighter).kill


def _expected_loss(rules: RuleSet, heroes: tuple[HeroView, ...], foes: list[MonsterView]) -> Fraction | None:
    """Supposes that the party slays one foe after another, and that each strikes the softest hero until it falls.

    Returns None if the party cannot hurt one of them.
    """
    loss = Fraction(0)
    rounds = Fraction(ROUNDS_TO_CLOSE)
    for foe in foes:
        dealt = sum(_mean_damage(rules, hero.fighter, hero.wielded.weapon, foe.fighter) for hero in heroes)
        if not dealt:
            return None
        rounds += foe.who.health / dealt
        loss += rounds * max(_mean_damage(rules, foe.fighter, foe.wielded.weapon, hero.fighter) for hero in heroes)
    return loss
