"""The compiled code, on plain integers and bytes. It imports only the standard library.

mypyc compiles every module here but each ``__init__``, and the same source also runs uncompiled.
"""

from types import FunctionType

from scala40._kernel.rules.shuffle import shuffled

COMPILED: bool = not isinstance(shuffled, FunctionType)
