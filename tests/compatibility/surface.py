"""Every public name with its signature, a line each, spelled the same on every Python.

surface.txt holds what is promised. After adding to the interface, rewrite it with:

python dev.py run test -m tests.compatibility.surface
"""

import enum
import importlib
import inspect
import pkgutil
import types
import typing
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import attrs

import scala40
from scala40 import events

SNAPSHOT = Path(__file__).with_name("surface.txt")
# Their constructors take the private state, and an `Event` is always one of its kinds.
MADE_BY_THE_LIBRARY = (scala40.Game, scala40.View, scala40.Scoreboard, events.Event)
EMPTY = inspect.Parameter.empty


def public_modules(name="scala40"):
    """The names of the modules with no underscored part. Only packages are imported."""
    yield name
    for module in pkgutil.iter_modules(importlib.import_module(name).__path__, f"{name}."):
        if "._" not in module.name:
            yield from public_modules(module.name) if module.ispkg else [module.name]


def promised():
    """The snapshot's lines, by module."""
    sections = SNAPSHOT.read_text(encoding="utf-8").split("\n\n")
    return {lines[0].strip("[]"): lines[1:] for lines in map(str.splitlines, sections)}


def offered(module_name):
    """The lines for a module as it is now."""
    module = importlib.import_module(module_name)
    lines = []
    for name in sorted(getattr(module, "__all__", ())):
        value = getattr(module, name)
        if get_origin(value):
            lines.append(f"{name} = {spell(value, expand=True)}")
        elif inspect.isclass(value):
            lines += class_lines(name, value)
        elif inspect.isfunction(value):
            lines.append(name + signature(value))
        elif name == "COMPILED":  # Its value depends on the build.
            lines.append(f"{name}: {spell(type(value))}")
        else:
            lines.append(f"{name} = {value!r}")
    return lines


def class_lines(name, cls):
    bases = [spell(base) for base in cls.__bases__ if is_public(base)]
    yield f"{name}: class" + (f" under {', '.join(bases)}" if bases else "")
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
        return
    if cls not in MADE_BY_THE_LIBRARY:
        if (parameters := constructor(cls)) is not None:
            yield name + parameters
        if positions := [arg for arg in getattr(cls, "__match_args__", ()) if arg[0] != "_"]:
            yield f"{name}: matches {', '.join(positions)}"
    hints, members = {}, {}
    for owner in reversed(cls.__mro__):
        if owner is cls or (owner.__module__.startswith("scala40") and not is_public(owner)):
            members |= vars(owner)
            hints |= {key: get_type_hints(owner)[key] for key in inspect.get_annotations(owner)}
    for key in sorted(key for key in members | hints if not key.startswith("_")):
        member = members.get(key)
        if key in hints:
            yield f"{name}.{key}: {spell(hints[key])}"
        elif isinstance(member, property):
            yield f"{name}.{key}: {spell(get_type_hints(member.fget)['return'])}"
        elif inspect.isroutine(member):
            yield f"{name}.{key}{signature(getattr(cls, key))}"
        else:
            yield f"{name}.{key} = {member!r}"


def is_public(base):
    if base.__module__.startswith("scala40"):
        return base.__name__ in (*scala40.__all__, *events.__all__)
    return base is not object


def constructor(cls):
    if inspect.isfunction(cls.__new__):
        return signature(cls.__new__, first=1, returns=False)
    if attrs.has(cls) and not hasattr(cls, "__attrs_init__"):
        return spell_parameters([parameter_of(cls, field) for field in attrs.fields(cls)])
    if typing.Protocol not in cls.__bases__:
        return signature(cls.__init__, first=1, returns=False)
    return None


def parameter_of(cls, field):
    """Read from the field, since attrs loses the module that a converter's annotation names."""
    if field.converter:
        hint = next(iter(get_type_hints(field.converter).values()))
    else:
        hint = get_type_hints(cls)[field.name]
    kinds = inspect.Parameter
    return inspect.Parameter(
        field.alias,
        kinds.KEYWORD_ONLY if field.kw_only else kinds.POSITIONAL_OR_KEYWORD,
        default=EMPTY if field.default is attrs.NOTHING else field.default,
        annotation=hint,
    )


def signature(function, *, first=0, returns=True):
    hints = get_type_hints(function)
    parameters = list(inspect.signature(function).parameters.values())[first:]
    text = spell_parameters([p.replace(annotation=hints.get(p.name, EMPTY)) for p in parameters])
    return f"{text} -> {spell(hints['return'])}" if returns else text


class Verbatim(str):
    __repr__ = str.__str__


def spell_parameters(parameters):
    spelled = [
        p if p.annotation is EMPTY else p.replace(annotation=Verbatim(spell(p.annotation)))
        for p in parameters
    ]
    return str(inspect.Signature(spelled))


def spell(hint, *, expand=False):
    """A type without its module, so that private files may move."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (typing.Union, types.UnionType):
        moves = set(get_args(scala40.Move))
        if not expand and moves <= set(arguments):
            return " | ".join(["Move", *sorted(map(spell, set(arguments) - moves))])
        # Python caches equal unions, so their order is that of whichever was made first.
        return " | ".join(sorted(map(spell, arguments), key=lambda name: (name == "None", name)))
    if origin is typing.Literal:
        return f"Literal[{', '.join(map(repr, sorted(arguments)))}]"
    if origin is typing.Unpack:
        keywords = get_type_hints(arguments[0])
        if keywords == get_type_hints(scala40.Rules):
            return "any of the options of Rules"
        return "{" + ", ".join(f"{key}: {spell(kind)}" for key, kind in keywords.items()) + "}"
    if getattr(origin, "__module__", "").startswith("numpy"):
        return "ndarray"  # Its parameters are spelled differently by each NumPy.
    if origin:
        return f"{origin.__name__}[{', '.join(map(spell, arguments))}]"
    if isinstance(hint, list):
        return f"[{', '.join(map(spell, hint))}]"
    if isinstance(hint, typing.TypeVar):
        return " | ".join(map(spell, hint.__constraints__ or [hint.__bound__]))
    return {types.NoneType: "None", ...: "..."}.get(hint) or hint.__name__


if __name__ == "__main__":
    sections = ["\n".join([f"[{name}]", *offered(name)]) for name in public_modules()]
    SNAPSHOT.write_text("\n\n".join(sections) + "\n", encoding="utf-8", newline="\n")
