"""The bot puts on better gear, and makes room for what it needs."""

from game.model.commands import Drop, Equip, Give
from game.session.automation.tactics import TONICS, TRICKY
from game.session.queries import gear
from game.session.view.snapshots import ItemView
from tools.bot.player import Player

KEPT_TOOLS = "thieves_tools", "first_aid_kit", "alchemist_tools", "pole", "bag"


def dress(player: Player) -> bool:
    """One change. Gear that is in use is never taken from its wearer."""
    session, heroes = player.session, player.view.heroes
    for owner, item in ((hero, item) for hero in heroes for item in hero.items if item.kind.place and not item.worn):
        for hero in (hero for hero in heroes if gear.is_an_upgrade(session, hero.who.id, item.id)):
            if (hero is owner or player.do(Give(item.id, hero.who.id))) and (
                player.do(Equip(item.id)) or hero is not owner
            ):
                return True
    return False


def is_junk(item: ItemView) -> bool:
    kind = item.kind
    useful = (
        kind.power
        and (kind.power.harmful or kind.power.heals or kind.power.key in TONICS)
        and kind.power.key not in TRICKY
    )
    return not (item.worn or kind.small or kind.key in KEPT_TOOLS or (useful and not kind.place))


def make_room(player: Player) -> bool:
    """Keeps a slot free for supplies, by leaving the plainest junk behind."""
    heroes = player.view.heroes
    if any(hero.slots_used < hero.capacity for hero in heroes):
        return False
    junk = sorted(
        (item for hero in heroes for item in hero.items if is_junk(item)), key=lambda item: len(item.kind.magic)
    )
    return any(player.do(Drop(item.id)) for item in junk)
