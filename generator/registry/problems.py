"""What is wrong with a registry, where, and how to fix it."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Location:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Problem:
    location: Location
    fault: str
    fix: str
    is_warning: bool = False

    def __str__(self) -> str:
        return f"{self.location}: {'warning: ' * self.is_warning}{self.fault}\n    fix: {self.fix}"


class Fault(Exception):
    """One mistake, raised by code that does not know which line it is reading."""

    def __init__(self, fault: str, fix: str) -> None:
        super().__init__(fault)
        self.fault = fault
        self.fix = fix

    def at(self, location: Location) -> Problem:
        return Problem(location, self.fault, self.fix)


class RegistryError(Exception):
    """Every problem that was found in a registry, but for the warnings."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted({problem for problem in problems if not problem.is_warning})
        super().__init__("\n".join(map(str, self.problems)))


def suggest(word: str, known: Iterable[str]) -> str:
    """A fix for a misspelt word: the nearest known one, or else all of them."""
    choices = sorted(known)
    nearest = difflib.get_close_matches(word, choices, n=1)
    return f"did you mean '{nearest[0]}'?" if nearest else f"use one of: {', '.join(choices)}"
