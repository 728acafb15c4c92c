# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "arena_allocate", "arena_new", "arena_usage", "backends", "clock", "describe_status",
    "layout_from_dim_order", "layout_from_strides", "layout_offset", "layout_shape", "layout_size",
    "layout_traits", "log", "metadata_backends", "metadata_count", "metadata_needs_data",
    "metadata_planned_sizes", "metadata_structure", "metadata_value", "method_attribute",
    "method_execute", "method_load", "method_output", "method_run", "method_set_input",
    "named_data_get", "named_data_keys", "named_data_layout", "named_data_load", "profiler_new",
    "profiler_take", "program_load", "program_metadata", "program_method_names",
    "program_named_data", "source_from_file", "source_header", "value_from_bool",
    "value_from_double", "value_from_int", "value_from_list", "value_from_string", "value_none",
    "value_tag", "version"]

def arena_allocate(arena: Handle, size: builtins.int, alignment: builtins.int = 16) -> builtins.int:
    """Takes bytes from an arena, as a method does from its method memory. They last as long as the arena.\n\nsize: A number of bytes."""

def arena_new(size: builtins.int) -> Handle:
    """An arena of its own memory.\n\nsize: A number of bytes."""

def arena_usage(arena: Handle) -> tuple[builtins.int, builtins.int]:
    """The bytes that have been taken from the arena, and its size."""

def backends() -> Handle:
    """The names of the back ends that the runtime has, as a tuple of strings."""

def clock() -> builtins.int:
    """The runtime's time, in nanoseconds."""

def describe_status(status: builtins.str) -> builtins.str:
    """The error code's name, a colon and a sentence."""

def layout_from_dim_order(
    element: builtins.str, sizes: Sequence[builtins.int],
    dim_order: Sequence[builtins.int]) -> Handle:
    """The dense layout whose dimensions lie in that order, the outermost first."""

def layout_from_strides(
    element: builtins.str, sizes: Sequence[builtins.int],
    strides: Sequence[builtins.int]) -> Handle:
    """The layout with those strides. Its dim order sorts them, the largest first."""

def layout_offset(layout: Handle, coordinate: Sequence[builtins.int]) -> builtins.int:
    """How many elements from the start the element at a coordinate lies."""

def layout_shape(
    layout: Handle) -> tuple[builtins.str, tuple[builtins.int, ...], tuple[builtins.int, ...], tuple[builtins.int, ...]]:
    """The element type, sizes, strides and dim order. They live as long as the layout."""

def layout_size(layout: Handle) -> tuple[builtins.int, builtins.int, builtins.int]:
    """The number of elements, the bytes of one, and the bytes of all."""

def layout_traits(
    layout: Handle) -> tuple[builtins.bool, builtins.bool, builtins.bool, builtins.str]:
    """Whether the strides are dense in the dim order, whether the memory is planned, whether the shape is dynamic, and an attribute's name."""

def log(level: builtins.str, message: builtins.str) -> None:
    """Sends a message the way that the runtime sends its own."""

def metadata_backends(metadata: Handle) -> Handle:
    """The back ends that the method delegates to, as a tuple of strings."""

def metadata_count(metadata: Handle, role: builtins.str) -> builtins.int:
    """How many inputs, outputs or attributes the method has.\n\nrole: Whether the inputs, the outputs or the attributes are meant."""

def metadata_needs_data(metadata: Handle) -> builtins.bool:
    """Whether the method has tensors that are kept in a .ptd file."""

def metadata_planned_sizes(metadata: Handle) -> tuple[builtins.int, ...]:
    """The bytes of each planned buffer. They live as long as the metadata."""

def metadata_structure(metadata: Handle, role: builtins.str) -> builtins.str:
    """How the inputs or the outputs nest, as the exporter wrote it: PyTorch's JSON for a pytree, or empty text.\n\nrole: Whether the inputs, the outputs or the attributes are meant."""

def metadata_value(
    metadata: Handle, role: builtins.str,
    index: builtins.int) -> tuple[builtins.str, Handle | None]:
    """One of them. A dynamic tensor's layout gives its largest sizes.\n\nrole: Whether the inputs, the outputs or the attributes are meant."""

def method_attribute(method: Handle, name: builtins.str) -> Handle:
    """A copy of a named buffer or parameter, as it is now."""

def method_execute(method: Handle) -> None:
    """Runs the method on the inputs that were set."""

def method_load(
    program: Handle, name: builtins.str, data: Handle | None = None,
    profiler: Handle | None = None, method_memory: Handle | None = None,
    planned_memory: Sequence[Handle] = (), temporary_memory: Handle | None = None) -> Handle:
    """Loads a method. Memory that is not given is sized and allocated for this method alone, but for buffers that were exported as shared, which are the program's. Methods that share those, an arena or a profiler take turns, and those that share planned memory share their state.\n\nname: The method's name, such as `forward`.\n\ndata: The tensors that the program keeps in a .ptd file.\n\nmethod_memory: Where the method's own structures are kept.\n\nplanned_memory: One arena for each size that `metadata_planned_sizes` gives.\n\ntemporary_memory: The scratch memory of kernels and back ends."""

def method_output(method: Handle, index: builtins.int) -> Handle:
    """An output of the last `method_execute`. Later calls do not change it."""

def method_run(method: Handle, inputs: Sequence[Handle]) -> Handle:
    """Runs the method on these inputs, in one turn. It gives a tuple of copies of the outputs."""

def method_set_input(method: Handle, index: builtins.int, value: Handle) -> None:
    """Checks an input, and keeps a copy of it for every later `method_execute`."""

def named_data_get(data: Handle, key: builtins.str) -> Handle:
    """A copy of the tensor at a key. A blob comes as uint8."""

def named_data_keys(data: Handle) -> Handle:
    """The keys, as a tuple of strings."""

def named_data_layout(data: Handle, key: builtins.str) -> Handle | None:
    """The layout of the tensor at a key, or nothing for a blob."""

def named_data_load(source: Handle) -> Handle:
    """Loads a .ptd file."""

def profiler_new(memory: Handle | None = None) -> Handle:
    """A profiler that grows as it must, or that keeps to an arena of over 131,520 bytes."""

def profiler_take(profiler: Handle) -> Handle:
    """The events so far as an ETDump in a uint8 tensor, which is empty if there were none. It then starts again."""

def program_load(source: Handle, verification: builtins.str = "full") -> Handle:
    """Loads a program. Every index in it is checked at both levels."""

def program_metadata(program: Handle, name: builtins.str) -> Handle:
    """Describes a method.\n\nname: The method's name, such as `forward`."""

def program_method_names(program: Handle) -> Handle:
    """The methods' names, as a tuple of strings."""

def program_named_data(program: Handle) -> Handle | None:
    """The named data inside the program, if it has any."""

def source_from_file(path: builtins.str, mode: builtins.str = "file") -> Handle:
    """A file, which stays open and must not change."""

def source_header(source: Handle) -> builtins.str:
    """Whether it starts as a program of a version that this runtime reads."""

def value_from_bool(value: builtins.bool) -> Handle:
    """A boolean."""

def value_from_double(value: builtins.float) -> Handle:
    """A double."""

def value_from_int(value: builtins.int) -> Handle:
    """An integer."""

def value_from_list(tag: builtins.str, items: Sequence[Handle]) -> Handle:
    """A list, whose items must suit its tag."""

def value_from_string(value: builtins.str) -> Handle:
    """A copy of the text."""

def value_none() -> Handle:
    """The value that holds nothing."""

def value_tag(value: Handle) -> builtins.str:
    """What the value holds."""

def version() -> builtins.str:
    """The ExecuTorch release that this library was built for, and needs."""

