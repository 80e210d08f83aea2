"""Scala 40 for game-AI research.

Import the part that you need: `scala40.envs.pettingzoo` (extra ``pettingzoo``),
`scala40.envs.openspiel` (extra ``openspiel``), or `scala40.envs.encoding`, which they share
and which comes with either. This package itself needs neither.
"""
