"""Keeps the pack screen's selection, and gives the orders that move things about."""

from collections.abc import Callable
from functools import partial

from game.model.commands import Command, Equip, Give, PickUp
from game.model.words import counted
from game.session.queries import advice, gear
from game.session.view.snapshots import HeroView
from game.ui.control.controller import PlayerController
from game.ui.inventory.stacks import Stack, stacks_of
from game.ui.kit import palette
from game.ui.kit.tooltips import TipLine


class Packing:
    """Knows every stack, which one is selected, and what came of the last order."""

    def __init__(self, controller: PlayerController) -> None:
        self.controller = controller
        self.session = controller.session
        self.message = TipLine("")
        self._whole_stacks = False
        self._take_stock()
        self.selected = self._likeliest_stack()

    def _take_stock(self) -> None:
        self.floor = stacks_of(advice.at_hand(self.session, self.controller.hero.who.id), None)
        self._stacks: list[Stack] = []
        for hero in self.controller.view.roster:
            self._stacks += stacks_of(hero.items, hero)
        self._stacks += self.floor

    def _likeliest_stack(self) -> Stack | None:
        """Guesses what the packs were opened for: something on the floor, better gear, or the hero's own things."""
        hero = self.controller.hero
        upgrades = [stack for stack in self._stacks if stack.top in self.controller.upgrades.values()]
        likely = self.floor or upgrades or stacks_of(hero.items, hero) or self._stacks
        return likely[0] if likely else None

    def select(self, stack: Stack) -> None:
        """Selects a stack, and clears the message about the last one."""
        self.selected = stack
        self.message = TipLine("")

    def complain(self, reason: str) -> None:
        """Shows why something was not done."""
        self.message = TipLine(reason, palette.BAD)

    def toggle_whole_stacks(self) -> None:
        """Changes between moving one thing at a press and moving a whole stack."""
        self._whole_stacks = not self._whole_stacks

    def count_to_move(self, stack: Stack) -> int:
        """Says how many of a stack go at a press. In a fight each is an order of its own."""
        if self._whole_stacks and not self.controller.view.fight:
            return len(stack.items)
        return 1

    def order(self, stack: Stack, command: Command) -> bool:
        """Gives one command about a stack, and says whether it was carried out."""
        commands_before = self.session.commands_taken
        self.controller.order(command)
        if self.session.commands_taken == commands_before:
            self.complain(self.controller.notice)
            self.controller.tell("")
            return False
        self.controller.catch_up()
        self.message = TipLine(str(self.session.game_log.log[-1]), palette.DIM)
        self._take_stock()
        # What is left of a stack stays selected, so that several can be passed one after another.
        bottom_item = stack.items[0].id
        self.selected = next((other for other in self._stacks if other.holds(bottom_item)), None)
        return True

    def move(self, stack: Stack, command_for: Callable[[int], Command]) -> bool:
        """Moves things off the top of a stack, and says whether all went. A refusal stops it, and is left on show."""
        count = self.count_to_move(stack)
        top_first = list(reversed(stack.items))
        for moved, item in enumerate(top_first[:count]):
            if not self.order(stack, command_for(item.id)):
                if moved:
                    self.complain(f"Moved {moved} of {count}. {self.message.text}")
                return False
        if count > 1:
            self.message = TipLine(f"Moved {counted(count, stack.top.kind.name)}.", palette.DIM)
        return True

    def hand_to(self, stack: Stack, hero: HeroView) -> None:
        """Gives a hero a stack. Plainly better gear is put on at once, unless that would spend a receiver's action."""
        item = stack.top.id
        taker = hero.who.id
        should_wear = gear.try_on(self.session, taker, item).verdict == "better"
        has_it = stack.belongs_to(hero)
        if not has_it:
            if advice.takes_an_action(self.session, taker, item):
                should_wear = False
            command_for = partial(Give, to=taker) if stack.owner else partial(PickUp, taker)
            has_it = self.move(stack, command_for)
        if has_it and should_wear and self.selected and not self.selected.top.worn:
            self.order(stack, Equip(item))
        if not stack.owner:
            self._select_next_on_floor()

    def _select_next_on_floor(self) -> None:
        """Moves on from a stack that has been picked up, so that a pile goes at a key for each thing."""
        was_taken = self.selected and self.selected.owner
        if was_taken and self.floor and not self.controller.view.town:
            self.selected = self.floor[0]
