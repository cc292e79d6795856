"""A party that has gone home from a small floor."""

from game.engine.exploration.spawning import spawn_item
from game.engine.town.delivery import deliver
from game.model.commands import GoHome, TakeStairs, Trade
from game.model.components import Item
from game.session.queries import market
from tests.scenes import Scene

SHOPS = "inn", "store", "smithy", "tower", "gate"
ROOMS = """
    #############
    #...#...#...#
    #@..,...,..>#
    #...#...#...#
    #############
"""
ROOMY = {"Constitution": 16, "CON": 16}


class Visit(Scene):
    """`after` is a walk taken before going home."""

    def __init__(self, rules, *, coins=50_000, tier=1, seed=1, after="", picture=ROOMS, scores=(), **options):
        super().__init__(picture, rules, scores=ROOMY | dict(scores), **options)
        self.scale = 1 if rules == "pouches" else 10
        campaign = self.world.campaign
        campaign.coins, campaign.dungeon, campaign.seed = coins, tier - 1, seed
        self.walk(after)
        self.do(GoHome())

    @property
    def deals(self):
        return [deal for shop in SHOPS for deal in market.deals(self.session, shop)]

    @property
    def wealth(self):
        return self.view.coins - sum(deal.price for deal in self.deals if deal.key.startswith("sell "))

    def shelf(self, name):
        return [deal for deal in self.deals if deal.shelf == name]

    def deal(self, key):
        return next((deal for deal in self.deals if deal.key == key), None)

    def pay(self, key):
        """What the deal took from the purse."""
        before = self.view.coins
        self.do(Trade(key))
        return before - self.view.coins

    def gain(self, *kinds):
        for kind in kinds:
            deliver(self.world, [spawn_item(self.world, kind)])
        self._refresh()

    def count(self, kind):
        return sum(item.kind == kind for _, item in self.world.each(Item))

    def leave(self):
        self.do(Trade("rest"))
        return self.do(Trade("depart"))


def finish_dungeon(rules, number, **options):
    """A scene in which the party has just taken that dungeon's last stairs."""
    scene = Scene("#####\n#.@>#\n#...#\n#####", rules, **options)
    scene.world.campaign.dungeon, scene.world.campaign.depth = number - 1, 2
    scene.walk("e")
    scene.do(TakeStairs())
    return scene
