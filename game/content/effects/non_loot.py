"""Declares the effects that are never loot: those of bandages, shrines, inscriptions, traps and monsters."""

from game.content.effects.colours import FIRE, GOLD, LIFE, MIND
from game.content.effects.map_verbs import Alarm, Banish, Douse, Find, RaiseGates
from game.content.effects.verbs import Drain, Dress, Grant, Hurt, Ignite, Inflict
from game.engine.core.effect import Effect
from game.model.aim import PARTY, SELF, Aim
from game.model.components import Door
from game.model.triggers import Trigger

ALL = (
    Effect("dressing", "Dressing", fits=("dressing",), verbs=(Dress(1),), aim=SELF, colour=LIFE),
    Effect("blessing", "Blessing", verbs=(Grant("fortunate"), Grant("warded")), aim=PARTY, colour=GOLD),
    Effect("secrets", "Secrets", verbs=(Find(Door, "secret door"),), aim=SELF),
    Effect("raise_gates", "Raising Gates", verbs=(RaiseGates(),), aim=SELF, colour=(120, 120, 140)),
    Effect("alarm", "Alarm", verbs=(Alarm(),), aim=SELF),
    Effect("banishing", "Banishing", verbs=(Banish(),), aim=SELF),
    Effect("hex", "Hex", verbs=(Inflict("hexed"),), aim=Aim("creature", 6), colour=MIND, missile="shadow_orb"),
    Effect(
        "shadow_bolt",
        "Shadow Bolt",
        verbs=(Hurt(2, piercing=True),),
        aim=Aim("creature", 6),
        colour=MIND,
        missile="shadow_orb",
    ),
    Effect("rot", "Rot", verbs=(Hurt(2, piercing=True),), aim=Aim("creature", 6), colour=(130, 200, 80)),
    Effect("firebolt", "Firebolt", verbs=(Hurt(3), Ignite()), aim=Aim("creature", 6), colour=FIRE, missile="fireball"),
    Effect(
        "void_bolt",
        "Void Bolt",
        verbs=(Hurt(3, piercing=True),),
        aim=Aim("creature", 6),
        colour=MIND,
        missile="shadow_orb",
    ),
    Effect("lullaby", "Lullaby", verbs=(Inflict("slumbering"),), aim=Aim("creature", 6), colour=MIND, missile="spark"),
    Effect("hammerfall", "Hammerfall", verbs=(Hurt(5),), aim=Aim("area", 4, 1, spares_allies=True), colour=FIRE),
    Effect("bursting", "Bursting", verbs=(Hurt(3), Ignite()), aim=Aim("burst", radius=1), colour=FIRE),
    Effect("leeching", "Leeching", verbs=(Drain(1),), trigger=Trigger.HIT),
    Effect("dousing", "Dousing", verbs=(Douse(),), aim=SELF),
)
