"""Where one rule meets another."""

from game.engine.combat import attacks
from game.model.commands import Attack, EndTurn, Equip, Give, Operate, PickUp, Unequip, Use, Wait
from game.model.components import Health, Mind
from game.model.geometry import Point
from game.model.terrain import Tile
from game.session.queries import offers
from tests.scenes import HEROES_FIRST, TOUGH, Scene, door, loot, monster, trap

BAY = """
    ##########
    #z..@__.##
    #....__c##
    #>...__.##
    ##########
"""
READS = {"Elvish": 1, "Old Imperial": 1, **TOUGH}
SAVED = 6, 12


def test_the_last_hero_may_burn_to_death_as_their_go_ends():
    scene = Scene("########\n#@F..z>#\n########", "d18", scores={"hit_points": 2}, F=trap("fire"))
    scene.load(1, 0, 1, 6)
    scene.walk("e")
    scene.do(EndTurn(scene.ann))
    assert (scene.view.ending, scene.session.game_log.fates[0].killer) == ("perished", "burning")


def test_a_fight_across_a_chasm_ends_and_leaves_a_way_back():
    scene = Scene(BAY, "d18", supplies=("torch", "scroll+blink"), scores=READS, c=loot(chest="chest"))
    scene.load(*SAVED)
    scene.do(Use(scene.ann, scene.item("scroll+blink"), Point(7, 1)))
    for _ in range(3):
        if scene.view.fight:
            scene.end_round()
    assert not scene.view.fight
    scene.work("way back")
    assert scene.at(scene.ann).x <= 4


def test_a_monster_behind_bars_makes_no_fight(rules):
    scene = Scene("########\n#>@G.z.#\n########", rules, G=door("portcullis"))
    assert (len(scene.view.monsters), scene.view.fight) == (1, None)


def test_a_chest_opened_from_the_air_is_looted_and_nobody_is_left_hanging():
    scene = Scene(
        BAY.replace("z", "."), heroes=4, supplies=("torch", "potion_levitation"), c=loot("pole", chest="chest")
    )
    scene.do(Use(scene.ann, scene.item("potion_levitation")))
    scene.walk("ee")
    scene.do(Operate(scene.ann, scene.thing("chest").id))
    assert "pole" in [item.kind.key for hero in scene.view.heroes for item in hero.items]
    for _ in range(3):
        scene.do(Wait())
    assert [scene.view.chart.terrain[scene.at(hero)] for hero in scene.ids] == [Tile.FLOOR] * 4


def test_a_monster_pushed_on_a_rune_is_banished_and_the_party_is_not():
    scene = Scene(
        "#" * 22 + "\n#@...............zR.>#\n" + "#" * 22,
        "d18",
        gear=("wand+gust",),
        scores=TOUGH,
        R=trap("banishing"),
    )
    scene.place(scene.ann, 16, 1)
    scene.do(Use(scene.ann, scene.item("wand+gust"), scene.at(scene.foe)))
    assert (scene.at(scene.ann), scene.at(scene.foe)) == ((16, 1), (1, 1))


def test_fasting_lets_a_hungry_hero_eat_once():
    scene = Scene("#####\n#@r>#\n#####", gear=("ring+fasting",), r=loot("ration", "ration"))
    scene.do(Unequip(scene.item("ring+fasting")))
    for _ in range(6):
        scene.do(Wait())
    scene.do(Equip(scene.item("ring+fasting")))
    scene.walk("e")
    for _ in range(12):
        scene.do(Wait())
    assert (scene.view.leader.fighter.hunger, scene.view.rations) == (0, 1)


def test_a_blast_round_a_corner_wakes_a_sleeper():
    picture = "###########\n#@......>.#\n#######.###\n#######Z###\n###########"
    scene = Scene(picture, "d18", gear=("scroll_of_explosion",), scores=READS)
    scene.load(*SAVED, 1, 1, 1)
    scene.do(Use(scene.ann, scene.item("scroll_of_explosion"), Point(7, 1)))
    assert scene.world.get(scene.foe, Mind).mood == "hunting"


def test_a_kill_makes_parley_harder():
    scene = Scene(
        "######\n#@gg>#\n######", "d18", gear=("excalibur",), scores={"Goblin": 1, **TOUGH}, g=monster("goblin")
    )
    scene.load(*SAVED, 6)
    scene.do(Attack(scene.ann, scene.foe))
    assert scene.offer("parley").plan.check.hindered_by == "bloodshed"


def test_a_weapon_that_has_struck_cannot_be_passed_on_in_that_round():
    scene = Scene("######\n#.@z>#\n#....#\n######", "d18", heroes=2, scores=TOUGH)
    scene.load(1, 0)
    scene.do(Attack(scene.ann, scene.foe, keep_moving=True))
    assert "already acted" in scene.refusal(Give(scene.item("longsword"), scene.ids[1]))


def test_a_first_aid_kit_handed_round_gives_no_further_roll():
    scene = Scene("######\n#.@k>#\n#....#\n######", "d18", heroes=2, gear=("longsword", "first_aid_kit"), scores=TOUGH)
    scene.do(Give(scene.item("first_aid_kit", scene.ids[1]), scene.ann))
    scene.world.get(scene.ann, Health).fresh_wounds = 9
    scene.wound(scene.ann, 9)
    scene.load(*SAVED, 6)
    scene.do(Attack(scene.ann, scene.foe))
    scene.work("tend", *SAVED)
    scene.do(Give(scene.item("first_aid_kit"), scene.ids[1]))
    assert scene.offer("tend").lacks


def test_a_stabilised_hero_gets_back_what_a_friend_picked_up():
    scene = Scene(
        "######\n#@..>#\n#....#\n######", heroes=2, gear=("helmet", "first_aid_kit"), scores={"First Aid": 10}
    )
    bob, helmet = scene.ids[1], scene.item("helmet", scene.ids[1])
    scene.wound(bob, 9)
    scene.do(PickUp(scene.ann, helmet))
    scene.work("stabilise", 1, 1, 1)
    assert helmet in [item.id for item in scene.view.hero(bob).items if item.worn]


def test_no_blow_is_dealt_to_a_foe_that_an_earlier_effect_killed():
    scene = Scene("#####\n#@k>#\n#####", scores=TOUGH, dice=HEROES_FIRST)
    foe = scene.foe
    scene.world.get(foe, Health).wounds = 99
    assert attacks.blow(scene.world, scene.ann, foe, attacks.FISTS) == 0


def test_a_hero_too_clumsy_ever_to_climb_out_of_a_pit_is_still_offered_the_slow_way():
    scene = Scene("######\n#@P.>#\n######", scores={"Dexterity": 2, **TOUGH}, P=trap("pit"))
    scene.walk("e")
    (offer,) = offers.pressing(scene.session, scene.ann)
    scene.do(offer.command)
    assert (offer.chance, scene.view.leader.conditions, scene.view.turn) == (0, (), 1)
