"""Looks after the careful bot's wounded between fights, and says when it is time to go home."""

from fractions import Fraction

from game.model.commands import Lead
from game.session.queries import advice, offers
from game.session.view.snapshots import HeroView, View
from tools.bot.jobs import Handyman
from tools.bot.player import Player

LEAST_CHANCE_OF_AID = Fraction(1, 2)
HEALING_SHRINE = "shrine_mending"
JOBS_FOR_A_REMEDY = ("make potion_health", "make bandage", "identify")
SPARE_TORCHES_WANTED = 2
FEE_PER_TIER = 60
"""The bot expects a recruit to cost this much gold, times the number of the dungeon."""


def is_stocked(view: View) -> bool:
    """Says whether there is light and food enough to spend time on jobs."""
    return view.spare_torches >= SPARE_TORCHES_WANTED and view.rations >= len(view.heroes)


def should_go_home(view: View) -> bool:
    """Says whether the party is badly hurt, starving, in the dark, or short of a hero that it could hire."""
    health = sum(hero.who.health for hero in view.heroes)
    max_health = sum(hero.who.max_health for hero in view.heroes)
    is_battered = 2 * health <= max_health
    is_starving = any(hero.fighter.hunger for hero in view.heroes)
    is_in_the_dark = not (view.torch_turns or view.spare_torches)
    could_hire = len(view.heroes) < view.party_size and view.coins >= FEE_PER_TIER * (view.cleared + 1)
    return is_battered or is_starving or is_in_the_dark or could_hire


def mend(player: Player, handyman: Handyman) -> bool:
    """Takes one step to heal the party: First Aid, a shrine, a remedy, or the making of one."""
    worst_first = sorted(player.view.heroes, key=lambda hero: hero.who.health / hero.who.max_health)
    if not worst_first[0].fighter.wounds:
        return False
    if _give_first_aid(player, worst_first):
        return True
    patients = [hero.who.id for hero in worst_first if _is_half_dead(hero)]
    if not patients:
        return False
    things = player.view.things
    shrines = [thing for thing in things if thing.chest_kind == HEALING_SHRINE and not (thing.open or thing.fastened)]
    if handyman.work_on(shrines):
        return True
    if remedy := advice.best_remedy(player.session, patients):
        command, _ = remedy
        return player.do(command)
    return is_stocked(player.view) and _make_a_remedy(player, handyman, worst_first[0])


def lead_with_the_fittest(player: Player) -> bool:
    """Replaces a leader who is at half health or less."""
    leader = player.view.leader
    if not _is_half_dead(leader):
        return False
    fittest = max(player.view.heroes, key=lambda hero: hero.who.health)
    return fittest.who.health > leader.who.health and player.do(Lead(fittest.who.id))


def _is_half_dead(hero: HeroView) -> bool:
    return 2 * hero.who.health <= hero.who.max_health


def _give_first_aid(player: Player, patients: list[HeroView]) -> bool:
    commands = {}
    for offer in offers.first_aid(player.session):
        if offer.chance and offer.chance >= LEAST_CHANCE_OF_AID:
            commands[offer.command.subject] = offer.command
    return any(player.do(commands[hero.who.id]) for hero in patients if hero.who.id in commands)


def _make_a_remedy(player: Player, handyman: Handyman, patient: HeroView) -> bool:
    for offer in offers.at_hand(player.session, patient.who.id):
        if offer.plan.job in JOBS_FOR_A_REMEDY and handyman.is_worth_trying(offer) and handyman.attempt(offer):
            return True
    return False
