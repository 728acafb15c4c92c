// Generated from the registry. Do not edit.
use super::*;

/// The ExecuTorch release that this library was built for, and needs.
#[inline]
pub fn version() -> Result<String> {
    sys::EXECUTORCH.start()?;
    let mut out0 = Output::new();
    unsafe {
        crate::call::check(sys::opsmith_executorch_version(out0.slot()))?;
        out0.take()
    }
}

/// The error code's name, a colon and a sentence.
#[inline]
pub fn describe_status(status: Status) -> Result<String> {
    sys::EXECUTORCH.start()?;
    let mut out0 = Output::new();
    unsafe {
        crate::call::check(sys::opsmith_executorch_describe_status(status.raw(), out0.slot()))?;
        out0.take()
    }
}

/// The names of the back ends that the runtime has, as a tuple of strings.
#[inline]
pub fn backends() -> Result<Value> {
    sys::EXECUTORCH.start()?;
    let mut out0 = Output::new();
    unsafe {
        crate::call::check(sys::opsmith_executorch_backends(out0.slot()))?;
        out0.take()
    }
}

/// Sends the runtime's messages to `hook`. With NULL, as at the start, they are dropped. Hooks
/// apply to this library's calls alone.
///
/// # Safety
///
/// The C function's rules apply, and it takes a raw pointer.
#[inline]
pub unsafe fn set_log_hook(hook: sys::opsmith_executorch_log_hook) -> Result<()> {
    sys::EXECUTORCH.start()?;
    unsafe {
        crate::call::check(sys::opsmith_executorch_set_log_hook(hook))
    }
}

/// Replaces the runtime's clock. NULL restores it.
///
/// # Safety
///
/// The C function's rules apply, and it takes a raw pointer.
#[inline]
pub unsafe fn set_clock_hook(
    hook: sys::opsmith_executorch_clock_hook, context: *mut c_void) -> Result<()> {
    sys::EXECUTORCH.start()?;
    unsafe {
        crate::call::check(sys::opsmith_executorch_set_clock_hook(hook, context))
    }
}

/// Replaces what the runtime takes temporary memory from. Give both or neither, while no method
/// runs.
///
/// # Safety
///
/// The C function's rules apply, and it takes a raw pointer.
#[inline]
pub unsafe fn set_memory_hooks(
    allocate: sys::opsmith_executorch_allocate_hook,
    release: sys::opsmith_deleter) -> Result<()> {
    sys::EXECUTORCH.start()?;
    unsafe {
        crate::call::check(sys::opsmith_executorch_set_memory_hooks(allocate, release))
    }
}

/// Tells `hook` of failed assertions.
///
/// # Safety
///
/// The C function's rules apply, and it takes a raw pointer.
#[inline]
pub unsafe fn set_abort_hook(hook: sys::opsmith_executorch_abort_hook) -> Result<()> {
    sys::EXECUTORCH.start()?;
    unsafe {
        crate::call::check(sys::opsmith_executorch_set_abort_hook(hook))
    }
}

/// Sends a message the way that the runtime sends its own.
#[inline]
pub fn log(level: LogLevel, message: &str) -> Result<()> {
    sys::EXECUTORCH.start()?;
    let message = Text::new(Some(message))?;
    unsafe {
        crate::call::check(sys::opsmith_executorch_log(level.raw(), message.as_ptr()))
    }
}

/// The runtime's time, in nanoseconds.
#[inline]
pub fn clock() -> Result<i64> {
    sys::EXECUTORCH.start()?;
    let mut out0 = Output::new();
    unsafe {
        crate::call::check(sys::opsmith_executorch_clock(out0.slot()))?;
        out0.take()
    }
}

impl Arena {
    /// An arena of its own memory.
    #[inline]
    pub fn new(size: i64) -> Result<Arena> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_arena_new(size.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// An arena over the caller's buffer, aligned to 16, which it fills with zeros. Arenas that
    /// overlap cannot be in use at once. A failed call does not call `deleter`.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn from_memory(
        data: *mut c_void, size: i64, deleter: sys::opsmith_deleter,
        context: *mut c_void) -> Result<Arena> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_arena_from_memory(
                data, size.raw(), deleter, context, out0.slot()))?;
            out0.take()
        }
    }

    /// Takes bytes from an arena, as a method does from its method memory. They last as long as the
    /// arena.
    #[inline]
    pub fn allocate(&self, size: i64, alignment: i64) -> Result<*mut c_void> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_arena_allocate(
                self.raw(), size.raw(), alignment.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bytes that have been taken from the arena, and its size.
    #[inline]
    pub fn usage(&self) -> Result<(i64, i64)> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_arena_usage(
                self.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// `allocate` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn allocate_with<'a>(&'a self, size: i64) -> ArenaAllocateCall<'a> {
        ArenaAllocateCall::new(self, size, 16)
    }
}

impl Metadata {
    /// How many inputs, outputs or attributes the method has.
    #[inline]
    pub fn count(&self, role: Role) -> Result<i64> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_metadata_count(
                self.raw(), role.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// One of them. A dynamic tensor's layout gives its largest sizes.
    #[inline]
    pub fn value(&self, role: Role, index: i64) -> Result<(Tag, Option<TensorLayout>)> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_metadata_value(
                self.raw(), role.raw(), index.raw(), out0.slot(), out1.slot()))?;
            Ok((out0.take()?, out1.take()?))
        }
    }

    /// How the inputs or the outputs nest, as the exporter wrote it: PyTorch's JSON for a pytree,
    /// or empty text.
    #[inline]
    pub fn structure(&self, role: Role) -> Result<String> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_metadata_structure(
                self.raw(), role.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The bytes of each planned buffer. They live as long as the metadata.
    #[inline]
    pub fn planned_sizes(&self) -> Result<Vec<i64>> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_metadata_planned_sizes(
                self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The back ends that the method delegates to, as a tuple of strings.
    #[inline]
    pub fn backends(&self) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_metadata_backends(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether the method has tensors that are kept in a .ptd file.
    #[inline]
    pub fn needs_data(&self) -> Result<bool> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_metadata_needs_data(
                self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

impl Method {
    /// Loads a method. Memory that is not given is sized and allocated for this method alone, but
    /// for buffers that were exported as shared, which are the program's. Methods that share those,
    /// an arena or a profiler take turns, and those that share planned memory share their state.
    #[inline]
    pub fn load(
        program: &Program, name: &str, data: Option<&NamedData>,
        profiler: Option<&Profiler>, method_memory: Option<&Arena>,
        planned_memory: &[&Arena], temporary_memory: Option<&Arena>) -> Result<Method> {
        sys::EXECUTORCH.start()?;
        let name = Text::new(Some(name))?;
        let planned_memory = Array::new(Some(planned_memory));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_method_load(
                program.raw(), name.as_ptr(), data.raw(), profiler.raw(), method_memory.raw(),
                planned_memory.as_ptr(), planned_memory.len(), temporary_memory.raw(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// Runs the method on these inputs, in one turn. It gives a tuple of copies of the outputs.
    #[inline]
    pub fn run(&self, inputs: &[&Value]) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let inputs = Array::new(Some(inputs));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_method_run(
                self.raw(), inputs.as_ptr(), inputs.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Checks an input, and keeps a copy of it for every later `method_execute`.
    #[inline]
    pub fn set_input(&self, index: i64, value: &Value) -> Result<()> {
        sys::EXECUTORCH.start()?;
        unsafe {
            crate::call::check(sys::opsmith_executorch_method_set_input(
                self.raw(), index.raw(), value.raw()))
        }
    }

    /// Runs the method on the inputs that were set.
    #[inline]
    pub fn execute(&self) -> Result<()> {
        sys::EXECUTORCH.start()?;
        unsafe {
            crate::call::check(sys::opsmith_executorch_method_execute(self.raw()))
        }
    }

    /// An output of the last `method_execute`. Later calls do not change it.
    #[inline]
    pub fn output(&self, index: i64) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_method_output(
                self.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of a named buffer or parameter, as it is now.
    #[inline]
    pub fn attribute(&self, name: &str) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_method_attribute(
                self.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// Overwrites a named, mutable buffer with a tensor of its element type and shape.
    #[inline]
    pub fn set_attribute(&self, name: &str, value: &Value) -> Result<()> {
        sys::EXECUTORCH.start()?;
        let name = Text::new(Some(name))?;
        unsafe {
            crate::call::check(sys::opsmith_executorch_method_set_attribute(
                self.raw(), name.as_ptr(), value.raw()))
        }
    }

    /// `load` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn load_with<'a>(program: &'a Program, name: &'a str) -> MethodLoadCall<'a> {
        MethodLoadCall::new(program, name, None, None, None, &[], None)
    }
}

impl NamedData {
    /// Loads a .ptd file.
    #[inline]
    pub fn load(source: &Source) -> Result<NamedData> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_named_data_load(source.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The keys, as a tuple of strings.
    #[inline]
    pub fn keys(&self) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_named_data_keys(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The layout of the tensor at a key, or nothing for a blob.
    #[inline]
    pub fn layout(&self, key: &str) -> Result<Option<TensorLayout>> {
        sys::EXECUTORCH.start()?;
        let key = Text::new(Some(key))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_named_data_layout(
                self.raw(), key.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the tensor at a key. A blob comes as uint8.
    #[inline]
    pub fn get(&self, key: &str) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let key = Text::new(Some(key))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_named_data_get(
                self.raw(), key.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }
}

impl Profiler {
    /// A profiler that grows as it must, or that keeps to an arena of over 131,520 bytes.
    #[inline]
    pub fn new(memory: Option<&Arena>) -> Result<Profiler> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_profiler_new(memory.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The events so far as an ETDump in a uint8 tensor, which is empty if there were none. It then
    /// starts again.
    #[inline]
    pub fn take(&self) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_profiler_take(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `new` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn new_with<'a>() -> ProfilerNewCall<'a> {
        ProfilerNewCall::new(None)
    }
}

impl Program {
    /// Loads a program. Every index in it is checked at both levels.
    #[inline]
    pub fn load(source: &Source, verification: Verification) -> Result<Program> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_program_load(
                source.raw(), verification.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The methods' names, as a tuple of strings.
    #[inline]
    pub fn method_names(&self) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_program_method_names(
                self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Describes a method.
    #[inline]
    pub fn metadata(&self, name: &str) -> Result<Metadata> {
        sys::EXECUTORCH.start()?;
        let name = Text::new(Some(name))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_program_metadata(
                self.raw(), name.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// The named data inside the program, if it has any.
    #[inline]
    pub fn named_data(&self) -> Result<Option<NamedData>> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_program_named_data(
                self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// `load` with its defaults. Set any that should differ, and then `call` it.
    #[inline]
    pub fn load_with<'a>(source: &'a Source) -> ProgramLoadCall<'a> {
        ProgramLoadCall::new(source, Verification::Full)
    }
}

impl Source {
    /// A copy of the bytes.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn from_bytes(data: *mut c_void, size: i64) -> Result<Source> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_source_from_bytes(
                data, size.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The caller's bytes, aligned to 16, with no copy. They must not change until `deleter` is
    /// called, which a failed call does not do.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn from_memory(
        data: *mut c_void, size: i64, deleter: sys::opsmith_deleter,
        context: *mut c_void) -> Result<Source> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_source_from_memory(
                data, size.raw(), deleter, context, out0.slot()))?;
            out0.take()
        }
    }

    /// A file, which stays open and must not change.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and a mapped file must not change.
    #[inline]
    pub unsafe fn from_file(path: &str, mode: LoadMode) -> Result<Source> {
        sys::EXECUTORCH.start()?;
        let path = Text::new(Some(path))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_source_from_file(
                path.as_ptr(), mode.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// Whether it starts as a program of a version that this runtime reads.
    #[inline]
    pub fn header(&self) -> Result<HeaderStatus> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_source_header(self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

impl TensorLayout {
    /// The dense layout whose dimensions lie in that order, the outermost first.
    #[inline]
    pub fn from_dim_order(
        element: ElementType, sizes: &[i64], dim_order: &[i64]) -> Result<TensorLayout> {
        sys::EXECUTORCH.start()?;
        let sizes = Numbers(Some(sizes));
        let dim_order = Numbers(Some(dim_order));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_layout_from_dim_order(
                element.raw(), sizes.as_ptr(), sizes.len(), dim_order.as_ptr(), dim_order.len(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The layout with those strides. Its dim order sorts them, the largest first.
    #[inline]
    pub fn from_strides(
        element: ElementType, sizes: &[i64], strides: &[i64]) -> Result<TensorLayout> {
        sys::EXECUTORCH.start()?;
        let sizes = Numbers(Some(sizes));
        let strides = Numbers(Some(strides));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_layout_from_strides(
                element.raw(), sizes.as_ptr(), sizes.len(), strides.as_ptr(), strides.len(),
                out0.slot()))?;
            out0.take()
        }
    }

    /// The element type, sizes, strides and dim order. They live as long as the layout.
    #[inline]
    pub fn shape(&self) -> Result<(ElementType, Vec<i64>, Vec<i64>, Vec<i64>)> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_layout_shape(
                self.raw(), out0.slot(), out1.slot(), out2.slot(), out3.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?))
        }
    }

    /// The number of elements, the bytes of one, and the bytes of all.
    #[inline]
    pub fn size(&self) -> Result<(i64, i64, i64)> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_layout_size(
                self.raw(), out0.slot(), out1.slot(), out2.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?))
        }
    }

    /// Whether the strides are dense in the dim order, whether the memory is planned, whether the
    /// shape is dynamic, and an attribute's name.
    #[inline]
    pub fn traits(&self) -> Result<(bool, bool, bool, String)> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_layout_traits(
                self.raw(), out0.slot(), out1.slot(), out2.slot(), out3.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?))
        }
    }

    /// How many elements from the start the element at a coordinate lies.
    #[inline]
    pub fn offset(&self, coordinate: &[i64]) -> Result<i64> {
        sys::EXECUTORCH.start()?;
        let coordinate = Numbers(Some(coordinate));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_layout_offset(
                self.raw(), coordinate.as_ptr(), coordinate.len(), out0.slot()))?;
            out0.take()
        }
    }
}

impl Value {
    /// The value that holds nothing.
    #[inline]
    pub fn none() -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_none(out0.slot()))?;
            out0.take()
        }
    }

    /// A boolean.
    #[inline]
    pub fn from_bool(value: bool) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_from_bool(value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// An integer.
    #[inline]
    pub fn from_int(value: i64) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_from_int(value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A double.
    #[inline]
    pub fn from_double(value: f64) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_from_double(
                value.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A copy of the text.
    #[inline]
    pub fn from_string(value: &str) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let value = Text::new(Some(value))?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_from_string(
                value.as_ptr(), out0.slot()))?;
            out0.take()
        }
    }

    /// A list, whose items must suit its tag.
    #[inline]
    pub fn from_list(tag: Tag, items: &[&Value]) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let items = Array::new(Some(items));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_from_list(
                tag.raw(), items.as_ptr(), items.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor over the caller's memory, which must outlive the value. Strides count elements and
    /// may be negative or 0. With none, it is row-major.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn from_tensor(
        element: ElementType, sizes: &[i64], strides: &[i64], data: *mut c_void) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let sizes = Numbers(Some(sizes));
        let strides = Numbers(Some(strides));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_from_tensor(
                element.raw(), sizes.as_ptr(), sizes.len(), strides.as_ptr(), strides.len(),
                data, out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor with a copy of `count` elements in row-major order.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn from_array(
        data: *mut c_void, count: i64, element: ElementType, sizes: &[i64]) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let sizes = Numbers(Some(sizes));
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_from_array(
                data, count.raw(), element.raw(), sizes.as_ptr(), sizes.len(), out0.slot()))?;
            out0.take()
        }
    }

    /// Copies a tensor's elements, in row-major order, into an array of just that many and that
    /// type.
    ///
    /// # Safety
    ///
    /// The C function's rules apply, and it takes a raw pointer.
    #[inline]
    pub unsafe fn to_array(
        &self, data: *mut c_void, count: i64, element: ElementType) -> Result<()> {
        sys::EXECUTORCH.start()?;
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_to_array(
                self.raw(), data, count.raw(), element.raw()))
        }
    }

    /// The same value with memory of its own, which the caller may write to.
    #[inline]
    pub fn copy(&self) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_copy(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// What the value holds.
    #[inline]
    pub fn tag(&self) -> Result<Tag> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_tag(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The boolean. Like the other readers, it fails for a value of another tag.
    #[inline]
    pub fn bool(&self) -> Result<bool> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_bool(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The integer.
    #[inline]
    pub fn int(&self) -> Result<i64> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_int(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The double.
    #[inline]
    pub fn double(&self) -> Result<f64> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_double(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// The text.
    #[inline]
    pub fn string(&self) -> Result<String> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_string(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// How many items a list has.
    #[inline]
    pub fn length(&self) -> Result<i64> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_length(self.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// One item of a list.
    #[inline]
    pub fn item(&self, index: i64) -> Result<Value> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_item(
                self.raw(), index.raw(), out0.slot()))?;
            out0.take()
        }
    }

    /// A tensor's parts, which live as long as the value.
    #[inline]
    pub fn tensor(&self) -> Result<(ElementType, Vec<i64>, Vec<i64>, *mut c_void)> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        let mut out1 = Output::new();
        let mut out2 = Output::new();
        let mut out3 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_tensor(
                self.raw(), out0.slot(), out1.slot(), out2.slot(), out3.slot()))?;
            Ok((out0.take()?, out1.take()?, out2.take()?, out3.take()?))
        }
    }

    /// A tensor's layout.
    #[inline]
    pub fn layout(&self) -> Result<TensorLayout> {
        sys::EXECUTORCH.start()?;
        let mut out0 = Output::new();
        unsafe {
            crate::call::check(sys::opsmith_executorch_value_layout(self.raw(), out0.slot()))?;
            out0.take()
        }
    }
}

pub mod calls {
    use super::*;

    crate::call::builder! {
        ProgramLoadCall = Program::load, (
            source: &'a Source, verification: Verification) -> Program;
        verification(value: Verification) { verification = value }
    }

    crate::call::builder! {
        ArenaAllocateCall = Arena::allocate, (
            arena: &'a Arena, size: i64, alignment: i64) -> *mut c_void;
        alignment(value: i64) { alignment = value }
    }

    crate::call::builder! {
        ProfilerNewCall = Profiler::new, (memory: Option<&'a Arena>) -> Profiler;
        memory(value: &'a Arena) { memory = Some(value) }
    }

    crate::call::builder! {
        MethodLoadCall = Method::load, (
            program: &'a Program, name: &'a str, data: Option<&'a NamedData>,
            profiler: Option<&'a Profiler>, method_memory: Option<&'a Arena>,
            planned_memory: &'a [&'a Arena], temporary_memory: Option<&'a Arena>) -> Method;
        data(value: &'a NamedData) { data = Some(value) }
        profiler(value: &'a Profiler) { profiler = Some(value) }
        method_memory(value: &'a Arena) { method_memory = Some(value) }
        planned_memory(value: &'a [&'a Arena]) { planned_memory = value }
        temporary_memory(value: &'a Arena) { temporary_memory = Some(value) }
    }
}
