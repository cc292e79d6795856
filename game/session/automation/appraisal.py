"""Puts a price, in points of health, on what a fight threatens. It knows only what the player is shown."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from game.engine.combat.attacks import Arms, reaches
from game.model.geometry import Point
from game.model.moves import MovePlan
from game.rules.odds import mean
from game.session.queries import forecast, moves
from game.session.session import Session
from game.session.view.hits import Hit, Risk, risk_from, risk_if_defending
from game.session.view.outlook import Outlook, ShownIntent
from game.session.view.snapshots import HeroView, MonsterView

DEATH = 2.0
"""A death costs this many times the hero's whole health, besides the wounds."""
CONDITION = 0.15
"""A condition costs this share of the hero's whole health."""
NOT_YET = 0.6
"""A wind-up with a round still to go counts for this much, since there is time to answer it."""
ROUNDS_LEFT = 1.6
"""A foe that is left alone is taken to strike this many more times."""
WITH_WIND_UPS = 1.7
"""A foe that has wind-ups is this many times as dangerous as its plain blows."""
PROGRESS = 0.8
"""Wounding a foe is worth this much of what killing it would be, in proportion."""
MISCHIEF = 0.3
"""A deed that hurts nobody, such as a theft or a horn call, costs this share of one hero's health."""
AIM = 0.6
"""Winning the fight's aim is worth this share of one hero's health, since it breaks the band and brings a reward."""
OPENING = 0.25
"""A foe that is laid open makes each friend's blow at it better by about this much."""


def _is_mischief(shown: ShownIntent) -> bool:
    return bool(shown.intent.icon or (shown.wind_up and shown.wind_up.shape in ("self", "ally")))


class Appraisal:
    """Weighs the fight as it stands at one moment."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.view = session.view
        self.outlook = session.outlook
        self._threats: dict[int, float] = {}

    def cost_to(self, hero: HeroView, risk: Risk) -> float:
        health = hero.who.max_health
        return float(risk.mean_loss) + health * (DEATH * float(risk.fall) + CONDITION * len(risk.inflicted))

    def cost_of(self, outlook: Outlook) -> float:
        """Returns what the party stands to lose by an outlook, less what the foes will do to each other."""
        cost = sum(self.cost_to(hero, outlook.risk(hero.who.id)) for hero in self.view.heroes)
        for shown in outlook.intents:
            if _is_mischief(shown):
                cost += self._cost_of_mischief
            elif not shown.lands_now:
                cost += NOT_YET * NOT_YET * self._cost_of_hits(shown.hits)
        for monster in self.view.monsters:
            risk = outlook.risk(monster.who.id)
            cost -= PROGRESS * self.menace[monster.who.id] * float(risk.mean_loss) / monster.who.health
        return cost

    @cached_property
    def cost(self) -> float:
        return self.cost_of(self.outlook)

    @property
    def _cost_of_mischief(self) -> float:
        return MISCHIEF * self.view.leader.who.max_health

    def _cost_of_hits(self, hits: tuple[Hit, ...]) -> float:
        cost = 0.0
        for hit in hits:
            if hero := self.view.hero(hit.target):
                cost += self.cost_to(hero, risk_from(self.session.world, hit.target, [hit]))
        return cost

    @cached_property
    def menace(self) -> Mapping[int, float]:
        """Gives what each foe would cost in the rounds after this one."""
        return {monster.who.id: self._menace_of(monster) for monster in self.view.monsters}

    def _menace_of(self, monster: MonsterView) -> float:
        victim = replace(self.view.leader.fighter, wounds=0, defending=False)
        blow = float(mean(self.view.rules.combat.attack_odds(monster.fighter, monster.wielded.weapon, victim)))
        least = CONDITION * self.view.leader.who.max_health
        menace = ROUNDS_LEFT * max(least, blow)
        return menace * WITH_WIND_UPS if monster.kind.wind_ups else menace

    def threat(self, monster: int) -> float:
        """Returns what the party would be spared if a foe lost its next go."""
        if monster not in self._threats:
            self._threats[monster] = self._threat(monster)
        return self._threats[monster]

    def _threat(self, monster: int) -> float:
        shown = self.outlook.of(monster)
        if not shown:
            return 0.0
        if _is_mischief(shown):
            return self._cost_of_mischief
        if not shown.lands_now:
            return NOT_YET * self._cost_of_hits(shown.hits)
        spared = 0.0
        for target in {hit.target for hit in shown.hits}:
            if hero := self.view.hero(target):
                others = [hit for hit in self.outlook.hits[target] if hit.by != monster]
                spared += self.cost_to(hero, self.outlook.risk(target))
                spared -= self.cost_to(hero, risk_from(self.session.world, target, others))
        return spared

    def worth_of_killing(self, monster: int) -> float:
        aims = [aim for aim in self.view.objectives if aim.state == "open" and aim.foe == monster]
        return self.threat(monster) + self.menace[monster] + len(aims) * self._worth_of_an_aim

    @property
    def _worth_of_an_aim(self) -> float:
        return AIM * self.view.leader.who.max_health

    def worth_of_foiling(self, target: object) -> float:
        """Returns what one action is worth that works towards an aim from beside its target."""
        aim = next(aim for aim in self.view.objectives if aim.state == "open" and aim.target == target)
        return (self._worth_of_an_aim + self.threat(aim.foe)) / (aim.deeds_needed - aim.deeds_done)

    def worth_of_blow(
        self, hero: HeroView, monster: MonsterView, origin: Point, arms: Arms, *, defending: bool = False
    ) -> float:
        foe = monster.who.id
        odds = forecast.attack_odds(self.session, hero, arms, monster, origin=origin, defending=defending)
        shown = self.outlook.of(foe)
        is_fragile = shown and shown.wind_up and shown.wind_up.fragile
        worth = 0.0
        for dealt, chance in odds.items():
            if dealt >= monster.who.health:
                worth += float(chance) * self.worth_of_killing(foe)
            elif dealt:
                worth += float(chance) * PROGRESS * self.menace[foe] * dealt / monster.who.health
                if is_fragile:
                    worth += float(chance) * self.threat(foe)
        return worth

    def worth_of_move(self, plan: MovePlan) -> float:
        """Adds what a move spares the party, what its own rolls may do, and the openings that it makes."""
        after = moves.outlook_after_move(self.session, plan)
        worth = self.cost - self.cost_of(after)
        for foe, risk in moves.risks_of_move(self.session, plan).items():
            monster = self.view.monster(foe)
            if not monster:
                continue
            shown = after.of(foe)
            still_threatens = self.threat(foe) if shown and foe not in plan.breaks else 0.0
            slain = float(risk.fall)
            wounds_short_of_death = float(risk.mean_loss) - slain * monster.who.health
            worth += slain * (self.menace[foe] + still_threatens)
            worth += PROGRESS * self.menace[foe] * wounds_short_of_death / monster.who.health
            if shown and shown.wind_up and shown.wind_up.fragile:
                worth += (float(risk.hurt) - slain) * still_threatens
        return worth + self._worth_of_openings(plan)

    def _worth_of_openings(self, plan: MovePlan) -> float:
        worth = 0.0
        friends = [hero for hero in self.view.heroes if hero.has_action and hero.who.id != plan.command.hero]
        for foe, condition in plan.conditions:
            monster = self.view.monster(foe)
            if not monster or not self.session.edition.catalogue.conditions[condition].numbers:
                continue
            at = plan.displacements.get(foe, monster.who.at)
            for friend in friends:
                if reaches(self.view.chart.clear, friend.usable.reach, friend.who.at, at):
                    gain = OPENING if foe in friend.targets else 1.0
                    worth += gain * self.worth_of_blow(friend, monster, friend.who.at, friend.usable)
        return worth

    def worth_of_defending(self, hero: HeroView) -> float:
        me = hero.who.id
        defended = risk_if_defending(self.session.world, me, self.outlook.hits.get(me, []))
        return self.cost_to(hero, self.outlook.risk(me)) - self.cost_to(hero, defended)
