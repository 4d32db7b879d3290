"""The means by which state is declared: each value has a name, a kind, and a form in which it is kept."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec

from platformer.kcc.character.memory import Kind
from platformer.simulation.state.references import Reader, Writer

Siblings = dict[str, Any]  # the owner's values by name; in decoding, only those declared earlier


class Form(NamedTuple):
    """How a value goes into plain data and back. One that is changed in place must also be frozen for a snapshot."""

    encode: Callable[[Any, Writer, Siblings], Any]
    decode: Callable[[Any, Reader, Siblings], Any]
    freeze: Callable[[Any], Any] | None = None
    thaw: Callable[[Any], Any] | None = None


class Value(NamedTuple):
    """An attribute that is part of the state."""

    name: str
    kind: Kind
    form: Form


def values(kind: Kind, form: Form, names: str) -> list[Value]:
    """Several that are alike, named with spaces between."""
    return [Value(name, kind, form) for name in names.split()]


def plain(of: Any) -> Form:
    """For immutable data, which msgspec checks against its type on loading."""

    def encode(value: Any, writer: Writer, siblings: Siblings) -> Any:
        # Through the type, so that 3 and 3.0 are one value.
        return of(value) if of in (float, int, bool) else msgspec.convert(msgspec.to_builtins(value), of)

    return Form(encode, lambda data, reader, siblings: msgspec.convert(data, of))


def referred(write: Callable[[Writer, Any], Any], read: Callable[[Reader, Any], Any]) -> Form:
    """For a part of the world, or None."""
    return Form(
        lambda value, writer, siblings: None if value is None else write(writer, value),
        lambda data, reader, siblings: None if data is None else read(reader, data),
    )


def list_of(form: Form) -> Form:
    """For a list that is replaced, never changed in place."""
    encode, decode, freeze, thaw = form
    return Form(
        lambda value, writer, siblings: [encode(each, writer, siblings) for each in value],
        lambda data, reader, siblings: [decode(each, reader, siblings) for each in msgspec.convert(data, list)],
        freeze and (lambda value: [freeze(each) for each in value]),
        thaw and (lambda frozen: [thaw(each) for each in frozen]),
    )


class Declaration:
    """The state of one class. What it does not declare is `derived`: fixed, a cache, or scratch within a tick."""

    def __init__(self, *groups: Iterable[Value], derived: str, then: Callable[[Any], None] | None = None) -> None:
        """Values are put back in order, and `then` runs last."""
        self.values = [value for group in groups for value in group]
        self.derived = frozenset(derived.split())
        self._names = names = [value.name for value in self.values]
        self._then = then
        self._read = attrgetter(*names)
        self._frozen = [(i, v.form.freeze, v.form.thaw) for i, v in enumerate(self.values) if v.form.freeze]
        # Written out, as dataclasses do it: a search restores a million times, and this is thrice as fast as setattr.
        scope: dict[str, Any] = {}
        exec(f"def write(owner, values): {', '.join(f'owner.{name}' for name in names)} = values", scope)
        self._write: Callable[[Any, Any], None] = scope["write"]

    def capture(self, owner: Any) -> list[Any]:
        """An owner's values, which later changes to it leave alone."""
        captured = list(self._read(owner))
        for index, freeze, _ in self._frozen:
            captured[index] = freeze(captured[index])
        return captured

    def put_back(self, owner: Any, captured: list[Any]) -> None:
        """The inverse of `capture`."""
        if self._frozen:
            captured = captured.copy()
            for index, _, thaw in self._frozen:
                captured[index] = thaw(captured[index])  # type: ignore[misc]
        self._write(owner, captured)
        if self._then is not None:
            self._then(owner)

    def encode(self, captured: list[Any], writer: Writer) -> dict[str, Any]:
        """Captured values as plain data, by name."""
        siblings = dict(zip(self._names, captured, strict=True))
        return {name: form.encode(siblings[name], writer, siblings) for name, _, form in self.values}

    def decode(self, data: Any, reader: Reader) -> Siblings:
        """The inverse of `encode`, by name. It changes nothing. Raises ValueError, naming the value at fault."""
        decoded: Siblings = {}
        for name, _, form in self.values:
            try:
                decoded[name] = form.decode(data[name], reader, decoded)
            except (msgspec.ValidationError, ArithmeticError, LookupError, TypeError, ValueError) as error:
                raise ValueError(f"{name}: {'missing' if error.args == (name,) else error}") from None
        return decoded

    def owned(self, find: Callable[[Reader, Siblings], Any]) -> Form:
        """For an attribute that holds an owner of this state. `find` gives the owner that decoded values are for."""

        def decode(data: Any, reader: Reader, siblings: Siblings) -> tuple[Any, list[Any]]:
            decoded = self.decode(data, reader)
            return find(reader, decoded), list(decoded.values())

        def thaw(frozen: tuple[Any, list[Any]]) -> Any:
            self.put_back(*frozen)
            return frozen[0]

        return Form(
            lambda frozen, writer, siblings: self.encode(frozen[1], writer),
            decode,
            lambda owner: (owner, self.capture(owner)),
            thaw,
        )
