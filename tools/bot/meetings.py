"""Chooses the bot's answer to wanderers."""

from game.session.queries import offers
from tools.bot.player import Player

PEACEFUL_ANSWERS = ("pay", "feed", "stand aside")
"""The careful bot buys off a fight by the first of these that it can afford. It trades for nothing."""
RATIONS_KEPT_EACH = 2


def answer_wanderers(player: Player) -> bool:
    """Answers the meeting that waits, if one does, and says whether it gave a command."""
    view = player.view
    possible = {offer.plan.job: offer for offer in offers.answers(player.session) if not offer.lacks}
    if view.rations <= RATIONS_KEPT_EACH * len(view.heroes):
        possible.pop("feed", None)
    if player.careful:
        for job in PEACEFUL_ANSWERS:
            if job in possible:
                return player.do(possible[job].command)
    refusal = offers.refusal(player.session)
    return refusal is not None and player.do(refusal.command)
