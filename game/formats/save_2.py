"""Brings a save from format 1 to format 2."""

from game.formats.migration import Data, Migration


def _reshape(save: Data) -> None:
    _forget_retreats(save["components"])
    _tie_wards_to_items(save["components"])


def _forget_retreats(components: Data) -> None:
    """Empties `escapees`, which lists a foe after one retreat in format 1, but only after two in format 2."""
    for budget in components["Budget"].values():
        budget["escapees"] = []


def _tie_wards_to_items(components: Data) -> None:
    """Points each ward at the worn item that gave it, since in format 2 it lasts only while that is worn."""
    warding_items = {}
    for item, carried in components["Carried"].items():
        is_warding = "magic_immunity" in components["Item"][item]["kind"]
        if is_warding and carried["worn"]:
            warding_items[carried["by"]] = int(item)
    for condition in components["Condition"].values():
        if condition["kind"] == "warded":
            condition["while_worn"] = warding_items.get(condition["on"])


TO_FORMAT_2 = Migration(_reshape)
