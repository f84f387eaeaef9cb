"""The exceptions. The native module makes them by name."""

import difflib
from collections.abc import Collection, Iterable
from dataclasses import dataclass

_MOST_NAMES = 8
# The message of a fault in a folder of specs says where it is.
_SPEC_CODES = ("invalid-spec", "spec-too-large", "io")


@dataclass(frozen=True)
class Diagnostic:
    """One fault. `code` is a stable name for it, and `rule` is a number on the op's reference page."""

    code: str
    message: str
    op: str | None = None
    rule: int | None = None
    line: int | None = None
    column: int | None = None
    word: int | None = None


class Error(Exception):
    """What every exception of oploom's derives from. It has a diagnostic for each fault."""

    def __init__(self, message: str, diagnostics: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = tuple(diagnostics)

    @property
    def code(self) -> str | None:
        """The first fault's code, such as `input-mismatch`."""
        return self.diagnostics[0].code if self.diagnostics else None


class InvalidError(Error, ValueError):
    """A file or a tensor is malformed, or breaks a rule of its op."""


class UsageError(Error, ValueError):
    """The call is wrong whatever the data are, as with an unknown name."""


class UndefinedError(Error, ValueError):
    """The standard leaves the result undefined, as for an index that is out of range."""


class UnsupportedError(Error, NotImplementedError):
    """The model may be valid, but it cannot be run here."""


class InternalError(Error, RuntimeError):
    """A bug in oploom."""


def fault(kind: type[Error], code: str, message: str) -> Error:
    return kind(message, [Diagnostic(code, message)])


def listed(names: Collection[str]) -> str:
    shown, others = ", ".join(list(names)[:_MOST_NAMES]), len(names) - _MOST_NAMES
    return f"{shown} and {others} more" if others > 0 else shown or "none"


def unknown(what: str, name: object, known: Collection[str]) -> Error:
    hint = "".join(f". Did you mean {near!r}?" for near in difflib.get_close_matches(str(name), known, n=1))
    return fault(UsageError, "unknown-tensor", f"there is no {what} {name!r}; the {what}s are {listed(known)}{hint}")


def name_file(error: Error, path: str) -> None:
    """Starts each line of the message with its place in the file."""
    lines = []
    for each in error.diagnostics:
        place = path if each.line is None else f"{path}:{each.line}:{each.column}"
        parts = [place, each.word is not None and f"word {each.word}", each.op, each.message]
        lines.append(each.message if each.code in _SPEC_CODES else ": ".join(part for part in parts if part))
    error.args = ("\n".join(lines),)
