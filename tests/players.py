"""Players for whole games: one sensible, one that tries anything."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from game.dungeon import loot
from game.model import commands as c
from game.model.formation import PRESETS
from game.model.geometry import DIRECTIONS, Point
from game.session.automation.auto_explore import explore
from game.session.automation.auto_fight import auto_fight
from game.session.automation.travel import Runner, follow
from game.session.queries import advice, market, moves, offers, targeting
from game.session.queries.routes import Routes
from game.session.session import rolled_party
from tests.library import LIBRARY, shipped_catalogue


def play_on(session):
    """Does the obvious next thing, as a player would with one key."""
    view = session.view
    failing = [hero.who.id for hero in view.heroes if hero.who.health * 3 <= hero.who.max_health]
    if view.town:
        session.submit(c.Trade("retire" if view.town.triumph else "depart" if view.town.nights else "rest"))
    elif not view.fight and (urgent := offers.pressing(session, view.leader.who.id)):
        session.submit(urgent[0].command)
    elif remedy := advice.best_remedy(session, failing):
        session.submit(remedy[0])
    elif view.fight:
        Runner(session, auto_fight(session)).finish()
    elif not Runner(session, explore(session)).finish():
        routes, me = Routes(view, view.leader), view.leader.who.id
        stairs = next((thing.at for thing in view.things if thing.role == "stairs"), None)
        if stairs and (routes.to(stairs) or stairs == routes.start):
            Runner(session, follow(session, me, routes.to(stairs), c.TakeStairs())).finish()
        elif not view.monsters:
            session.submit(c.Work(me, "way back"))
        else:
            sleeper = view.monsters[0]
            Runner(session, follow(session, me, routes.into_reach(sleeper), c.Attack(me, sleeper.who.id))).finish()


def any_command(rng, session):
    """Often legal, often not."""
    view = session.view
    hero = rng.choice(view.heroes)

    def pick(ids):
        return rng.choice(ids) if ids and rng.random() < 0.9 else rng.randrange(-1, 400)

    me, ally = pick([hero.who.id]), pick([other.who.id for other in view.heroes])
    item, foe = pick([item.id for item in hero.items]), pick([monster.who.id for monster in view.monsters])
    near = pick([thing.id for thing in view.things if thing.at.distance(hero.who.at) <= 1])
    step = hero.who.at.plus(rng.choice(DIRECTIONS))
    spot = rng.choice(
        [step, hero.who.at.plus(Point(rng.randint(-9, 9), rng.randint(-9, 9))), *(m.who.at for m in view.monsters)]
    )
    if view.town and rng.random() < 0.5:
        deals = market.deals(session, rng.choice(get_args(market.Shop)))
        return c.Trade(rng.choice([*(deal.key for deal in deals), "sell -1"]))
    if (luck := rng.random()) < 0.12:
        job = rng.choice(offers.at_hand(session, hero.who.id)).command
        return job if luck < 0.09 else c.Work(me, job.job, rng.choice([item, foe, near, ally, spot, None]))
    if luck < 0.2 and (ways := targeting.usables(session, hero)):
        return c.Use(me, rng.choice(ways).item.id, spot)
    if luck > 0.85:
        return any_tactic(rng, session, me, foe, spot)
    return rng.choice(
        [
            *(c.Walk(me, (step,)), c.Walk(me, (step, step.plus(rng.choice(DIRECTIONS)))), c.Walk(me, ())),
            *(c.Attack(me, foe, rng.random() < 0.5), c.Throw(me, item, foe), c.Defend(me, rng.choice([foe, None]))),
            *(c.EndTurn(me), c.Lead(me), c.Operate(me, near), c.ToggleTorch(), c.TakeStairs()),
            rng.choice([c.GoHome(), c.Trade("rest")]),
            *(c.PickUp(me, near), c.PickUp(me, near, (item,)), c.Drop(item), c.Give(item, ally)),
            *(
                c.Equip(item),
                c.Unequip(item),
                c.Use(ally, item, rng.choice([spot, None])),
                rng.choice([c.Search(), c.Wait()]),
            ),
        ]
    )


def any_tactic(rng, session, me, foe, spot):
    """A gear move, a sneak, a flight or a formation, aimed well if there is a way to."""
    view = session.view
    hero, sleeper = view.hero(me), view.monster(foe)
    if hero and view.fight and rng.random() < 0.8:
        keys = [offer.key for offer in moves.moves_of(session, me) if not offer.refusal]
        plans = [plan for key in keys for plan in moves.plans_for(session, me, key).values()]
        if plans:
            return rng.choice(plans).command
    way = Routes(view, hero).into_reach(sleeper) if hero and sleeper else None
    post = Point(rng.randint(-3, 3), rng.randint(-3, 3))
    return rng.choice(
        [
            c.Manoeuvre(me, rng.choice([*session.world.catalogue.moves, "dance"]), spot),
            c.Sneak(me, foe, tuple(way or ())),
            c.Flee(),
            c.SetFormation(rng.choice(list(PRESETS)), rng.choice([(), ((me, post),)])),
        ]
    )


def well_stocked(rules, seed):
    """A party with roomy packs, full of magic and materials."""
    rng, catalogue = Random(seed), shipped_catalogue(rules)
    potions = [key for key in catalogue.items if key.startswith("potion")]
    materials = "iron_ingot", "tinker_tools", "timber", "cloth", "glowcap", "soul_gem", "ladder"
    for_moves = "grapnel", "net", "war_horn", "smoke_pot", "oil_flask", "caltrops"

    def stocked(hero):
        magic = [
            *(loot.magic_item(rng, catalogue, 4) for _ in range(5)),
            loot.scroll(rng, catalogue, 4),
            loot.enchanted(rng, catalogue, "wand", 4),
        ]
        supplies = (*hero.supplies, *rng.sample(for_moves, 2), *magic, *rng.sample(potions, 3))
        supplies += tuple(rng.sample(materials, 3))
        return replace(hero, scores=hero.scores | {"Constitution": 16, "CON": 16}, supplies=supplies)

    return [stocked(hero) for hero in rolled_party(LIBRARY.edition(rules), seed)]
