"""Holds what every screen is made of: the frame loop, input, painting and widgets."""
