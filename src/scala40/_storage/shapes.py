"""The shapes of saved data. Each knows how it is written, how it is read, and its JSON Schema."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from scala40._storage.node import MAX_NUMBER, Node
from scala40._values.seats import MAX_PLAYERS

Data = dict[str, Any]

#: The schema of each shape that has a name.
DEFINITIONS: Data = {}


def _same(value: Any) -> Any:
    return value


class Shape(NamedTuple):
    schema: Mapping[str, Any]
    read: Callable[[Node], Any]
    write: Callable[[Any], Any] = _same
    #: As a field: how to get it from the value that is saved. By default it is an attribute.
    source: Callable[[Any], Any] | None = None
    #: As a field: whether it is left out when it is empty or ``None``.
    is_optional: bool = False

    def named(self, name: str) -> "Shape":
        DEFINITIONS[name] = self.schema
        return self._replace(schema={"$ref": f"#/$defs/{name}"})

    def noted(self, description: str) -> "Shape":
        return self._replace(schema={"description": description, **self.schema})

    def taken_from(self, source: Callable[[Any], Any]) -> "Shape":
        return self._replace(source=source)

    def optional(self) -> "Shape":
        return self._replace(is_optional=True)

    def read_later(self) -> "Shape":
        """Reading gives the `Node` itself, for a field that depends on others."""
        return self._replace(read=_same)

    def or_none(self) -> "Shape":
        return Shape(
            {"anyOf": [self.schema, {"type": "null"}]},
            lambda node: None if node.value is None else self.read(node),
            lambda value: None if value is None else self.write(value),
        )


FLAG = Shape({"type": "boolean"}, Node.flag)
TEXT = Shape({"type": "string"}, Node.text)


def number(low: int = 0, high: int = MAX_NUMBER) -> Shape:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Shape(schema, lambda node: node.number(low, high))


def word(*choices: str) -> Shape:
    return Shape({"enum": list(map(str, choices))}, lambda node: node.choice(choices), str)


def notation(pattern: str, read: Callable[[str], Any], write: Callable[[Any], str] = str) -> Shape:
    """Text that one of the library's own readers takes."""
    return Shape({"type": "string", "pattern": f"^{pattern}$"}, lambda node: node.read(read), write)


def listed(each: Shape, most: int = MAX_NUMBER) -> Shape:
    return Shape(
        {"type": "array", "items": each.schema},
        lambda node: tuple(map(each.read, node.items(0, most))),
        lambda values: list(map(each.write, values)),
    )


def per_seat(each: Shape) -> Shape:
    return Shape(
        {**listed(each).schema, "minItems": 2, "maxItems": MAX_PLAYERS},
        lambda node: tuple(map(each.read, node.items(node.seating.fewest, node.seating.most))),
        listed(each).write,
    )


def holding(fields: Mapping[str, Shape], make: Callable[..., Any] = dict) -> Shape:
    """An object with just these keys. Reading passes them to ``make``."""
    required = [key for key, shape in fields.items() if not shape.is_optional]
    sources = [(key, shape, shape.source or attrgetter(key)) for key, shape in fields.items()]

    def read(node: Node) -> Any:
        present = node.only(fields).mapping()
        keys = (key for key, shape in fields.items() if key in present or not shape.is_optional)
        return make(**{key: fields[key].read(node[key]) for key in keys})

    def write(value: Any) -> Data:
        return {
            key: shape.write(fact)
            for key, shape, source in sources
            if (fact := source(value)) or not shape.is_optional
        }

    properties = {key: shape.schema for key, shape in fields.items()}
    schema = {"type": "object", "properties": properties, "required": required}
    return Shape(schema | {"additionalProperties": False}, read, write)


def fixed(text: str) -> Shape:
    """A field that says what its object is."""
    return word(text).taken_from(lambda _: text)


def one_of(shapes: Iterable[Shape]) -> Data:
    return {"oneOf": [shape.schema for shape in shapes]}
