"""Finds the parsers of the project's commands, and lists the command lines that one takes."""

import argparse
import runpy
from unittest import mock

COMMANDS = ("opsmith", "generator")


class Found(BaseException):
    pass


def parser_of(module):
    """The parser that `python -m module` uses, wherever that is built."""

    def stop(parser, *_):
        raise Found(parser)

    try:
        with mock.patch.object(argparse.ArgumentParser, "parse_args", stop):
            runpy.run_module(module, run_name="__main__")
    except Found as found:
        return found.args[0]
    raise AssertionError(f"{module} parsed no arguments")


def accepted(parser, start):
    """The shortest line, and one for each flag, choice and optional argument."""
    actions = parser._actions
    for action in actions:
        if not action.option_strings and action.nargs is None:
            start = f"{start} {action.dest}"
    commands = [action for action in actions if action.nargs == argparse.PARSER]
    if not commands:
        yield start
    for action in actions:
        if action in commands:
            for name, command in action.choices.items():
                yield from accepted(command, f"{start} {name}")
        elif action.nargs in ("?", "*", "+") and not action.option_strings:
            yield f"{start} first" + " second" * (action.nargs != "?")
        values = [""] if action.nargs == 0 else action.choices or ["value"]
        for flag in action.option_strings:
            yield from (f"{start} {flag} {value}".strip() for value in values)
