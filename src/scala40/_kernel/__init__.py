"""The compiled code, on plain integers and bytes. It imports only the standard library.

mypyc compiles every module here but each ``__init__``, and the same source also runs uncompiled.

Three habits keep it fast. Classes are ``@final`` with ``Final`` fields. Integers stay under 62
bits, so that they fit a machine word; `Meld.number` comes close, and only the planner's sets and
the network's rows are longer. Hot paths use plain loops and lists, since generators and callbacks
compile poorly. Compiled classes cannot be patched in tests.
"""

from types import FunctionType

from scala40._kernel.rules.shuffle import shuffled

COMPILED: bool = not isinstance(shuffled, FunctionType)
