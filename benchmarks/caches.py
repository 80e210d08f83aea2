"""Find the library's caches, and time a call that finds them empty."""

import gc
import sys
import time
from functools import cache

WRAPPER = type(cache(len))


def all_caches():
    """The kernel's dicts, and the functools caches of the modules that are imported."""
    kernel = getattr(sys.modules.get("scala40._kernel.cache"), "CACHES", [])
    return [*kernel, *_outside_the_kernel(len(sys.modules))]


@cache
def _outside_the_kernel(modules_imported):
    """The search is slow, so it is made again only after an import."""
    modules = [module for name, module in sys.modules.items() if _is_ours(name)]
    named = {id(value) for module in modules for value in vars(module).values()}
    return [
        value
        for value in gc.get_objects()
        if (type(value) is WRAPPER and (id(value) in named or _is_ours(value.__module__)))
        or (issubclass(type(value), dict) and type(value).__module__ == "scala40._melds.memo")
    ]


def _is_ours(module_name):
    return str(module_name).partition(".")[0] == "scala40"


def empty_caches():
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
