"""The scenarios that are fights."""

from game.model import events as e
from game.model.commands import Attack, Throw
from tests.content.arena import FAIL, FOOD, FRAIL, HIT, MISS, Arena
from tests.content.scenarios import allowed
from tests.scenes import monster, of, trap


def defence(scene):
    """Ann's AV, or her AC above the unarmoured 9, found by ever better blows."""
    for margin in range(1, HIT + 1):
        scene.fate.theirs = margin
        if scene.suffered(scene.round()):
            return margin - 1
    return "never hit"


def guard(begin):
    return defence(begin("@d"))


def guard_in_the_dark(begin):
    scene = begin("@d", supplies=FOOD)
    scene.wait()
    scene.round()
    return defence(scene)


def guard_with_an_ally(feet):
    def play(begin):
        scene = begin("..@d", heroes=2)
        scene.place(scene.ids[1], 3 - feet // 5, 1)
        return defence(scene)

    return play


def blows_to_die(begin):
    scene = begin("@d", scores=FRAIL)
    scene.fate.theirs, scene.fate.pips = HIT, 1
    return next(blows for blows in range(1, 20) if of(scene.round(), e.Died))


def pace(begin):
    scene = begin("d@")
    number = scene.view.fight.round
    while scene.view.fight.round == number and allowed(scene, scene.step("e")):
        pass
    return scene.at(scene.ann).x - 2


def moves_and_attacks(begin):
    scene = begin("@d/")
    scene.walk("s")
    return allowed(scene, Attack(scene.ann, scene.foes[0]))


def first_aid(begin):
    scene = begin("@m", scores={"First Aid": 5})
    scene.fate.theirs, scene.fate.shortfall = HIT, scene.per(0, 1)
    for _ in range(3):
        scene.round()
    scene.attack()
    before = scene.wounds(scene.ann)
    if (offer := scene.offer("tend")) and not offer.lacks:
        scene.do(offer.command)
    return before - scene.wounds(scene.ann)


def damage(rows="@d", margin=HIT, share_lost=0):
    def play(begin):
        scene = begin(rows)
        scene.wound(scene.ann, int(scene.view.leader.who.max_health * share_lost))
        scene.fate.ours = margin
        return scene.strike()

    return play


def second_blow(margin=HIT):
    def play(begin):
        scene = begin("@d")
        scene.attack()
        scene.fate.ours = margin
        return scene.strike()

    return play


def reaches(rows):
    def play(begin):
        scene = begin(rows)
        return allowed(scene, Attack(scene.ann, scene.foes[0]))

    return play


def throws_twice(begin):
    scene = begin("@..d")
    throw = Throw(scene.ann, scene.item(begin.item), scene.foes[0])
    if not allowed(scene, throw):
        return False
    if not scene.view.leader.has_action:  # Under the d18 rules the move is still to come.
        scene.end_round()
    return allowed(scene, throw)


def _open(begin, scene, how):
    """With a blow, a cast at a column or at nothing, a throw, or by standing still."""
    if how == "attack":
        return scene.attack()
    if how == "throw":
        return scene.round(Throw(scene.ann, scene.item(begin.item), scene.foes[0]) if begin.on else None)
    return scene.round() if how == "stand" else begin.cast(scene, how)


def foe_wounds(rows, how="attack", theirs=MISS):
    def play(begin):
        scene = begin(rows)
        scene.fate.theirs = theirs
        _open(begin, scene, how)
        return scene.foe_wounds

    return play


def _by_round(rows, how, rounds, measure):
    def play(begin):
        scene = begin(rows)
        scene.fate.theirs = HIT
        first = measure(scene, _open(begin, scene, how))
        return [first, *(measure(scene, scene.round()) for _ in range(rounds - 1))]

    return play


def blows_taken(rows, how="attack", rounds=3):
    return _by_round(rows, how, rounds, Arena.suffered)


def foe_wounds_by_round(rows, how="attack"):
    return _by_round(rows, how, 3, lambda scene, _: scene.foe_wounds[-1])


def foe_steps(rows, how, rounds=1):
    return _by_round(rows, how, rounds, lambda _, events: sum(len(m.path) - 1 for m in of(events, e.Moved)))


def flees(how):
    def play(begin):
        scene = begin("@d")
        _open(begin, scene, how)
        return scene.at(scene.foes[0]).x > 2

    return play


def chase(begin):
    """The steps that a foe takes after Ann, who has traded blows with it and is then far off."""
    scene = begin("d@")
    scene.fate.theirs = HIT
    scene.attack()
    scene.place(scene.ann, 9, 1)
    scene.round()
    return scene.at(scene.foes[0]).x - 1


def blow_after(how, margin=HIT):
    def play(begin):
        scene = begin("@d")
        _open(begin, scene, how)
        scene.fate.ours = margin
        return scene.strike()

    return play


def wakes_when_hurt(begin):
    scene = begin("@d")
    begin.cast(scene, 2)
    scene.fate.theirs = HIT
    return bool(scene.suffered(scene.attack()))


def regained_by_attacking(rows):
    def play(begin):
        scene = begin(rows)
        scene.wound(scene.ann, 5)
        scene.attack()
        return 5 - scene.wounds(scene.ann)

    return play


def kills_in_a_round(begin):
    scene = begin("m@m/.m")
    while scene.view.fight and scene.view.fight.round == 1 and scene.view.leader.targets:
        scene.do(Attack(scene.ann, scene.view.leader.targets[0]))
    return scene.view.record.kills


def bolts_taken(begin):
    scene = begin("@..w")
    scene.fate.shortfall = FAIL
    events = [*begin.cast(scene), *scene.round(), *scene.round()]
    return [harm.amount for harm in of(events, e.Harmed)]


def _facing_its_bearer(begin, rows, *items):
    scene = begin(rows, *items, M=monster(f"dummy {begin.effect if begin.on else 'd'}"))
    scene.fate.shortfall = FAIL
    scene.round()
    return scene


def hurts(play):
    """How much is a matter of a monster's balance."""
    return lambda begin: play(begin) > 0


def bolted(begin):
    scene = _facing_its_bearer(begin, "@.._M", "plate_armor")
    return scene.wounds(scene.ann)


def lulled(begin):
    return any("slumber" in line for line in _facing_its_bearer(begin, "@.._M").log)


def hammered(begin):
    scene = _facing_its_bearer(begin, "@M")
    return scene.wounds(scene.ann)


def burst_on(begin):
    scene = _facing_its_bearer(begin, "d@M")
    scene.wound(scene.foes[1], 999)
    return scene.wounds(scene.ann)


def leeched(begin):
    scene = _facing_its_bearer(begin, "@M")
    scene.wound(scene.foes[0], 5)
    scene.fate.theirs = HIT
    scene.round()
    return scene.foe_wounds[0]


def torches_after_a_cascade(begin):
    scene = begin("@t" if begin.on else "@", t=trap("cascade"))
    scene.fate.shortfall = FAIL
    scene.walk("e")
    return sum(item.kind.key == "torch" for item in scene.view.leader.items)
