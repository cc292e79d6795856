"""Draws the line that states a fight's aim, and those for a meeting with wanderers and for a slight fight."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.model.words import capital, counted
from game.session.queries import offers
from game.session.queries.harmless import is_harmless
from game.session.view.encounters import MeetingView, ObjectiveView
from game.session.view.snapshots import View
from game.ui.control.controller import PlayerController
from game.ui.hud.strips import AIM_LINE_HEIGHT
from game.ui.kit import palette
from game.ui.kit.bindings import with_keys
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.kit.tooltips import TipLine, heading
from game.ui.play.meeting_prompt import MeetingPrompt

GAP = 4
HEIGHT = AIM_LINE_HEIGHT - GAP
ICON = 24
PADDING = 10
TEXT_SIZE = 15


class Strip(NamedTuple):
    """Describes one line over the map."""

    icon: str
    title: str
    text: str
    ink: Ink
    tip: str = ""
    press: Callable[[], object] | None = None


class EncounterStrips:
    """Keeps the lines up to date with the view that is on show."""

    def __init__(self, controller: PlayerController, meeting: MeetingPrompt) -> None:
        self._controller = controller
        self._meeting = meeting
        self._strips: list[Strip] = []
        self._made_for: tuple[View, bool, int] | None = None

    @property
    def strips(self) -> list[Strip]:
        """Returns the lines to show."""
        controller = self._controller
        view = controller.animator.stage.view
        moment = view, controller.idle, controller.hero_in(view).who.id if view.heroes else 0
        if moment != self._made_for:
            self._made_for = moment
            self._strips = self._strips_for(view) if view.heroes else []
        return self._strips

    def draw(self, paint: Painter, controls: Controls, area: FRect, top: float) -> list[FRect]:
        """Draws the lines from `top` down, and returns their places."""
        places = []
        for strip in self.strips:
            places.append(_draw_strip(paint, controls, strip, area, top + GAP))
            top = places[-1].bottom
        return places

    def _strips_for(self, view: View) -> list[Strip]:
        controller = self._controller
        strips = [self._aim(view, objective) for objective in view.objectives]
        if controller.idle and view.meeting:
            strips.append(self._waiting(view, view.meeting))
        if controller.idle and is_harmless(controller.session):
            text = with_keys(
                "They may wound, but are unlikely to kill · {AUTO_FIGHT} fights them, and stops for danger"
            )
            strips.append(Strip("longsword", "Weak wanderers", text, palette.GOOD, press=controller.auto_fight))
        return strips

    def _aim(self, view: View, objective: ObjectiveView) -> Strip:
        if objective.state == "lost":
            return Strip(objective.icon, f"{objective.title}: lost", "The foes fight to the end", palette.BAD)
        if objective.state == "won":
            return Strip(objective.icon, f"{objective.title}: won", _rout(objective), palette.GOOD)
        ink = palette.BAD if objective.rounds_left == 1 else palette.GOLD
        strip = Strip(objective.icon, objective.title, _clock(objective), ink, objective.answers)
        deed = objective.deed.lower()
        if objective.deeds_needed > 1:
            deed += f" ({objective.deeds_done} of {objective.deeds_needed})"
        controller = self._controller
        possible = offers.foiling(controller.session, controller.hero.who.id) if controller.idle else []
        for offer in possible:
            if offer.command.subject == objective.target:
                text = with_keys(f"{strip.text} · {{SKILLS}} or click here: {deed}")
                return strip._replace(text=text, press=partial(controller.order, offer.command))
        return strip._replace(text=f"{strip.text} · {objective.force} the {objective.foe_name}, or {deed}")

    def _waiting(self, view: View, meeting: MeetingView) -> Strip:
        speaker = view.monster(meeting.monsters[0])
        icon = speaker.who.sprite if speaker else "boots"
        outcome = "they attack" if meeting.insists else "they leave"
        text = with_keys(f"{{SKILLS}} or click here to answer. Walk on, and {outcome}")
        return Strip(icon, f"They {meeting.verdict}", text, palette.SKY, press=self._meeting.open)


def _clock(objective: ObjectiveView) -> str:
    threat = objective.threat
    if objective.gold:
        threat = f"{threat} with {objective.gold} gp"
    if objective.rounds_left is None:
        return "Its clock has yet to start"
    if objective.rounds_left == 1:
        return capital(f"{threat} after this round!")
    return capital(f"{threat} in {objective.rounds_left} rounds")


def _rout(objective: ObjectiveView) -> str:
    """Says when the band of an aim that is won gives up. A master never does."""
    if objective.breaks_in is None:
        return "The foes that are left fight on"
    foes = "This room’s foes, apart from the master," if objective.has_a_master else "This room’s foes"
    if objective.breaks_in <= 1:
        return f"{foes} act once more, and then give up the fight"
    return f"{foes} give up the fight within {counted(objective.breaks_in, 'round')}"


def _draw_strip(paint: Painter, controls: Controls, strip: Strip, area: FRect, top: float) -> FRect:
    title_width = paint.width(strip.title, TEXT_SIZE, "bold")
    width = ICON + title_width + paint.width(strip.text, TEXT_SIZE) + 4 * PADDING + 2
    rect = FRect(0, top, min(width, area.width - 2 * GAP), HEIGHT).move_to(centerx=area.centerx)
    is_hovered = strip.press is not None and controls.is_over(rect)
    paint.box(rect, palette.HOVER if is_hovered else palette.BACKDROP, strip.ink)
    paint.icon(strip.icon, (rect.left + PADDING + ICON / 2, rect.centery), ICON)
    title = paint.text(strip.title, (rect.left + ICON + 2 * PADDING, rect.centery), strip.ink, TEXT_SIZE, "bold")
    left = title.right + PADDING
    paint.text(strip.text, (left, rect.centery), palette.TEXT, TEXT_SIZE, within=rect.right - left - PADDING + 2)
    if strip.press or strip.tip:
        spot = Hotspot(rect, strip.press)
        spot.tip = [heading(strip.title), TipLine(strip.tip)] if strip.tip else []
        controls.add(spot)
    return rect
