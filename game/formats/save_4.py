"""Brings a save from format 3 to format 4, in which monsters show their intents and wind up their big attacks."""

from game.formats.migration import Data, Migration


def _reshape(save: Data) -> None:
    components = save["components"]
    if save["fight"]:
        for monster in save["exploration"]["in_sight"]:
            # A monster slain in the last command may still be listed.
            components["Mind"].get(str(monster), {})["shown"] = True
    for monster, state in components.pop("CasterState", {}).items():
        components["Mind"][monster]["rest"] = 1 if state.get("resting") else 0
    components.pop("RaiserState", None)
    for monster, state in components.pop("SmasherState", {}).items():
        if state.get("marked"):
            _keep_hammer_raised(components, monster, state["marked"])


def _keep_hammer_raised(components: Data, monster: str, marked: list[int]) -> None:
    components.setdefault("WindingUp", {})[monster] = {
        "kind": "hammerfall",
        "rounds_left": 1,
        "origin": components["Position"][monster]["at"],
        "aim": marked,
        "target": int(monster),
        "wounds": components["Health"][monster]["wounds"],
    }


TO_FORMAT_4 = Migration(
    _reshape,
    retires=(
        "components.CasterState.resting: bool",
        "components.RaiserState.rounds: int",
        "components.SmasherState.has_smashed: bool",
        "components.SmasherState.marked: namedtuple",
        "components.SmasherState.marked: none",
    ),
)
