"""Small pieces of play. Each takes a way to begin an arena, and returns what came of it."""

from dataclasses import dataclass, replace

from game.model import events as e
from game.model.commands import Refusal, Walk
from game.model.geometry import Point
from game.model.terrain import Tile
from tests.content.arena import FAIL, FOOD, PASS, WIDTH, Arena
from tests.scenes import loot, of, trap


@dataclass(frozen=True)
class Begin:
    """Starts an arena with the effect, or with the same kit but no effect."""

    rules: str
    base: str
    effect: str
    on: bool
    primed: bool = False
    """The item is used as the scene opens."""

    @property
    def item(self):
        if self.base.startswith(("potion", "bandage")):
            return self.base
        return f"{self.base}+{self.effect}" if self.on else self.base

    def __call__(self, rows, *items, **options):
        if self.base in ("longsword", "shortbow"):
            scene = Arena(rows, self.rules, *items, weapon=self.item, **options)
        else:
            scene = Arena(rows, self.rules, *items, *[self.item] * bool(self.base), **options)
        if self.primed:
            self.cast(scene)
        return scene

    def cast(self, scene, x=None, y=1):
        return scene.use(self.item, x, y) if self.on else scene.round()


def each(*plays):
    return lambda begin: tuple(play(begin) for play in plays)


def after_use(play):
    return lambda begin: play(replace(begin, primed=True))


def allowed(scene, command):
    return not isinstance(scene.session.submit(command), Refusal)


def minutes(scene):
    """For which Ann stays changed, once the current turn is over."""
    for waits in range(9):
        if not scene.conditions(scene.ann):
            return 10 * max(0, waits - 1)
        scene.wait()
    return "no end"


def lasts(begin):
    return minutes(begin("@"))


def _bonus(start, succeeds, least=0):
    """How far short a roll can fall and still succeed."""
    for shortfall in range(least, FAIL):
        scene = start()
        scene.fate.shortfall = shortfall
        if not succeeds(scene):
            return shortfall - 1
    return "never fails"


def _forces(scene):
    scene.work("force")
    return scene.thing("door").open


def forcing_bonus(begin):
    return _bonus(lambda: begin("@J"), _forces)


def reading_bonus(begin):
    return _bonus(lambda: begin("@d", "scroll+haste"), lambda s: s.use("scroll+haste") and s.conditions(s.ann))


def reads_elvish(begin):
    scene = begin("@", "scroll+haste", scores={"Elvish": 0})
    return allowed(scene, scene.using("scroll+haste"))


def scrolls_lifted(begin):
    scene = begin("@$", **{"$": loot(*["scroll+sleep"] * 12)})
    scene.walk("e")
    return sum(item.kind.key == "scroll+sleep" for item in scene.view.leader.items)


def trembles(feet):
    return lambda begin: begin("@#" + "." * (feet // 5 - 2) + "s").view.trembling


def crosses(gap):
    def play(begin):
        scene = begin(f".@{gap}", heroes=2)
        scene.place(scene.ids[1], 1, 1)
        return all(allowed(scene, scene.step("e")) for _ in range(4)) and scene.at(scene.ids[1]).x == 5

    return play


def springs_a_trap(begin):
    scene = begin("@!", **{"!": trap("spikes")})
    return bool(of(scene.walk("e"), e.TrapSprung))


def feet_seen_in_the_dark(begin):
    return 5 * int(begin("@", supplies=FOOD).view.chart.visible[2:, 1].sum())


def wakes_a_sleeper(begin):
    return bool(of(begin("@..s/").walk("3eeee"), e.Stirred))


def rations_after_two_hours(begin):
    scene = begin("@")
    scene.wait(12)
    return scene.view.rations, scene.view.leader.who.hungry


def traps_known(begin):
    scene = begin("@...!!.....#....!", **{"!": trap("spikes", well_hidden=True)})
    return sorted(5 * (thing.at.x - 1) for thing in scene.view.things if thing.role == "trap")


def surveys(begin):
    scene = begin("@+")
    scene.walk("ee")
    ask = scene.offer("check map")
    answers = bool(ask) and allowed(scene, ask.command)
    return scene.view.chart.terrain[WIDTH, 1] == Tile.FLOOR, "110 by 5 feet" in scene.view.room_sizes.values(), answers


def names_potions(begin):
    scene = begin("@", "potion_fire", "potion_owl", known=False)
    return {"Potion of Fire", "Potion of the Owl"} <= {item.kind.name for item in scene.view.leader.items}


def _gassed(begin, **options):
    scene = begin("@!", **{"!": trap("gas")}, **options)
    scene.fate.shortfall = FAIL
    scene.walk("e")
    scene.fate.shortfall = PASS
    return scene


def gets_poisoned(begin):
    scene = _gassed(begin)
    return "poisoned" in scene.conditions(scene.ann)


def remedy(heroes=1):
    """What each hero regains, and whether any is still poisoned."""

    def play(begin):
        scene = _gassed(begin, heroes=heroes)
        for hero in scene.ids:
            scene.wound(hero, scene.per(5, 50))
        begin.cast(scene)
        regained = [scene.per(5, 50) - scene.wounds(hero) for hero in scene.ids]
        return regained, any("poisoned" in scene.conditions(hero) for hero in scene.ids)

    return play


def everyone_is_changed(begin):
    scene = begin("@", heroes=3)
    return all(scene.conditions(hero) for hero in scene.ids)


def columns(rows, x, heroes=1):
    """Where the heroes, then the foes, stand after a cast."""

    def play(begin):
        scene = begin(rows, heroes=heroes)
        begin.cast(scene, x)
        return [scene.at(creature).x for creature in (*scene.ids, *scene.foes)]

    return play


def steps_on_own_snare(begin):
    scene = begin("@")
    begin.cast(scene, 2)
    return bool(of(scene.walk("e"), e.TrapSprung))


def passes_a_far_door(mark):
    def play(begin):
        scene = begin(f"@....{mark}")
        begin.cast(scene, 6)
        scene.walk("eeee")
        return allowed(scene, scene.step("e"))

    return play


def sees_the_sleeper(rows):
    return lambda begin: bool(begin(rows).view.monsters)


def charted(begin):
    terrain = begin("@.S").view.chart.terrain
    return Tile(terrain[20, 1]), Tile(terrain[3, 1])


def bandaging(begin):
    scene = begin("@", "bandage")
    scene.wound(scene.ann, 9)
    begin.cast(scene)
    return 9 - scene.wounds(scene.ann), scene.view.turn, allowed(scene, scene.using("bandage"))


def _at_a_fixture(begin, kind, rows, **options):
    scene = begin(rows, **{"&": loot(chest=kind)}, **options)
    if begin.on:
        scene.work("use")
    return scene


def blessed(begin):
    def start():
        return _at_a_fixture(begin, "shrine_fortune", "&@J")

    hexed = _at_a_fixture(begin, "shrine_fortune", "&@!", **{"!": trap("hex")})
    hexed.fate.shortfall = FAIL
    hexed.walk("e")
    return _bonus(start, _forces), "hexed" in hexed.conditions(hexed.ann)


def takes_the_secret_door(begin):
    scene = _at_a_fixture(begin, "tablet_imperial", "&@W")
    return allowed(scene, scene.step("e"))


def passes_two_gates(begin):
    scene = _at_a_fixture(begin, "winch", "&@G.G")
    return all(allowed(scene, scene.step("e")) for _ in range(4))


def _over_a_trap(begin, kind, rows):
    scene = begin(rows if begin.on else rows.replace("!", "."), **{"!": trap(kind)})
    scene.walk("ee")
    scene.fate.shortfall = FAIL
    scene.do(Walk(scene.ann, (Point(4, 1),)))
    return scene


def sleeper_comes(feet):
    def play(begin):
        scene = _over_a_trap(begin, "alarm", "@..!" + "." * (feet // 5 - 1) + "s.")
        scene.wait()
        return bool(scene.view.fight)

    return play


def column_after_a_rune(begin):
    scene = _over_a_trap(begin, "banishing", "@..!")
    return scene.at(scene.ann).x


def hexed(begin):
    def start():
        scene = begin("J@h" if begin.on else "J@d")
        scene.fate.shortfall = FAIL
        scene.round()
        return scene

    def after_the_fight():
        scene = start()
        scene.wound(scene.foes[0], scene.per(19, 89))
        scene.attack()
        return scene

    scene = start()
    scene.fate.theirs, scene.fate.shortfall = scene.per(1, -1), PASS
    return bool(scene.suffered(scene.round())), _bonus(after_the_fight, _forces, -2), minutes(after_the_fight())
