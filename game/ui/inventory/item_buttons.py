"""Lists what can be done with the stack that is selected on the pack screen."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.model.commands import Drop, Equip, Unequip
from game.model.words import capital, percent
from game.session.queries import advice, offers, targeting
from game.session.queries.targeting import Usable
from game.session.view.snapshots import HeroView
from game.ui.inventory.packing import Packing
from game.ui.inventory.stacks import Stack

MAIN_KEY = "E"
"""This key equips gear, and uses anything else."""


class ItemButton(NamedTuple):
    """Describes one thing that can be done with a stack."""

    key: str
    label: str
    press: Callable[[], object]


class ItemButtons:
    """Makes the buttons. Any that takes time in the dungeon closes the packs first, so that its effect is seen."""

    def __init__(self, packing: Packing, close: Callable[[], object], use: Callable[[Usable], object]) -> None:
        self._packing = packing
        self._session = packing.session
        self._close = close
        self._use = use

    def for_stack(self, stack: Stack) -> list[ItemButton]:
        """Returns the buttons that make sense for a stack where it is."""
        view = self._session.view
        buttons = []
        if stack.owner:
            buttons.append(self._drop_button(stack))
        if len(stack.items) > 1 and not view.fight:
            buttons.append(self._count_button(stack))
        if stack.owner and stack.top.kind.place:
            buttons.append(self._equip_button(stack, stack.owner))
        if stack.owner and not view.town:
            buttons += self._dungeon_buttons(stack, stack.owner)
        return buttons

    def _drop_button(self, stack: Stack) -> ItemButton:
        label = "Stash" if self._session.view.town else "Drop"
        count = self._packing.count_to_move(stack)
        if count > 1:
            label += f" all {count}"
        return ItemButton("D", label, partial(self._packing.move, stack, Drop))

    def _count_button(self, stack: Stack) -> ItemButton:
        label = "Pick one" if self._packing.count_to_move(stack) > 1 else f"Pick all {len(stack.items)}"
        return ItemButton("A", label, self._packing.toggle_whole_stacks)

    def _equip_button(self, stack: Stack, owner: HeroView) -> ItemButton:
        item = stack.top
        label = "Put away" if item.worn else "Equip"
        if advice.takes_an_action(self._session, owner.who.id, item.id):
            label += " (action)"
        command = Unequip(item.id) if item.worn else Equip(item.id)
        return ItemButton(MAIN_KEY, label, partial(self._packing.order, stack, command))

    def _dungeon_buttons(self, stack: Stack, owner: HeroView) -> list[ItemButton]:
        item = stack.top
        hero = self._packing.controller.hero
        buttons = []
        if use := targeting.way_to_use(self._session, owner, item, hero):
            key = "Z" if item.kind.place else MAIN_KEY
            buttons.append(ItemButton(key, _use_label(use), partial(self._try, use)))
        throw = targeting.way_to_throw(self._session, owner, item)
        if throw and self._session.view.monsters:
            buttons.append(ItemButton("T", "Throw", partial(self._try, throw)))
        if offer := offers.identifying(self._session, hero.who.id, item.id):
            label = f"Identify: {percent(offer.chance or Fraction())}, 10 min"
            identify = partial(self._packing.controller.order, offer.command)
            buttons.append(ItemButton("V", label, partial(self._close_and, identify)))
        return buttons

    def _try(self, way: Usable) -> None:
        if way.refusal:
            self._packing.complain(way.refusal)
        else:
            self._close_and(partial(self._use, way))

    def _close_and(self, act: Callable[[], object]) -> None:
        self._close()
        act()


def _use_label(way: Usable) -> str:
    label = capital(way.verb)
    if way.chance is not None and not way.refusal:
        label += f" ({way.hero.who.name}: {percent(way.chance)})"
    return label
