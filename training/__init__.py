"""Trains the expert's weights by self-play. It is no part of the installed package."""
