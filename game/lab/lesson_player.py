"""Plays a lesson through a real session, a step at a time."""

import shlex
from collections.abc import Iterable, Iterator
from typing import TypeVar, cast

from msgspec.structs import replace

from game.content.shipped import LIBRARY, RULE_SETS, shipped_catalogue
from game.dungeon.files.properties import with_properties
from game.dungeon.files.stamps import NOWHERE, stamps
from game.dungeon.paths import Distances
from game.dungeon.preparing import RIM
from game.engine.ai.alerts import send_away
from game.engine.core.creatures import item_kind
from game.engine.exploration.spawning import spawn_monster
from game.engine.map.terrain import walkable
from game.engine.town.deal import Shop
from game.lab.dice import ScriptError, SetDice
from game.lab.lessons import Lesson, Player
from game.lab.staging import SEED, set_for
from game.model import commands as c
from game.model import events as e
from game.model.blueprint import Heading
from game.model.components import Health, Hero, Hidden, Scores, Seen, Stairs, Trap
from game.model.dice import Dice, Roll
from game.model.geometry import Point
from game.model.level import AnySpot, NoteSpot
from game.model.recruit import Recruit
from game.model.ruleset import RuleSet
from game.session.log.narration import narrate
from game.session.queries import advice, market, offers
from game.session.session import Session
from game.session.view.snapshots import HeroView, ItemView, MonsterView, View

T = TypeVar("T")
MIDDLING_FACES = 3, 4, 4
"""For each of a hero's scores, unless the lesson says otherwise."""
LANDING = "0"
"""On a map, where the party arrives on the floor below, which is drawn in the same picture."""


def _recruit(player: Player, rules: RuleSet) -> Recruit:
    """Among the gear, "torch*3" is three torches."""
    scores = {**rules.creation.roll_hero(SetDice(MIDDLING_FACES * 7)).scores, **player.scores}
    counted = (entry.partition("*") for entry in player.gear)
    gear = tuple(key for key, _, count in counted for _ in range(int(count or 1)))
    return Recruit(player.name, player.look, scores, gear)


class LessonPlayer:
    """Stands just before one step. To go back, make another."""

    def __init__(self, lesson: Lesson, step: int = 0) -> None:
        catalogue, heroes = (
            shipped_catalogue(lesson.rules),
            [_recruit(player, RULE_SETS[lesson.rules]) for player in lesson.heroes],
        )
        legend: dict[str, AnySpot] = {mark: NoteSpot(NOWHERE) for mark in "0123456789"}
        known = stamps(catalogue)
        for mark, entry in lesson.legend.items():
            legend[mark] = with_properties(
                lesson.key, known[entry["is"]], {name: value for name, value in entry.items() if name != "is"}
            )
        heading = with_properties(lesson.key, Heading("The dungeon", wanderers=()), lesson.floor)
        self.floor = set_for(lesson.map, legend, heading)
        floors = [self.floor]
        if LANDING in lesson.map:
            floors.append(set_for(lesson.map.replace("@", ".").replace(LANDING, "@"), legend, heading))
        self._places = {
            mark: Point(x, y).plus(RIM) for y, row in enumerate(lesson.map.split()) for x, mark in enumerate(row)
        }
        self.lesson, self.session = (
            lesson,
            Session.begin(
                LIBRARY.edition(lesson.rules), SEED, heroes, dice=SetDice(), levelling=lesson.levelling, floors=floors
            ),
        )
        if not any("home" in beat.do for beat in lesson.steps):
            self._hide_entrance()
        self.rolled_hero: Roll | None = None
        self.shop = ""
        """Where the party last traded."""
        self.refusal = ""
        """Why the rules did not allow the last thing tried."""
        self.step, self.said = 0, list[str]()
        while self.step < step:
            self.finish()

    def _hide_entrance(self) -> None:
        """In the rock, since it would only clutter the middle of the scene."""
        world = self.session.world
        for stairs in world.on_tile(self._places["@"], Stairs):
            world.remove(stairs, Seen)
            world.place(stairs, Point(0, 0))
        self.session.settle()

    def finish(self) -> None:
        for _ in self.play():
            pass

    def play(self, real_dice: Dice | None = None) -> Iterator[list[e.Event]]:
        """With real dice, the step goes only as far as the script still makes sense."""
        beat, session = self.lesson.steps[self.step], self.session
        session.world.dice = dice = SetDice(beat.dice[: beat.fixed], real_dice) if real_dice else SetDice(beat.dice)
        self.step, self.refusal, self.said = self.step + 1, "", []
        try:
            for line in beat.do:
                verb, *words = shlex.split(line.removeprefix("try "))
                for events in self._carry_out(verb, words, may_fail=line.startswith("try ")):
                    self.said += (text for event in events for text, _ in narrate(event, session.view.rules))
                    yield events
            if dice.waiting:
                raise ScriptError(f"the dice {dice.waiting} were not thrown")
        except ScriptError as error:
            if not real_dice:
                raise ScriptError(f"{self.lesson.key}, step {self.step}: {error}") from error

    def _carry_out(self, verb: str, words: list[str], *, may_fail: bool) -> Iterator[list[e.Event]]:
        if self._stage(verb, words):
            yield self.session.settle()
            return
        for command in self._commands(verb, words):
            result = self.session.submit(command)
            if not isinstance(result, c.Refusal):
                yield result
            elif may_fail:
                self.refusal = result.reason
                return
            else:
                raise ScriptError(result.reason)

    def _stage(self, verb: str, words: list[str]) -> bool:
        """What a game master would simply declare."""
        world = self.session.world
        match verb, words:
            case "enter", entrants:
                for kind, place in zip(entrants[::2], entrants[1::2], strict=True):
                    spawn_monster(world, kind, self.place(place))
            case "leave", [kind]:
                send_away(world, self.monster(kind).who.id)
            case "lay", [kind, place]:
                world.create(Trap(kind), Hidden(), at=self.place(place))
            case "dress", [hero, look]:
                world.amend(self.hero(hero).who.id, Hero, look=look)
            case "stand", [hero, place]:
                world.place(self.hero(hero).who.id, self.place(place))
            case "wound", [hero, wounds]:
                world.get(self.hero(hero).who.id, Health).wounds = int(wounds)
            case "purse", [coins]:
                world.campaign.coins = int(coins)
            case "clock", [turn]:
                world.clock.turn = int(turn)
            case "roll", [name]:
                rolled = world.rules.creation.roll_hero(world.dice)
                fighter = self.hero(name).fighter
                fighter = replace(fighter, scores={**fighter.scores, **rolled.scores})
                world.add(self.hero(name).who.id, Scores(dict(fighter.scores)))
                world.campaign.coins = world.rules.economy.party_coins + world.rules.economy.coins(fighter)
                self.rolled_hero = rolled.roll
            case "choose", [name, dial, times]:
                scores = self.hero(name).fighter.scores
                for _ in range(abs(int(times))):
                    scores = world.rules.creation.turn_dial(scores, dial, 1 if int(times) > 0 else -1)
                world.add(self.hero(name).who.id, Scores(dict(scores)))
            case _:
                return False
        return True

    def _commands(self, verb: str, words: list[str]) -> Iterator[c.Command]:
        view = self.session.view
        match verb, words:
            case "search" | "wait" | "torch" | "stairs" | "home", []:
                yield {
                    "search": c.Search,
                    "wait": c.Wait,
                    "torch": c.ToggleTorch,
                    "stairs": c.TakeStairs,
                    "home": c.GoHome,
                }[verb]()
            case "trade", [shop, label, *choice]:
                self.shop = shop
                yield c.Trade(
                    _one(
                        (
                            deal.key
                            for deal in market.deals(self.session, cast(Shop, shop))
                            if label in deal.label and "".join(choice) in deal.choice
                        ),
                        label,
                    )
                )
            case "drop" | "equip" | "unequip", [hero, item]:
                yield {"drop": c.Drop, "equip": c.Equip, "unequip": c.Unequip}[verb](
                    self._item(item, self.hero(hero).items)
                )
            case "give", [hero, item, taker]:
                yield c.Give(self._item(item, self.hero(hero).items), self.hero(taker).who.id)
            case "work", [hero, job, *label]:
                found = offers.at_hand(self.session, self.hero(hero).who.id)
                yield replace(
                    _one(
                        (
                            offer.command
                            for offer in found
                            if offer.plan.job == job and "".join(label) in offer.plan.label
                        ),
                        job,
                    ),
                    hero=self.hero(hero).who.id,
                )
            case "go", [name, place]:
                yield from self._walk(name, self.place(place))
            case _, [hero, *rest]:
                yield self._deed(verb, self.hero(hero), rest, view)
            case _:
                raise ScriptError(f"{verb!r} is no verb")

    def _deed(self, verb: str, hero: HeroView, words: list[str], view: View) -> c.Command:
        me = hero.who.id
        match verb, words:
            case "attack", [foe]:
                return c.Attack(me, self.monster(foe).who.id)
            case "defend", foes:
                return c.Defend(me, *(self.monster(foe).who.id for foe in foes))
            case "throw", [item, foe]:
                return c.Throw(me, self._item(item, hero.items), self.monster(foe).who.id)
            case "use", [item, *places]:
                return c.Use(me, self._item(item, hero.items), *map(self.place, places))
            case "open", [place]:
                return c.Operate(
                    me,
                    _one(
                        (thing.id for thing in view.things_at(self.place(place)) if thing.role in ("door", "chest")),
                        place,
                    ),
                )
            case "take", [item]:
                return c.PickUp(me, self._item(item, advice.at_hand(self.session, me)))
            case "done" | "lead", []:
                return c.EndTurn(me) if verb == "done" else c.Lead(me)
        raise ScriptError(f"{verb} {words} is no deed")

    def _walk(self, name: str, goal: Point) -> Iterator[c.Command]:
        """By the true map, since a script knows the way. A fight that begins ends the walk."""
        world, hero, fighting = self.session.world, self.hero(name).who, bool(self.session.view.fight)
        ground = walkable(world, self.session.view.means)
        for monster in self.session.view.monsters:
            ground[monster.who.at] = False
        ground[goal] = True
        route = Distances(world.floor.terrain, ground, [hero.at]).route_to(goal, hero.at)
        if fighting or not route:
            yield c.Walk(hero.id, tuple(route))
            return
        for at in route:
            if not self.session.view.fight:
                yield c.Walk(hero.id, (at,))

    def hero(self, name: str) -> HeroView:
        return _one((hero for hero in self.session.view.heroes if hero.who.name == name), name)

    def monster(self, kind: str) -> MonsterView:
        view = self.session.view
        return _one(
            (
                monster
                for monster in (view.monsters_by_nearness(view.leader) if view.heroes else ())
                if monster.kind.key == kind
            ),
            kind,
        )

    def place(self, word: str) -> Point:
        """A mark of the map, or a monster in sight."""
        return self._places[word] if len(word) == 1 else self.monster(word).who.at

    def _item(self, key: str, among: Iterable[ItemView]) -> int:
        return _one((item.id for item in among if item_kind(self.session.world, item.id).key == key), key)


def _one(found: Iterable[T], name: str) -> T:
    for first in found:
        return first
    raise ScriptError(f"there is no {name} here")
