"""The bot puts on better gear, and makes room for what it needs."""

from game.model.commands import Drop, Equip, Give
from game.model.items import ItemKind
from game.session.automation.tactics import TONICS, TRICKY
from game.session.queries import gear
from game.session.view.snapshots import HeroView, ItemView
from tools.bot.player import Player

KEPT_TOOLS = ("thieves_tools", "first_aid_kit", "alchemist_tools", "pole", "bag")


def dress(player: Player) -> bool:
    """Makes one change of gear for the better, if there is one. Gear in use is never taken from its wearer."""
    heroes = player.view.heroes
    spare = [(owner, item) for owner in heroes for item in owner.items if item.kind.place and not item.worn]
    for owner, item in spare:
        for hero in heroes:
            if gear.is_an_upgrade(player.session, hero.who.id, item.id) and _put_on(player, item, owner, hero):
                return True
    return False


def _put_on(player: Player, item: ItemView, owner: HeroView, wearer: HeroView) -> bool:
    """Says whether anything changed, even if the item only changed hands."""
    if wearer is owner:
        return player.do(Equip(item.id))
    if not player.do(Give(item.id, wearer.who.id)):
        return False
    player.do(Equip(item.id))
    return True


def is_junk(item: ItemView) -> bool:
    """Says whether an item takes up a slot, and the bot will never use it."""
    kind = item.kind
    if item.worn or kind.small or kind.key in KEPT_TOOLS:
        return False
    return bool(kind.place) or not _has_a_useful_power(kind)


def _has_a_useful_power(kind: ItemKind) -> bool:
    power = kind.power
    if not power or power.key in TRICKY:
        return False
    return power.harmful or power.heals or power.key in TONICS


def make_room(player: Player) -> bool:
    """Keeps a slot free for supplies, by leaving the plainest junk behind."""
    heroes = player.view.heroes
    if any(hero.slots_used < hero.capacity for hero in heroes):
        return False
    junk = [item for hero in heroes for item in hero.items if is_junk(item)]
    junk.sort(key=lambda item: len(item.kind.magic))
    return any(player.do(Drop(item.id)) for item in junk)
