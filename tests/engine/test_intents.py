"""What a monster does is what it showed, and it shows itself before it strikes."""

from random import Random

import pytest

from game.engine.ai import go
from game.engine.ai.alerts import rouse
from game.engine.ai.planning import plan_goes
from game.engine.core.creatures import is_alive
from game.engine.exploration.spawning import spawn_monster
from game.model import events as e
from game.model.commands import Attack, Walk
from game.model.components import Mind
from game.model.geometry import Point
from game.model.intent import Deed
from game.session.queries import moves
from game.session.queries.routes import Routes
from game.session.saves import snapshot
from tests.levels import CATALOGUE
from tests.scenes import HEROES_FIRST, Scene, monster, of
from tests.skirmishes import FIGHTERS, hand_over, skirmish

ROUNDS = 6
STURDY = {"hit_dice": 30, "hit_points": 300}
GEAR = ("pike", "shield", "grapnel")


def meddle(scene, rng):
    """Every hero but the last to go walks, strikes, makes a move or does nothing, at random."""
    session = scene.session
    for hero_id in [hero.who.id for hero in scene.view.heroes if not hero.done][:-1]:
        hero = scene.view.hero(hero_id)
        if not scene.view.fight:
            return
        routes = Routes(scene.view, hero)
        tiles = [at for at in routes.distances.between(1, min(3, hero.steps)) if at not in routes.allies]
        offers = [offer.key for offer in moves.moves_of(session, hero_id) if not offer.refusal]
        choices = [
            [Walk(hero_id, tuple(routes.to(at))) for at in tiles],
            [Attack(hero_id, foe) for foe in hero.targets],
            [plan.command for key in offers for plan in moves.plans_for(session, hero_id, key).values()],
            [],
        ]
        if commands := rng.choice(choices):
            scene.do(rng.choice(commands))


def rounds_of(scene, seed):
    """Yields at the end of each of the heroes' goes. The caller hands the round over."""
    rng = Random(seed)
    for _ in range(ROUNDS):
        if scene.view.fight:
            meddle(scene, rng)
        if scene.view.fight:
            yield


@pytest.mark.parametrize("kind", FIGHTERS)
def test_each_monster_does_just_what_it_showed(rules, kind, monkeypatch):
    scene = skirmish(rules, kind, scores=STURDY, gear=GEAR)
    carried_out = []
    carry_out = go.carry_out

    def noting(world, intents):
        carried_out.append(intents)
        carry_out(world, intents)

    monkeypatch.setattr(go, "carry_out", noting)
    deeds = set()
    for _ in rounds_of(scene, kind):
        shown = scene.session.outlook.intents
        carried_out.clear()
        events = hand_over(scene.session)
        ids = {each.monster for each in shown}
        assert [intent for intent in carried_out[0] if intent.monster in ids] == [each.intent for each in shown]
        # If every hero is then asleep or stunned, a further round follows at once.
        if len(carried_out) == 1:
            require_as_shown(scene, shown, events)
        deeds |= {each.intent.deed for each in shown}
    assert deeds & {Deed.STRIKE, Deed.RELEASE}


def require_as_shown(scene, shown, events):
    blows = [(blow.attacker.id, blow.target.id) for blow in of(events, e.Attacked) if not blow.attacker.hero]
    planned = [(each.monster, blow.target) for each in shown if each.lands_now for blow in each.intent.blows]
    dead = {died.who.id for died in of(events, e.Died)}
    assert [blow for blow in blows if blow[1] not in dead] == [blow for blow in planned if blow[1] not in dead]
    displaced = {event.who.id for event in of(events, e.Displaced)}
    for each in shown:
        if is_alive(scene.world, each.monster) and each.monster not in displaced:
            assert scene.at(each.monster) == (each.start, *each.intent.route, *each.intent.afterwards)[-1]


@pytest.mark.parametrize("kind", FIGHTERS)
def test_planning_changes_nothing(rules, kind):
    scene = skirmish(rules, kind, scores=STURDY)
    session = scene.session
    while session.view.fight and session.view.fight.round <= 3:
        before = snapshot.as_json(session), scene.world.dice.getstate()
        intents = plan_goes(scene.world)
        session.outlook_after({scene.ann: Point(11, 1)})
        assert plan_goes(scene.world) == intents
        assert (snapshot.as_json(session), scene.world.dice.getstate()) == before
        assert scene.world.events == []
        hand_over(session)


@pytest.mark.parametrize("kind", ["skeleton_archer", "hound", "goblin_hexer", "hobgoblin"])
def test_the_outlook_for_a_walk_is_the_outlook_once_it_is_made(rules, kind):
    def gist(outlook):
        return outlook.risks, [each.intent for each in outlook.intents]

    outlooks = []
    for goal in Point(2, 1), Point(2, 5), Point(6, 4), Point(7, 1), Point(8, 3):
        scene = skirmish(rules, kind, scores=STURDY, heroes=2)
        foreseen = gist(scene.session.outlook_after({scene.ann: goal}))
        scene.do(Walk(scene.ann, tuple(Routes(scene.view, scene.view.leader).to(goal))))
        assert foreseen == gist(scene.session.outlook)
        outlooks.append(foreseen)
    assert any(outlook != outlooks[0] for outlook in outlooks)


CORNER = """
    ##########
    #@k......#
    #.#####..#
    #.......>#
    ##########
"""


def crept_up_on(rules, kind):
    """Ann is fighting a skeleton, when a monster that she cannot see comes hunting from round the corner."""
    scene = Scene(CORNER, rules, dice=HEROES_FIRST if rules == "pouches" else (), scores=STURDY)
    newcomer = spawn_monster(scene.world, kind, Point(3, 3))
    rouse(scene.world, newcomer)
    scene.session.settle()
    assert scene.view.monster(newcomer) is None
    return scene, newcomer


@pytest.mark.parametrize("kind", FIGHTERS)
def test_no_foe_strikes_until_the_party_has_had_a_go_in_sight_of_it(rules, kind):
    scene, newcomer = crept_up_on(rules, kind)
    for _ in range(3):
        events = hand_over(scene.session)
        assert {blow.attacker.id for blow in of(events, e.Attacked)} == {scene.foe}
        assert not of(events, e.Harmed)
        if scene.session.outlook.of(newcomer):
            return
    assert scene.at(newcomer) == (3, 3), "Only one that keeps to its place may stay unseen."


def test_the_other_foes_fight_on_after_one_has_loomed():
    scene, newcomer = crept_up_on("d18", "skeleton")
    assert [intent.deed for intent in plan_goes(scene.world) if intent.monster == newcomer] == [Deed.LOOM]
    hand_over(scene.session)
    assert {blow.attacker.id for blow in of(hand_over(scene.session), e.Attacked)} == {scene.foe, newcomer}


def test_a_foe_that_was_shown_still_counts_when_it_drops_out_of_sight(rules):
    scene = Scene(CORNER, rules, dice=HEROES_FIRST if rules == "pouches" else (), k=monster("zombie"))
    scene.place(scene.foe, 4, 1)
    scene.walk("ss")
    assert scene.view.monsters == ()
    assert scene.world.get(scene.foe, Mind).shown
    assert scene.session.outlook.of(scene.foe)


@pytest.mark.parametrize("theme", CATALOGUE.themes.values(), ids=CATALOGUE.themes)
def test_no_two_monsters_of_a_dungeon_fight_alike(theme):
    kinds = {kind for group in (*theme.encounters, theme.keeper) for kind, _ in group.monsters}
    kinds |= {kind for floor in theme.residents for kind in floor}
    ways = {}
    for key in sorted(kinds):
        kind = CATALOGUE.monsters[key]
        ways.setdefault((kind.temper, frozenset(kind.wind_ups)), []).append(key)
    assert [alike for alike in ways.values() if len(alike) > 1] == []
