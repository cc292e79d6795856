"""Previews a gear move that is being aimed: what it covers, whom it moves, its odds, and what the foes then do."""

from pygame import Vector2

from game.model.commands import Manoeuvre
from game.model.geometry import Point
from game.model.intent import Deed
from game.model.moves import MovePlan
from game.model.words import capital, joined
from game.session.queries import moves
from game.session.queries.forecast import Chances
from game.session.queries.moves import MoveOffer
from game.session.session import Session
from game.session.view.outlook import Outlook
from game.session.view.snapshots import HeroView
from game.ui.control.foe_card import odds_text
from game.ui.hud.risks import risk_change
from game.ui.kit import palette
from game.ui.kit.tooltips import TipLine, aside, heading
from game.ui.play.aiming import BLAST_INK, RANGE_INK, around, spot_after
from game.ui.world.foresight import Foresight, catches_nobody, victims_of
from game.ui.world.marks import Marks

SIDE_INK = (0, 70, 255)
FEW_SPOTS = 12
"""With no more tiles than this to aim at, each is marked. More are outlined as one area."""


class MoveAiming:
    """Lasts from the choice of a move until it is made or put away."""

    def __init__(self, session: Session, hero: HeroView, offer: MoveOffer) -> None:
        self._session = session
        self._view = session.view
        self._hero = hero
        self.offer = offer
        self.verb = offer.name
        self._plans = moves.plans_for(session, hero.who.id, offer.key)
        self._around = around(self._plans)
        self.needs_no_aim = list(self._plans) == [hero.who.at]
        self.spots = self._likely_spots()
        self._sides: dict[Point, MovePlan] = {}
        """This maps each side of the foe that was last aimed at to the plan that is made from there."""
        self._foresights: dict[Manoeuvre, Foresight] = {}
        self._tips: dict[tuple[Manoeuvre | None, str], list[TipLine]] = {}

    def _likely_spots(self) -> list[Point]:
        """Lists the tiles that the keys step through, with the most telling first."""

        def promise(at: Point) -> tuple[int, int, int, int]:
            plan = self._plans[at]
            foes = sum(bool(self._view.monster_at(tile)) for tile in plan.tiles)
            heroes = sum(bool(self._view.hero_at(tile)) for tile in plan.tiles)
            return len(plan.falls), len(plan.breaks), foes - heroes, -at.distance(self._hero.who.at)

        spots = list(self._plans)
        if len(spots) > FEW_SPOTS:
            spots = [at for at in spots if self._view.monster_at(at)] or spots
        return sorted(spots, key=promise, reverse=True)

    def first_spot(self, chosen: Point | None) -> Point:
        """Returns where the aim begins: at the foe that the player has chosen, if it can be aimed there."""
        return chosen if chosen and chosen in self._plans else self.spot_after(None)

    def spot_after(self, at: Point | None) -> Point:
        """Returns the next of the likely spots to aim at, or the first if `at` is none of them."""
        return spot_after(self.spots, at) or self._hero.who.at

    def point_at(self, at: Point) -> None:
        """Takes note of where the player points. Pointing at a foe offers its sides, until another is pointed at."""
        if plan := self._plans.get(at):
            self._sides = {way.command.side: way for way in plan.sides if way.command.side}

    def plan_at(self, at: Point) -> MovePlan | None:
        """Returns the plan for a tile. A move that needs no aim has the same one for every tile."""
        if self.needs_no_aim:
            return self._plans[self._hero.who.at]
        return self._plans.get(at) or self._sides.get(at)

    @property
    def banner(self) -> str:
        """Returns the words to show above the map."""
        how = "click the map, or press Enter" if self.needs_no_aim else "point with the mouse or the arrows"
        return f"{self._hero.who.name} readies {self.offer.name}: {how}"

    def foresight(self, at: Point) -> Foresight | None:
        """Returns what the foes would do after the move, if it can be aimed at this tile. Each answer is kept."""
        plan = self.plan_at(at)
        if not plan:
            return None
        if plan.command not in self._foresights:
            outlook = moves.outlook_after_move(self._session, plan)
            self._foresights[plan.command] = Foresight(self._view, outlook, plan.displacements)
        return self._foresights[plan.command]

    def tiles_to_show(self, at: Point) -> set[Point]:
        """Gathers the tiles that nothing should hide while the move is aimed at a tile."""
        tiles = set(self.spots)
        if plan := self.plan_at(at):
            tiles.update(plan.tiles, *plan.paths.values())
        return tiles

    def draw(self, marks: Marks, at: Point) -> None:
        """Marks where the move can be aimed, and what it would do if aimed at a tile."""
        plan = self.plan_at(at)
        covered = set(plan.tiles) if plan else set()
        origin = self._hero.who.at
        if len(self._plans) > FEW_SPOTS:
            marks.wash(self._plans.keys() - covered, RANGE_INK, 0.15)
            marks.limits(self._plans, self._around, palette.TEXT)
        else:
            for spot in self._plans:
                marks.brackets(spot, palette.TEXT)
        marks.brackets(origin, palette.GOLD)
        if not self.needs_no_aim:
            marks.brackets(at, palette.GOLD if plan else palette.DIM)
        marks.wash(self._sides, SIDE_INK, 0.45)
        if not plan:
            return
        marks.wash(covered - self._sides.keys(), BLAST_INK, 0.22)
        if not plan.paths:
            marks.limits(covered, around(covered), palette.GOLD)
            marks.line_of_flight(origin, plan.command.at, palette.GOLD)
        for creature, path in plan.paths.items():
            if seen := self._view.hero(creature) or self._view.monster(creature):
                ink = palette.GOLD if seen.who.hero else palette.TEXT
                marks.push([Vector2(tile) for tile in (seen.who.at, *path)], ink)

    def tip(self, at: Point, press: str) -> list[TipLine]:
        """Describes the move if aimed at a tile, and says what the key or button called `press` would do."""
        plan = self.plan_at(at)
        key = plan.command if plan else None, press
        if key not in self._tips:
            self._tips[key] = self._tip(at, press)
        return self._tips[key]

    def _tip(self, at: Point, press: str) -> list[TipLine]:
        lines = [heading(self.offer.name)]
        plan = self.plan_at(at)
        sight = self.foresight(at)
        if not (plan and sight):
            return [*lines, aside(self.offer.text), TipLine("Aim at a tile that is marked.", palette.BAD)]
        lines.append(TipLine(f"{self._hero.who.name} {plan.words}.", face="bold"))
        lines += self._effect_lines(plan, sight)
        before = self._session.outlook
        for hero in self._view.roster:
            lines += risk_change(hero.who.name, before.risk(hero.who.id), sight.outlook.risk(hero.who.id))
        if not (plan.paths or plan.blows):  # Otherwise the board and the lines above have said it all.
            lines.append(aside(self.offer.text))
        if plan.blows or plan.harms:
            lines.append(aside("The foes’ intents are shown as if it wounds nobody."))
        if len(self._sides) > 1:
            lines.append(TipLine("Point at a blue tile to do it from that side.", palette.SKY, 13))
        spends = ", which uses it up" if self.offer.spends else ""
        lines.append(TipLine(f"{press}: {self.offer.name.lower()}{spends}", palette.GOLD))
        return lines

    def _effect_lines(self, plan: MovePlan, sight: Foresight) -> list[TipLine]:
        """Gives the move's odds against each creature, what it inflicts, and the wind-ups that it breaks."""
        lines = []
        risks = moves.risks_of_move(self._session, plan)
        for creature, risk in risks.items():
            odds = odds_text(Chances(risk.hurt, risk.fall))
            lines.append(TipLine(f"{capital(sight.name_of(creature))}: {odds}", palette.GOOD))
        conditions = self._session.edition.catalogue.conditions
        for key in dict.fromkeys(key for _, key in plan.conditions):
            names = joined([sight.name_of(creature) for creature, its in plan.conditions if its == key])
            lines.append(TipLine(f"Leaves {names} {conditions[key].name}: {conditions[key].text}.", size=13))
        lines += _sequel_lines(self._session.outlook, plan, sight)
        for shown in self._session.outlook.intents:
            if not shown.wind_up:
                continue
            attack = f"{sight.name_of(shown.monster)}’s {shown.wind_up.name}"
            after = sight.outlook.of(shown.monster)
            if shown.monster in plan.breaks:
                lines.append(TipLine(f"Breaks {attack}.", palette.GOOD, 14, "bold"))
            elif after and catches_nobody(after) and not catches_nobody(shown):
                lines.append(TipLine(f"{capital(attack)} would catch nobody.", palette.GOOD, 14, "bold"))
            elif shown.wind_up.fragile and shown.monster in risks:
                lines.append(TipLine(f"A wound would break {attack}.", palette.GOOD))
        return lines


def _sequel_lines(before: Outlook, plan: MovePlan, sight: Foresight) -> list[TipLine]:
    """Says which foes would come back at the party, run onto a braced weapon, or be left under a big attack."""
    lines = []
    for shown in sight.outlook.intents:
        name = capital(sight.name_of(shown.monster))
        intent = shown.intent
        if shown.monster in plan.paths and intent.route and intent.deed is Deed.STRIKE:
            lines.append(TipLine(f"{name} would run back and strike.", palette.BAD))
        if plan.braces and intent.stopped_by == plan.command.hero:
            lines.append(TipLine(f"{name} would be stopped, and struck.", palette.GOOD, 14, "bold"))
        earlier = before.of(shown.monster)
        caught_already = victims_of(earlier) if earlier else []
        foes = [victim for victim in victims_of(shown) if sight.view.monster(victim) and victim not in caught_already]
        if shown.wind_up and intent.blows and foes:
            caught = joined([sight.name_of(foe) for foe in foes])
            lines.append(TipLine(f"{name}’s {shown.wind_up.name} would catch {caught}.", palette.GOOD, 14, "bold"))
    return lines
