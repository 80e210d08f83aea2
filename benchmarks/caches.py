"""Find the library's caches, and time a call that finds them empty."""

import gc
import sys
import time
from functools import cache

from scala40._kernel.rules.finding import RUNS_IN
from scala40._kernel.rules.moves import AIMED, DISCARDS, LAYS

WRAPPER = type(cache(len))


def all_caches():
    """The tables that fill on demand, and the functools caches of the imported modules."""
    return [RUNS_IN, AIMED, *_wrappers(len(sys.modules))]


@cache
def _wrappers(modules_imported):
    """The search is slow, so it is made again only after an import."""
    modules = [module for name, module in sys.modules.items() if _is_ours(name)]
    named = {id(value) for module in modules for value in vars(module).values()}
    return [
        value
        for value in gc.get_objects()
        if type(value) is WRAPPER and (id(value) in named or _is_ours(value.__module__))
    ]


def _is_ours(module_name):
    return str(module_name).partition(".")[0] == "scala40"


def empty_caches():
    for move in *DISCARDS, *LAYS.values():
        move.public = None
    for memo in all_caches():
        if isinstance(memo, WRAPPER):
            memo.cache_clear()
        else:
            memo.clear()


def cold(call):
    """The CPU time of a call that finds every cache empty."""
    empty_caches()
    start = time.process_time()
    call()
    return time.process_time() - start
