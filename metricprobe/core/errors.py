"""What we tell a user who can mend the problem: one line with the cause and the remedy."""

import difflib
import warnings
from collections.abc import Iterable


class UserError(Exception):
    """A mistake in the input or the settings."""

    def __init__(self, message: str) -> None:
        # Messages quote other libraries, whose own run over many lines.
        super().__init__(" ".join(line.strip() for line in message.splitlines() if line.strip()))


class UnavailableError(UserError):
    """A model, data set or program cannot be had here. A run goes on without what needs it."""


class Notice(UserWarning):
    """Something that the user should know before trusting a number."""


def notice(message: str) -> None:
    warnings.warn(message, Notice, stacklevel=2)


def unknown(kind: str, value: object, choices: Iterable[object]) -> UserError:
    names = [str(choice) for choice in choices]
    close = difflib.get_close_matches(str(value), names, n=1, cutoff=0.7)
    hint = f" (did you mean {close[0]!r}?)" if close else ""
    return UserError(f"Unknown {kind} {value!r}{hint}. Choose from: {', '.join(names)}.")


def require_choice(kind: str, value: object, choices: Iterable[object]) -> None:
    choices = list(choices)
    if value not in choices:
        raise unknown(kind, value, choices)
