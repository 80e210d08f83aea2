"""What attrs does in the other rooms, for classes that are compiled."""


class Value:
    """Compared, hashed and pickled by the arguments that it was made from."""

    def arguments(self) -> tuple[object, ...]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and self.arguments() == other.arguments()

    def __hash__(self) -> int:
        return hash(self.arguments())

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.arguments()
