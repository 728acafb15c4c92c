"""How each language makes a case's call, as its users would: with the defaults left out."""

import math

from bindings.conformance.cases import Given, Place, Wrapped, abi
from generator.abi import objects
from generator.abi.kinds import Kind, kind_of
from generator.abi.model import Form
from generator.targets import cpp, go
from generator.targets.c import short
from generator.targets.cpp.spelling import Speller
from generator.targets.go import spelling as go_spelling
from generator.targets.rust import methods as rust_methods
from generator.targets.rust import spelling as rust_spelling


class Language:
    """The spellings are patterns, and `literal` is the target's own for everything else."""

    def item(self, value, row):
        if isinstance(value, Given):
            return self.given.format(value.index)
        if isinstance(value, Wrapped):
            return self.wrapped.format(self.item(value.value, abi().registry.type("Scalar")))
        if isinstance(value, Place):
            return self.devices[value.name]
        if isinstance(value, complex):
            return self.complex.format(value.real, value.imag)
        if isinstance(value, float) and math.isinf(value):
            text = self.infinity.format("-" * (value < 0))
            return self.real.format(text) if kind_of(row) is Kind.SCALAR else text
        return self.literal(value, row)

    def items(self, value, row):
        return ", ".join(self.item(each, row) for each in value)

    def program(self, cases):
        functions = [self.case.format(i, self.body(case)) for i, case in enumerate(cases)]
        return self.whole.format(
            "".join(functions), ", ".join(f"case{i}" for i in range(len(cases)))
        )


def _given_or_default(case, parameter):
    return case.arguments.get(parameter.name, parameter.default and parameter.default.value)


class C(Language):
    given, wrapped, complex = "given[{}]", "wrapped({})", "opsmith_scalar_complex({}, {})"
    infinity, real = "{}INFINITY", "opsmith_scalar_float({})"
    devices = {"cpu": "opsmith_device_cpu()", "meta": "opsmith_device_meta()"}  # noqa: RUF012
    case = "static opsmith_error* case{}(void) {{\n{}}}\n"
    whole = "{}static opsmith_error* (*const cases[])(void) = {{{}}};\n"

    def literal(self, value, row):
        return "NULL" if value is None else short.literal(value, row)

    def argument(self, value, parameter):
        if parameter.form is Form.ARRAY:
            array = f"({parameter.item}[]){{{self.items(value or (), parameter.row) or 0}}}"
            return "NULL, 0" if value is None else f"{array}, {len(value)}"
        text = self.item(value, parameter.row)
        is_addressed = parameter.form is Form.ADDRESS and value is not None
        return f"({parameter.item}[]){{{text}}}" if is_addressed else text

    def body(self, case):
        function = case.function
        name, inputs = function.symbol, function.inputs
        form = short.short_form(function, abi())
        if form and not any(p.default and p.name in case.arguments for p in inputs):
            name, inputs = form.name, [p for p in inputs if not p.default]
        arguments = [self.argument(_given_or_default(case, p), p) for p in inputs]
        arguments += [f"&out{p.position}" for p in function.outputs]
        lines = [f"{p.item} out{p.position};" for p in function.outputs]
        lines += [
            f"opsmith_error* error = {name}({', '.join(arguments)});",
            "if (error) return error;",
        ]
        lines += [f"KEEP(out{p.position});" for p in function.outputs]
        lines += [f"keep_given({index});" for index in case.changed]
        return "".join(f"  {line}\n" for line in [*lines, "return NULL;"])


class Cpp(Language):
    given, wrapped, complex = "given[{}]", "wrap_number({})", "std::complex<double>({}, {})"
    infinity, real = "{}HUGE_VAL", "{}"
    devices = {"cpu": "DeviceType::Cpu", "meta": "DeviceType::Meta"}  # noqa: RUF012
    case = "void case{}() {{\n{}}}\n"
    whole = "{}void (*const cases[])() = {{{}}};\n"
    literal = Speller(outside=False).literal

    def argument(self, value, parameter, spelt, name):
        if value in (None, ()):  # With its type, since `{}` could belong to any overload.
            kind = spelt.type.removeprefix("const ").removesuffix("&")
            return (
                f"{kind}()"
                if value is None
                else f"std::vector<{Speller(False).type_of(parameter.row)}>()"
            )
        if not isinstance(value, tuple):
            return self.item(value, parameter.row)
        items = f"{{{self.items(value, parameter.row)}}}"
        # Braces around one number could be that number, and `gradient` takes lists of two kinds.
        is_typed = kind_of(parameter.row) is not Kind.HANDLE and (
            len(value) == 1 or name == "gradient"
        )
        return f"std::vector<{Speller(False).type_of(parameter.row)}>{items}" if is_typed else items

    def body(self, case):
        form = max(
            cpp.forms(abi())[case.function.symbol], key=lambda f: (f.is_member, not f.is_keyed)
        )
        receiver = form.bound.receiver if form.is_member else None
        pairs = list(
            zip(
                [p for p in case.function.inputs if p is not receiver], form.parameters, strict=True
            )
        )
        while pairs and pairs[-1][1].default and pairs[-1][0].name not in case.arguments:
            pairs.pop()
        arguments = ", ".join(
            self.argument(_given_or_default(case, p), p, spelt, form.name) for p, spelt in pairs
        )
        scope = f"{self.item(case.arguments['self'], receiver.row)}." if receiver else "opsmith::"
        call = f"{scope}{form.name}({arguments})"
        lines = [f"keep({call});" if case.function.outputs else f"{call};"]
        return "".join(
            f"  {line}\n" for line in lines + [f"keep(given[{i}]);" for i in case.changed]
        )


class Rust(Language):
    given, wrapped, complex = (
        "(&given[{}])",
        "(&Tensor::wrap_number({})?)",
        "Scalar::Complex({!r}, {!r})",
    )
    infinity, real = "{}f64::INFINITY", "{}"
    devices = {"cpu": "Device::CPU", "meta": "META"}  # noqa: RUF012
    case = (
        "fn case{}(given: &[Tensor], kept: &mut Vec<Tensor>) -> Result<()> {{\n{}    Ok(())\n}}\n"
    )
    whole = "{}const CASES: &[Case] = &[{}];\n"
    literal = staticmethod(rust_spelling.item)

    def given_value(self, value, parameter):
        if not isinstance(value, tuple):
            text = self.item(value, parameter.row)
            is_converted = kind_of(parameter.row) is Kind.SCALAR and not text.startswith("Scalar")
            return f"Scalar::from({text})" if is_converted else text
        items = ["None" if each is None else self.item(each, parameter.row) for each in value]
        has_gaps = parameter.use.optional_items
        return f"&[{', '.join(f'Some({x})' if has_gaps and x != 'None' else x for x in items)}]"

    def argument(self, value, parameter):
        text = "None" if value is None else self.given_value(value, parameter)
        return f"Some({text})" if parameter.nullable and value is not None else text

    def body(self, case):
        bound = objects.bound(abi())[case.function.symbol]
        method, builder = rust_methods.methods(bound, abi())[0], rust_methods.builder(bound, abi())
        # A setter cannot take back a default.
        is_whole = not builder or any(p.default and case.arguments.get(p.name, 0) is None for p in method.inputs)  # fmt: skip
        inputs = method.inputs if is_whole else builder.required
        arguments = ", ".join(self.argument(_given_or_default(case, p), p) for p in inputs)
        call = f"Tensor::{method.name if is_whole else builder.name}({arguments})"
        for each in [] if is_whole else method.inputs:
            if each.default and each.name in case.arguments:
                value = self.given_value(case.arguments[each.name], each)
                call += f".{rust_spelling.identifier(each.name)}({value})"
        lines = [f"{call}{'' if is_whole else '.call()'}?.keep(kept)?;"]
        lines += [f"given[{index}].retain()?.keep(kept)?;" for index in case.changed]
        return "".join(f"    {line}\n" for line in lines)


class Go(Language):
    given, wrapped, complex = "given[{}]", "opsmith.Must(opsmith.WrapNumber({}))", "complex({}, {})"
    infinity, real = "math.Inf({}1)", "{}"
    devices = {"cpu": "opsmith.CPU", "meta": "meta"}  # noqa: RUF012
    case = "func case{}(given []*opsmith.Tensor) error {{\n{}}}\n"
    whole = 'package main\n\nimport "math"\nimport "opsmith"\n\nvar _ = math.Inf\n{}var cases = []func([]*opsmith.Tensor) error{{{}}}\n'
    speller = go_spelling.Speller(is_pack=True)

    def literal(self, value, row):
        is_qualified = row.members and not row.is_imported
        return "opsmith." * bool(is_qualified) + self.speller.literal(value, row)

    def type_of(self, row):
        text = self.speller.item_type(row)
        return (
            text.replace(row.title, f"opsmith.{row.title}")
            if row.kind in ("handle", "enum")
            else text
        )

    def argument(self, value, parameter):
        if isinstance(value, tuple):
            return f"[]{self.type_of(parameter.row)}{{{self.items(value, parameter.row)}}}"
        if value is None:
            return {Kind.ENUM: "0", Kind.DEVICE: "opsmith.Device{}"}.get(
                kind_of(parameter.row), "nil"
            )
        text = self.item(value, parameter.row)
        is_pointed = self.speller.is_pointed(parameter)
        return f"opsmith.Some[{self.type_of(parameter.row)}]({text})" if is_pointed else text

    def body(self, case):
        function = go.functions(abi())[case.function.symbol]
        receiver = function.bound.receiver
        spelt = {p: self.argument(case.arguments[p.name], p) for p in case.function.inputs if p.name in case.arguments}  # fmt: skip
        arguments = [text for p, text in spelt.items() if not p.default and p is not receiver]
        if fields := [
            f"{go_spelling.exported(p.name)}: {text}" for p, text in spelt.items() if p.default
        ]:
            arguments.append(f"opsmith.{function.options}{{{', '.join(fields)}}}")
        call = (
            f"{spelt[receiver] if receiver else 'opsmith'}.{function.name}({', '.join(arguments)})"
        )
        changed = "".join(f"given[{index}], " for index in case.changed)
        return f"\tif err := keep({call}); err != nil {{\n\t\treturn err\n\t}}\n\treturn keep({changed}nil)\n"
