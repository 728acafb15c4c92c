"""Runs each generated op test against ops that drop an argument, or swap two of one type.

A mutant changes the arguments on their way into opsmith, as a faulty binding or shim would. It is
killed if the unchanged generated test then fails.
"""

import itertools
import runpy
from dataclasses import dataclass

import opsmith
from generator.registry.examples import python_name
from harness.process import ROOT


def mutants(function):
    """Each as the names of the one parameter that is dropped, or of the two that are swapped."""
    given = [p for p in function.signature.parameters if p.type.base.kind != "absent"]
    dropped = [(p,) for p in given if p.default or p.type.optional]
    swapped = [(a, b) for a, b in itertools.combinations(given, 2) if _kind(a) == _kind(b)]
    return [tuple(python_name(p.name) for p in mutant) for mutant in dropped + swapped]


def _kind(parameter):
    return parameter.type.base.stem, parameter.type.is_list, parameter.type.optional


def _mutated(case_class, names):
    @dataclass
    class Mutant(case_class):
        def call(self, module, place, arguments, positional):
            if module is not opsmith:
                return super().call(module, place, arguments, positional)
            defaults = {n: eval(self.defaults.get(n, "None"), vars(opsmith).copy()) for n in names}
            values = [arguments.get(name, defaults[name]) for name in reversed(names)]
            changed = dict(zip(names, values, strict=True)) if len(names) == 2 else defaults
            return super().call(module, place, arguments | changed, positional)

        def check_conduct(self):
            """A mutant would fail these for reasons that a faulty shim would not share."""

    return Mutant


def survivors(family):
    """The mutants that pass, each as `key: name` or `key: name name`, and how many there were."""
    tests = runpy.run_path(str(ROOT / f"generated/tests/test_{family.name}_ops.py"))
    found, count = set(), 0
    for function in [function for function in family.functions if function.places]:
        test = tests[f"test_{function.key}"]
        kind = "KernelCase" if function.kernel else "OpCase"
        if mutants(function):
            test.__globals__[kind] = _mutated(tests[kind], ())
            test()  # A test that fails anyway would seem to kill them all.
        for names in mutants(function):
            test.__globals__[kind], count = _mutated(tests[kind], names), count + 1
            try:
                test()
            except Exception:
                continue
            found.add(f"{function.key}: {' '.join(names)}")
    return found, count
