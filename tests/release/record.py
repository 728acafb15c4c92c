"""Writes golden/, which holds what only a running release can tell.

At a release, set COMMIT in last_release.py, and run this where that commit is what is installed:

    PYTHONPATH=tests:. .venv/bin/python -m release.record

The names and command lines are replaced. The stored objects go to a new file, and the files of
earlier releases stay, because what those releases wrote must go on opening.
"""

import json
import lzma
import pickle
import sys

from release import command_lines, python_api, stored
from release.last_release import COMMIT, GOLDEN, sources


def main():
    names = python_api.describe(inherited=False)
    lines = [f"{json.dumps(name)}: {json.dumps(value)}" for name, value in names.items()]
    (GOLDEN / "python-api.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")

    sys.path.insert(0, str(sources()))
    lines = [
        f"{line}\n"
        for command in command_lines.COMMANDS
        for line in command_lines.accepted(command_lines.parser_of(command), command)
    ]
    (GOLDEN / "command-lines.txt").write_text("".join(lines))

    cases = {}
    for name, kind, data in stored.files():
        attributes = [
            stored.plain({k: v for k, v in vars(each).items() if k[0] != "_" and is_setting(v)})
            for each in stored.objects(kind, data)
        ]
        cases[name] = kind, data, stored.observed(kind, data), attributes
    (GOLDEN / f"stored-{COMMIT}.pickle.xz").write_bytes(lzma.compress(pickle.dumps(cases)))


def is_setting(value):
    if isinstance(value, list | tuple):
        return all(map(is_setting, value))
    return isinstance(value, int | float | str | None)


if __name__ == "__main__":
    main()
