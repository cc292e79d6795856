"""The validated catalogue, item effects, and rolled parties."""
