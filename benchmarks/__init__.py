"""Measurements against other engines. `python dev.py bench` runs them."""
