"""Plans the choices in a meeting with wanderers. Each one ends it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.combat import checks
from game.engine.core.campaign import theme_of
from game.engine.core.creatures import party
from game.engine.core.world import World
from game.engine.exploration.looting import hand_over
from game.engine.exploration.spawning import rolled_potion, spawn_gift
from game.engine.items import identification, inventory, light
from game.engine.jobs.plan import Cost, Plan, missing, tell, use_up
from game.engine.wanderers import meetings, news
from game.engine.wanderers.wants import WANTS
from game.model.components import Meeting, Torch
from game.model.items import RATION, TORCH
from game.model.ruleset import Purpose
from game.model.words import counted, indefinite

REFUSE = "refuse"
TOLL = 10
NEWS_PRICE = 5
"""Both are in gp for each tier, on the scale of the rule set's treasure."""
LEAST_TOLL_IN_RATIONS = 2
SUPPLIES_FOR_A_POTION = 2


def choices(world: World, hero: int, monster: int) -> Iterator[Plan]:
    meeting = meetings.current(world)
    if not meeting or monster != meeting.monsters[0]:
        return
    dealer = _Dealer(world, hero, meeting)
    by_want = {
        "toll": dealer.toll,
        "swap": dealer.swap,
        "news": dealer.news,
        "food": dealer.food,
        "flee": dealer.flee,
        "pass": dealer.pass_by,
    }
    yield from by_want[meeting.want]()
    yield from dealer.refusals()


class _Dealer:
    """Plans one hero's answers to one meeting."""

    def __init__(self, world: World, hero: int, meeting: Meeting) -> None:
        self._world = world
        self._hero = hero
        self._meeting = meeting
        self._speaker = world.catalogue.monsters[meeting.kinds[0]]
        self._fight = partial(meetings.turn_hostile, world, meeting)

    def _and_part(self, *steps: Callable[[], object]) -> Callable[[], None]:
        """Returns an outcome that takes these steps, and ends the meeting in peace."""

        def outcome() -> None:
            meetings.part(self._world, self._meeting)
            for step in steps:
                step()

        return outcome

    def _in_coin(self, price: int) -> int:
        return price * theme_of(self._world).tier * self._world.rules.economy.treasure_scale

    def _pay(self, price: int) -> None:
        self._world.campaign.coins -= price
        tell(self._world, f"You pay {price} gp.", "plain")

    def _cannot_pay(self, price: int) -> str | None:
        coins = self._world.campaign.coins
        return f"You have only {coins} gp." if coins < price else None

    def _hand_out(self, kind: str, count: int) -> None:
        use_up(self._world, self._hero, {kind: count})
        tell(self._world, f"You part with {counted(count, self._world.catalogue.items[kind].name)}.", "plain")

    def _stock(self, kind: str) -> str:
        return f"You have {len(inventory.supplies(self._world, kind))}."

    def toll(self) -> Iterator[Plan]:
        world = self._world
        price = self._in_coin(TOLL)
        note = f"They go in peace. You have {world.campaign.coins} gp."
        paid = self._and_part(partial(self._pay, price))
        yield Plan("pay", f"Pay {price} gp", "coins", paid, cost=Cost.FREE, note=note, lacks=self._cannot_pay(price))
        half_the_food = len(inventory.supplies(world, RATION)) // 2
        yield self._feed(max(LEAST_TOLL_IN_RATIONS, half_the_food), "Pay with")
        language = self._speaker.language
        if world.rules.checks.has_languages and language:
            yield Plan(
                "haggle",
                f"Talk them round, in {language}",
                self._speaker.sprite,
                self._and_part(),
                cost=Cost.FREE,
                check=checks.prepare(world, self._hero, Purpose.PARLEY),
                fail=self._fight,
                note="On a success they go unpaid. On a failure they attack.",
                risky=True,
                lacks=None if identification.speaks(world, self._hero, language) else f"Nobody speaks {language}.",
            )

    def swap(self) -> Iterator[Plan]:
        world = self._world
        potion = rolled_potion(world, f"swap {self._meeting.turn}")
        shown = identification.apparent(world, world.catalogue.items[potion])

        def receive() -> None:
            hand_over(world, self._hero, [spawn_gift(world, potion)])

        for kind in RATION, TORCH:
            supplies = counted(SUPPLIES_FOR_A_POTION, world.catalogue.items[kind].name)
            yield Plan(
                f"swap {kind}",
                f"Give {supplies} for {indefinite(shown.name)}",
                shown.sprite,
                self._and_part(partial(self._hand_out_spare, kind), receive),
                cost=Cost.FREE,
                note=f"You have {len(self._spare(kind))} to spare.",
                lacks=None if len(self._spare(kind)) >= SUPPLIES_FOR_A_POTION else f"Needs {supplies} to spare.",
            )

    def _spare(self, kind: str) -> list[int]:
        """Returns the party's items of a kind, other than the torch that is burning."""
        return [item for item in inventory.supplies(self._world, kind) if not _is_burning(self._world, item)]

    def _hand_out_spare(self, kind: str) -> None:
        inventory.consume(self._world, {kind: SUPPLIES_FOR_A_POTION}, self._spare)

    def news(self) -> Iterator[Plan]:
        world = self._world
        price = self._in_coin(NEWS_PRICE)
        aside = ""
        language = self._speaker.language
        if world.rules.checks.has_languages and language:
            if any(identification.speaks(world, hero, language) for hero in party(world)):
                aside = f" You bargain in {language}."
            else:
                price *= 2
                aside = f" Nobody speaks {language}, so it costs double."
        topics = (
            ("fights", "where foes wait", "Maps their rooms, and names them.", news.unmet_foes, news.tell_of_fights),
            ("secrets", "what is hidden", "Maps secret doors and hidden loot.", news.secrets, news.tell_of_secrets),
        )
        for key, question, note, find, answer in topics:
            yield Plan(
                f"ask {key}",
                f"Pay {price} gp to learn {question}",
                "tome",
                self._and_part(partial(self._pay, price), partial(answer, world)),
                cost=Cost.FREE,
                note=note + aside,
                lacks=self._cannot_pay(price) if find(world) else "They know of nothing more.",
            )

    def _feed(self, count: int, verb: str) -> Plan:
        return Plan(
            "feed",
            f"{verb} {counted(count, 'ration')}",
            RATION,
            self._and_part(partial(self._hand_out, RATION, count)),
            cost=Cost.FREE,
            note=f"They go in peace. {self._stock(RATION)}",
            lacks=missing(self._world, self._hero, {RATION: count}),
        )

    def food(self) -> Iterator[Plan]:
        world = self._world
        yield self._feed(1, "Throw them")
        has_a_flame = any(_is_burning(world, torch) for torch in inventory.supplies(world, TORCH))
        yield Plan(
            "scare",
            "Hurl the burning torch",
            TORCH,
            self._and_part(partial(light.douse, world, "the throw")),
            cost=Cost.FREE,
            note=f"They scatter, and the torch is lost. You have {len(self._spare(TORCH))} to spare.",
            lacks=None if has_a_flame else "No torch is lit.",
        )

    def flee(self) -> Iterator[Plan]:
        world = self._world
        if stairs := news.unseen_stairs(world):
            follow = partial(news.show_way_to, world, stairs)
            note = "They run for the stairs, and you map the way."
        else:
            follow = partial(news.tell_of_secrets, world)
            note = "They run for a hiding place, and you map the floor’s secrets."
        lacks = None if stairs or news.secrets(world) else "They can lead you to nothing new."
        yield Plan("follow", "Follow their tracks", "boots", self._and_part(follow), note=note, lacks=lacks)

    def pass_by(self) -> Iterator[Plan]:
        note = "They pass, while the torch burns and other wanderers may come."
        yield Plan("stand aside", "Stand aside and wait", TORCH, self._and_part(), note=note)
        yield Plan(
            "slip past",
            "Slip between them",
            "boots",
            self._and_part(),
            cost=Cost.FREE,
            check=checks.prepare(self._world, self._hero, Purpose.DODGE),
            fail=self._fight,
            note="On a failure they attack.",
            risky=True,
        )

    def refusals(self) -> Iterator[Plan]:
        note = "Initiative is as usual. Wanderers carry no treasure."
        if WANTS[self._meeting.want].insists:
            yield Plan(REFUSE, "Stand and fight", "longsword", self._fight, cost=Cost.FREE, note=note, risky=True)
            return
        yield Plan(REFUSE, "Let them go", self._speaker.sprite, self._and_part(), cost=Cost.FREE, note="They leave.")
        yield Plan("attack", "Attack", "longsword", self._fight, cost=Cost.FREE, note=note, risky=True)


def _is_burning(world: World, item: int) -> bool:
    torch = world.find(item, Torch)
    return bool(torch and torch.lit)
