"""The arena's panel for the selected hero, monster or item."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.shipped import RULE_SETS, shipped_catalogue
from game.lab.arena import MOST_GEAR, Piece
from game.model.words import capital, sentence
from game.session.queries import advice, gear
from game.session.session import Session
from game.session.view.snapshots import HeroView, ItemView
from game.ui.hud import cards
from game.ui.hud.cards import item_tip
from game.ui.kit import palette
from game.ui.kit.chooser import Chooser
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, TipLine, draw_lines
from game.ui.lab.listings import item_options
from game.ui.world.actors import portrait


class PiecePanel:
    def __init__(
        self, screen: Screen, session: Session, change: Callable[[Piece | None], object], add: Callable[[Piece], object]
    ) -> None:
        self.app, self.controls, self._session, self._change, self._add = (
            screen.app,
            screen.controls,
            session,
            change,
            add,
        )

    def _regear(self, piece: Piece, keys: Iterable[str]) -> None:
        assert piece.hero
        self._change(replace(piece, hero=replace(piece.hero, gear=tuple(keys))))

    def _give(self, piece: Piece, held: tuple[str, ...]) -> None:
        """It is worn in place of what was there, which stays as a spare."""
        self.app.push(
            Chooser(
                self.app,
                "Give an item",
                item_options(self._session.rules_name),
                lambda key: self._regear(piece, (key, *held)),
            )
        )

    def draw(self, paint: Painter, rect: FRect, piece: Piece | None) -> None:
        paint.box(rect)
        if not piece:
            return
        rules, catalogue, button = (
            RULE_SETS[self._session.rules_name],
            shipped_catalogue(self._session.rules_name),
            self.controls.button,
        )
        body, row = (
            FRect(rect.left + 14, rect.top + 78, rect.width - 28, 200),
            FRect(rect.left + 10, rect.bottom - 46, 152, 36),
        )
        icon: str | tuple[str, ...]
        if piece.hero and (hero := self._session.view.hero_at(piece.at)):
            icon, name, numbers = (
                portrait(hero),
                hero.who.name,
                f"{hero.who.health} {rules.sheet.health_unit} · {cards.summary(rules, hero)}",
            )
            self._draw_gear(paint, body, piece, hero)
            button(
                paint,
                row,
                "Give an item",
                partial(self._give, piece, piece.hero.gear) if len(piece.hero.gear) < MOST_GEAR else None,
                "E",
            )
        else:
            if piece.sort == "monster":
                kind = catalogue.monsters[piece.kind]
                icon, name, numbers, text = (
                    kind.sprite,
                    capital(kind.name),
                    advice.monster_numbers(rules, kind),
                    f"{sentence(', '.join(kind.tags))} {kind.text}",
                )
            else:
                item = catalogue.items[piece.kind]
                icon, name, numbers, text = item.emblem, item.heading, "on the floor", advice.describe(rules, item)
            draw_lines(paint, text, body, palette.DIM, 16, top=True)
            button(paint, row, "Another", partial(self._add, piece), "C")
        paint.icon(icon, (rect.left + 40, rect.top + 40), 48)
        paint.text(name, (rect.left + 76, rect.top + 28), size=19, face="bold", within=rect.width - 86)
        paint.text(numbers, (rect.left + 76, rect.top + 53), palette.GOLD, within=rect.width - 86)
        button(paint, row.move(158, 0), "Remove", partial(self._change, None), "Del")

    def _draw_gear(self, paint: Painter, rect: FRect, piece: Piece, hero: HeroView) -> None:
        assert piece.hero
        rules, keys, items = (
            self._session.view.rules,
            piece.hero.gear,
            shipped_catalogue(self._session.rules_name).items,
        )
        draw_lines(
            paint,
            ", ".join(f"{stat} {value}" for stat, value in rules.sheet.stats(hero.fighter)),
            FRect(rect.topleft, (rect.width, 38)),
            palette.DIM,
            top=True,
        )
        for index, key in enumerate(keys[:MOST_GEAR]):
            line, kind, carried = (
                FRect(rect.left - 4, rect.top + 46 + index * 40, rect.width + 8, 36),
                items[key],
                [item for item in hero.items if item.kind.key == key],
            )
            state = (
                " (no room)"
                if not carried
                else " (not in use)"
                if kind.place and not any(item.worn for item in carried)
                else ""
            )
            paint.icon(kind.emblem, (line.left + 18, line.centery), 32)
            paint.text(
                kind.heading + state,
                (line.left + 40, line.centery),
                palette.BAD if state else palette.TEXT,
                within=line.width - 122,
            )
            self.controls.add(
                Hotspot(
                    line,
                    tip=[
                        *item_tip(rules, kind),
                        *(TipLine(why, palette.BAD) for why in self._why_unused(hero, carried)),
                    ],
                )
            )
            self.controls.button(
                paint,
                FRect(line.right - 78, line.top + 3, 78, 30),
                "Drop",
                partial(self._regear, piece, (*keys[:index], *keys[index + 1 :])),
                str(index + 1),
                size=13,
            )

    def _why_unused(self, hero: HeroView, carried: Sequence[ItemView]) -> list[str]:
        if not carried or not carried[0].kind.place or any(item.worn for item in carried):
            return []
        fitting = gear.try_on(self._session, hero.who.id, carried[0].id)
        return [
            fitting.summary
            if fitting.verdict == "unusable"
            else "Something listed above it takes its place, or its hand."
        ]
