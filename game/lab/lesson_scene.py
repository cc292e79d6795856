"""Sets up a lesson's session, and finds the things that its script names."""

from collections.abc import Iterable
from string import digits
from typing import TypeVar

from game.content.library import Edition
from game.dungeon.files.properties import with_properties
from game.dungeon.files.stamps import NOWHERE, stamps
from game.dungeon.preparing import RIM
from game.dungeon.spots import is_hung
from game.engine.core.creatures import item_kind
from game.lab.dice import ScriptError, SetDice
from game.lab.lessons import Lesson, LessonHero
from game.lab.staging import SEED, drawn_floor
from game.model.blueprint import Blueprint, Heading
from game.model.catalogue import Catalogue
from game.model.components import Seen, Stairs
from game.model.dice import Roll
from game.model.geometry import Point
from game.model.level import AnySpot, NoteSpot
from game.model.recruit import Recruit
from game.model.ruleset import RuleSet
from game.session.session import Session
from game.session.view.snapshots import HeroView, ItemView, MonsterView

T = TypeVar("T")
MIDDLING_FACES = 3, 4, 4
"""Each of a hero's scores is rolled with these, unless the lesson says otherwise."""
MOST_SCORES = 7
ENTRANCE = "@"
LANDING = "0"
"""This mark is where the party arrives on the floor below, which is drawn in the same picture."""


class LessonScene:
    """Holds a lesson's session. Each of its look-ups raises ScriptError when there is no such thing."""

    def __init__(self, edition: Edition, lesson: Lesson) -> None:
        heroes = [_recruit(hero, edition.rules) for hero in lesson.heroes]
        floors = _floors(lesson, edition.catalogue)
        self.size = floors[0].size
        self.session = Session.begin(
            edition, SEED, heroes, dice=SetDice(), levelling=lesson.levelling, floors=floors, formation=lesson.formation
        )
        self.rolled_hero: Roll | None = None
        """These are the dice of the last hero that the script rolled."""
        self.shop = ""
        """This is where the party last traded."""
        self._places = _marked_places(lesson.map)
        goes_home = any("home" in beat.do for beat in lesson.steps)
        if not goes_home:
            self._hide_entrance()

    def _hide_entrance(self) -> None:
        """Moves the stairs into the rock, since they would only clutter the middle of the scene."""
        world = self.session.world
        for stairs in world.on_tile(self._places[ENTRANCE], Stairs):
            world.remove(stairs, Seen)
            world.place(stairs, Point(0, 0))
        self.session.settle()

    def hero(self, name: str) -> HeroView:
        """Returns the hero with this name."""
        return first_of((hero for hero in self.session.view.heroes if hero.who.name == name), name)

    def monster(self, kind: str) -> MonsterView:
        """Returns the nearest monster of this kind that is in sight."""
        view = self.session.view
        in_sight = view.monsters_by_nearness(view.leader) if view.heroes else []
        return first_of((monster for monster in in_sight if monster.kind.key == kind), kind)

    def place(self, word: str) -> Point:
        """Returns the tile of a mark on the map, of a hero, or of a monster in sight."""
        if len(word) == 1:
            return self._places[word]
        creature = self.hero(word) if word.istitle() else self.monster(word)
        return creature.who.at

    def supposed_moves(self, point: str) -> dict[int, Point]:
        """Returns the move that a step points at, by the hero who would make it."""
        if not point:
            return {}
        name, place = point.split()
        return {self.hero(name).who.id: self.place(place)}

    def item(self, key: str, among: Iterable[ItemView]) -> int:
        """Returns an item of this true kind, whether or not the party knows what it is."""
        world = self.session.world
        return first_of((item.id for item in among if item_kind(world, item.id).key == key), key)


def first_of(found: Iterable[T], name: str) -> T:
    """Returns the first thing found, or raises a ScriptError that names what was sought."""
    for first in found:
        return first
    raise ScriptError(f"there is no {name} here")


def _recruit(hero: LessonHero, rules: RuleSet) -> Recruit:
    middling = rules.creation.roll_hero(SetDice(MIDDLING_FACES * MOST_SCORES)).scores
    gear: list[str] = []
    for entry in hero.gear:
        key, _, count = entry.partition("*")
        gear += [key] * int(count or 1)
    return Recruit(hero.name, hero.look, {**middling, **hero.scores}, tuple(gear))


def _floors(lesson: Lesson, catalogue: Catalogue) -> list[Blueprint]:
    """Returns the lesson's floor, and the one below it if the map has a landing."""
    legend = _legend(lesson, catalogue)
    heading = with_properties(lesson.key, Heading("The dungeon", wanderers=()), lesson.floor)
    pictures = [lesson.map]
    if LANDING in lesson.map:
        pictures.append(lesson.map.replace(ENTRANCE, ".").replace(LANDING, ENTRANCE))
    return [drawn_floor(picture, legend, heading, lambda spot: is_hung(spot, catalogue)) for picture in pictures]


def _legend(lesson: Lesson, catalogue: Catalogue) -> dict[str, AnySpot]:
    """Returns what each mark stands for. A digit only marks a place."""
    legend: dict[str, AnySpot] = {mark: NoteSpot(NOWHERE) for mark in digits}
    known = stamps(catalogue)
    for mark, entry in lesson.legend.items():
        properties = dict(entry)
        level_key = properties.pop("is")
        legend[mark] = with_properties(lesson.key, known[level_key], properties)
    return legend


def _marked_places(picture: str) -> dict[str, Point]:
    places = {}
    for y, row in enumerate(picture.split()):
        for x, mark in enumerate(row):
            places[mark] = Point(x, y).plus(RIM)
    return places
