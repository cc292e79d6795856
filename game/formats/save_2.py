"""Brings a save from format 1 to format 2."""

from game.formats.migration import Data, Migration


def _reshape(save: Data) -> None:
    """One retreat no longer earns the pursuer a blow, and a helmet's ward lasts only while it is worn."""
    components = save["components"]
    for budget in components["Budget"].values():
        budget["escapees"] = []
    warding_items = {}
    for item, carried in components["Carried"].items():
        is_warding = "magic_immunity" in components["Item"][item]["kind"]
        if is_warding and carried["worn"]:
            warding_items[carried["by"]] = int(item)
    for condition in components["Condition"].values():
        if condition["kind"] == "warded":
            condition["while_worn"] = warding_items.get(condition["on"])


TO_FORMAT_2 = Migration(_reshape)
