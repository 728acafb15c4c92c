// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {
namespace executorch {

/** The ExecuTorch release that this library was built for, and needs. */
inline std::string version() {
  detail::String out0;
  detail::check(opsmith_executorch_version(out0.slot()));
  return out0.text();
}

/** The error code's name, a colon and a sentence. */
inline std::string describe_status(Status status) {
  detail::String out0;
  detail::check(opsmith_executorch_describe_status(opsmith_executorch_status(status), out0.slot()));
  return out0.text();
}

/** The names of the back ends that the runtime has, as a tuple of strings. */
inline Value backends() {
  Value out0;
  detail::check(opsmith_executorch_backends(out0.slot()));
  return out0;
}

/** A copy of the bytes. */
inline Source source_from_bytes(void* data, std::int64_t size) {
  Source out0;
  detail::check(opsmith_executorch_source_from_bytes(data, size, out0.slot()));
  return out0;
}
inline Source Source::from_bytes(void* data, std::int64_t size) {
  return ::opsmith::executorch::source_from_bytes(data, size);
}

/**
 * The caller's bytes, aligned to 16, with no copy. They must not change until `deleter` is called,
 * which a failed call does not do.
 */
inline Source source_from_memory(
    void* data, std::int64_t size, opsmith_deleter deleter = {}, void* context = {}) {
  Source out0;
  detail::check(opsmith_executorch_source_from_memory(data, size, deleter, context, out0.slot()));
  return out0;
}
inline Source Source::from_memory(
    void* data, std::int64_t size, opsmith_deleter deleter, void* context) {
  return ::opsmith::executorch::source_from_memory(data, size, deleter, context);
}

/** A file, which stays open and must not change. */
inline Source source_from_file(Text path, LoadMode mode = LoadMode::File) {
  Source out0;
  detail::check(opsmith_executorch_source_from_file(
      path.c_str(), opsmith_executorch_load_mode(mode), out0.slot()));
  return out0;
}
inline Source Source::from_file(Text path, LoadMode mode) {
  return ::opsmith::executorch::source_from_file(path, mode);
}

/** Whether it starts as a program of a version that this runtime reads. */
inline HeaderStatus source_header(const Source& source) {
  opsmith_executorch_header out0;
  detail::check(opsmith_executorch_source_header(source.handle(), &out0));
  return HeaderStatus(out0);
}
inline HeaderStatus Source::header() const {
  return ::opsmith::executorch::source_header(*this);
}

/** Loads a program. Every index in it is checked at both levels. */
inline Program program_load(const Source& source, Verification verification = Verification::Full) {
  Program out0;
  detail::check(opsmith_executorch_program_load(
      source.handle(), opsmith_executorch_verification(verification), out0.slot()));
  return out0;
}
inline Program Program::load(const Source& source, Verification verification) {
  return ::opsmith::executorch::program_load(source, verification);
}

/** The methods' names, as a tuple of strings. */
inline Value program_method_names(const Program& program) {
  Value out0;
  detail::check(opsmith_executorch_program_method_names(program.handle(), out0.slot()));
  return out0;
}
inline Value Program::method_names() const {
  return ::opsmith::executorch::program_method_names(*this);
}

/** Describes a method. */
inline Metadata program_metadata(const Program& program, Text name) {
  Metadata out0;
  detail::check(opsmith_executorch_program_metadata(program.handle(), name.c_str(), out0.slot()));
  return out0;
}
inline Metadata Program::metadata(Text name) const {
  return ::opsmith::executorch::program_metadata(*this, name);
}

/** The named data inside the program, if it has any. */
inline NamedData program_named_data(const Program& program) {
  NamedData out0;
  detail::check(opsmith_executorch_program_named_data(program.handle(), out0.slot()));
  return out0;
}
inline NamedData Program::named_data() const {
  return ::opsmith::executorch::program_named_data(*this);
}

/** Loads a .ptd file. */
inline NamedData named_data_load(const Source& source) {
  NamedData out0;
  detail::check(opsmith_executorch_named_data_load(source.handle(), out0.slot()));
  return out0;
}
inline NamedData NamedData::load(const Source& source) {
  return ::opsmith::executorch::named_data_load(source);
}

/** The keys, as a tuple of strings. */
inline Value named_data_keys(const NamedData& data) {
  Value out0;
  detail::check(opsmith_executorch_named_data_keys(data.handle(), out0.slot()));
  return out0;
}
inline Value NamedData::keys() const {
  return ::opsmith::executorch::named_data_keys(*this);
}

/** The layout of the tensor at a key, or nothing for a blob. */
inline TensorLayout named_data_layout(const NamedData& data, Text key) {
  TensorLayout out0;
  detail::check(opsmith_executorch_named_data_layout(data.handle(), key.c_str(), out0.slot()));
  return out0;
}
inline TensorLayout NamedData::layout(Text key) const {
  return ::opsmith::executorch::named_data_layout(*this, key);
}

/** A copy of the tensor at a key. A blob comes as uint8. */
inline Value named_data_get(const NamedData& data, Text key) {
  Value out0;
  detail::check(opsmith_executorch_named_data_get(data.handle(), key.c_str(), out0.slot()));
  return out0;
}
inline Value NamedData::get(Text key) const {
  return ::opsmith::executorch::named_data_get(*this, key);
}

/** How many inputs, outputs or attributes the method has. */
inline std::int64_t metadata_count(const Metadata& metadata, Role role) {
  int64_t out0;
  detail::check(opsmith_executorch_metadata_count(
      metadata.handle(), opsmith_executorch_role(role), &out0));
  return out0;
}
inline std::int64_t Metadata::count(Role role) const {
  return ::opsmith::executorch::metadata_count(*this, role);
}

/** One of them. A dynamic tensor's layout gives its largest sizes. */
inline std::tuple<Tag, TensorLayout> metadata_value(
    const Metadata& metadata, Role role, std::int64_t index) {
  opsmith_executorch_tag out0;
  TensorLayout out1;
  detail::check(opsmith_executorch_metadata_value(
      metadata.handle(), opsmith_executorch_role(role), index, &out0, out1.slot()));
  return {Tag(out0), std::move(out1)};
}
inline std::tuple<Tag, TensorLayout> Metadata::value(Role role, std::int64_t index) const {
  return ::opsmith::executorch::metadata_value(*this, role, index);
}

/**
 * How the inputs or the outputs nest, as the exporter wrote it: PyTorch's JSON for a pytree, or
 * empty text.
 */
inline std::string metadata_structure(const Metadata& metadata, Role role) {
  detail::String out0;
  detail::check(opsmith_executorch_metadata_structure(
      metadata.handle(), opsmith_executorch_role(role), out0.slot()));
  return out0.text();
}
inline std::string Metadata::structure(Role role) const {
  return ::opsmith::executorch::metadata_structure(*this, role);
}

/** The bytes of each planned buffer. They live as long as the metadata. */
inline std::vector<std::int64_t> metadata_planned_sizes(const Metadata& metadata) {
  opsmith_extents out0;
  detail::check(opsmith_executorch_metadata_planned_sizes(metadata.handle(), &out0));
  return detail::items(out0);
}
inline std::vector<std::int64_t> Metadata::planned_sizes() const {
  return ::opsmith::executorch::metadata_planned_sizes(*this);
}

/** The back ends that the method delegates to, as a tuple of strings. */
inline Value metadata_backends(const Metadata& metadata) {
  Value out0;
  detail::check(opsmith_executorch_metadata_backends(metadata.handle(), out0.slot()));
  return out0;
}
inline Value Metadata::backends() const {
  return ::opsmith::executorch::metadata_backends(*this);
}

/** Whether the method has tensors that are kept in a .ptd file. */
inline bool metadata_needs_data(const Metadata& metadata) {
  bool out0;
  detail::check(opsmith_executorch_metadata_needs_data(metadata.handle(), &out0));
  return out0;
}
inline bool Metadata::needs_data() const {
  return ::opsmith::executorch::metadata_needs_data(*this);
}

/** An arena of its own memory. */
inline Arena arena_new(std::int64_t size) {
  Arena out0;
  detail::check(opsmith_executorch_arena_new(size, out0.slot()));
  return out0;
}
inline Arena Arena::create(std::int64_t size) {
  return ::opsmith::executorch::arena_new(size);
}

/**
 * An arena over the caller's buffer, aligned to 16, which it fills with zeros. Arenas that overlap
 * cannot be in use at once. A failed call does not call `deleter`.
 */
inline Arena arena_from_memory(
    void* data, std::int64_t size, opsmith_deleter deleter = {}, void* context = {}) {
  Arena out0;
  detail::check(opsmith_executorch_arena_from_memory(data, size, deleter, context, out0.slot()));
  return out0;
}
inline Arena Arena::from_memory(
    void* data, std::int64_t size, opsmith_deleter deleter, void* context) {
  return ::opsmith::executorch::arena_from_memory(data, size, deleter, context);
}

/**
 * Takes bytes from an arena, as a method does from its method memory. They last as long as the
 * arena.
 */
inline void* arena_allocate(const Arena& arena, std::int64_t size, std::int64_t alignment = 16) {
  void* out0;
  detail::check(opsmith_executorch_arena_allocate(arena.handle(), size, alignment, &out0));
  return out0;
}
inline void* Arena::allocate(std::int64_t size, std::int64_t alignment) const {
  return ::opsmith::executorch::arena_allocate(*this, size, alignment);
}

/** The bytes that have been taken from the arena, and its size. */
inline std::tuple<std::int64_t, std::int64_t> arena_usage(const Arena& arena) {
  int64_t out0;
  int64_t out1;
  detail::check(opsmith_executorch_arena_usage(arena.handle(), &out0, &out1));
  return {out0, out1};
}
inline std::tuple<std::int64_t, std::int64_t> Arena::usage() const {
  return ::opsmith::executorch::arena_usage(*this);
}

/** A profiler that grows as it must, or that keeps to an arena of over 131,520 bytes. */
inline Profiler profiler_new(const Arena& memory = absent<Arena>()) {
  Profiler out0;
  detail::check(opsmith_executorch_profiler_new(memory.handle(), out0.slot()));
  return out0;
}
inline Profiler Profiler::create(const Arena& memory) {
  return ::opsmith::executorch::profiler_new(memory);
}

/**
 * The events so far as an ETDump in a uint8 tensor, which is empty if there were none. It then
 * starts again.
 */
inline Value profiler_take(const Profiler& profiler) {
  Value out0;
  detail::check(opsmith_executorch_profiler_take(profiler.handle(), out0.slot()));
  return out0;
}
inline Value Profiler::take() const {
  return ::opsmith::executorch::profiler_take(*this);
}

/**
 * Loads a method. Memory that is not given is sized and allocated for this method alone, but for
 * buffers that were exported as shared, which are the program's. Methods that share those, an arena
 * or a profiler take turns, and those that share planned memory share their state.
 */
inline Method method_load(
    const Program& program, Text name, const NamedData& data = absent<NamedData>(),
    const Profiler& profiler = absent<Profiler>(), const Arena& method_memory = absent<Arena>(),
    const Span<Arena>& planned_memory = {}, const Arena& temporary_memory = absent<Arena>()) {
  Method out0;
  detail::check(opsmith_executorch_method_load(
      program.handle(), name.c_str(), data.handle(), profiler.handle(), method_memory.handle(),
      reinterpret_cast<opsmith_executorch_arena* const*>(planned_memory.data()),
      planned_memory.size(), temporary_memory.handle(), out0.slot()));
  return out0;
}
inline Method Method::load(
    const Program& program, Text name, const NamedData& data, const Profiler& profiler,
    const Arena& method_memory, const Span<Arena>& planned_memory, const Arena& temporary_memory) {
  return ::opsmith::executorch::method_load(
      program, name, data, profiler, method_memory, planned_memory, temporary_memory);
}

/** Runs the method on these inputs, in one turn. It gives a tuple of copies of the outputs. */
inline Value method_run(const Method& method, const Span<Value>& inputs) {
  Value out0;
  detail::check(opsmith_executorch_method_run(
      method.handle(), reinterpret_cast<opsmith_executorch_value* const*>(inputs.data()),
      inputs.size(), out0.slot()));
  return out0;
}
inline Value Method::run(const Span<Value>& inputs) const {
  return ::opsmith::executorch::method_run(*this, inputs);
}

/** Checks an input, and keeps a copy of it for every later `method_execute`. */
inline void method_set_input(const Method& method, std::int64_t index, const Value& value) {
  detail::check(opsmith_executorch_method_set_input(method.handle(), index, value.handle()));
}
inline void Method::set_input(std::int64_t index, const Value& value) const {
  return ::opsmith::executorch::method_set_input(*this, index, value);
}

/** Runs the method on the inputs that were set. */
inline void method_execute(const Method& method) {
  detail::check(opsmith_executorch_method_execute(method.handle()));
}
inline void Method::execute() const {
  return ::opsmith::executorch::method_execute(*this);
}

/** An output of the last `method_execute`. Later calls do not change it. */
inline Value method_output(const Method& method, std::int64_t index) {
  Value out0;
  detail::check(opsmith_executorch_method_output(method.handle(), index, out0.slot()));
  return out0;
}
inline Value Method::output(std::int64_t index) const {
  return ::opsmith::executorch::method_output(*this, index);
}

/** A copy of a named buffer or parameter, as it is now. */
inline Value method_attribute(const Method& method, Text name) {
  Value out0;
  detail::check(opsmith_executorch_method_attribute(method.handle(), name.c_str(), out0.slot()));
  return out0;
}
inline Value Method::attribute(Text name) const {
  return ::opsmith::executorch::method_attribute(*this, name);
}

/** Overwrites a named, mutable buffer with a tensor of its element type and shape. */
inline void method_set_attribute(const Method& method, Text name, const Value& value) {
  detail::check(opsmith_executorch_method_set_attribute(
      method.handle(), name.c_str(), value.handle()));
}
inline void Method::set_attribute(Text name, const Value& value) const {
  return ::opsmith::executorch::method_set_attribute(*this, name, value);
}

/** The value that holds nothing. */
inline Value value_none() {
  Value out0;
  detail::check(opsmith_executorch_value_none(out0.slot()));
  return out0;
}
inline Value Value::none() {
  return ::opsmith::executorch::value_none();
}

/** A boolean. */
inline Value value_from_bool(bool value) {
  Value out0;
  detail::check(opsmith_executorch_value_from_bool(value, out0.slot()));
  return out0;
}
inline Value Value::from_bool(bool value) {
  return ::opsmith::executorch::value_from_bool(value);
}

/** An integer. */
inline Value value_from_int(std::int64_t value) {
  Value out0;
  detail::check(opsmith_executorch_value_from_int(value, out0.slot()));
  return out0;
}
inline Value Value::from_int(std::int64_t value) {
  return ::opsmith::executorch::value_from_int(value);
}

/** A double. */
inline Value value_from_double(double value) {
  Value out0;
  detail::check(opsmith_executorch_value_from_double(value, out0.slot()));
  return out0;
}
inline Value Value::from_double(double value) {
  return ::opsmith::executorch::value_from_double(value);
}

/** A copy of the text. */
inline Value value_from_string(Text value) {
  Value out0;
  detail::check(opsmith_executorch_value_from_string(value.c_str(), out0.slot()));
  return out0;
}
inline Value Value::from_string(Text value) {
  return ::opsmith::executorch::value_from_string(value);
}

/** A list, whose items must suit its tag. */
inline Value value_from_list(Tag tag, const Span<Value>& items) {
  Value out0;
  detail::check(opsmith_executorch_value_from_list(
      opsmith_executorch_tag(tag),
      reinterpret_cast<opsmith_executorch_value* const*>(items.data()), items.size(), out0.slot()));
  return out0;
}
inline Value Value::from_list(Tag tag, const Span<Value>& items) {
  return ::opsmith::executorch::value_from_list(tag, items);
}

/**
 * A tensor over the caller's memory, which must outlive the value. Strides count elements and may
 * be negative or 0. With none, it is row-major.
 */
inline Value value_from_tensor(
    ElementType element, const Ints<1>& sizes, const Ints<1>& strides, void* data) {
  Value out0;
  detail::check(opsmith_executorch_value_from_tensor(
      opsmith_executorch_element(element), sizes.data(), sizes.size(), strides.data(),
      strides.size(), data, out0.slot()));
  return out0;
}
inline Value Value::from_tensor(
    ElementType element, const Ints<1>& sizes, const Ints<1>& strides, void* data) {
  return ::opsmith::executorch::value_from_tensor(element, sizes, strides, data);
}

/** A tensor with a copy of `count` elements in row-major order. */
inline Value value_from_array(
    void* data, std::int64_t count, ElementType element, const Ints<1>& sizes) {
  Value out0;
  detail::check(opsmith_executorch_value_from_array(
      data, count, opsmith_executorch_element(element), sizes.data(), sizes.size(), out0.slot()));
  return out0;
}
inline Value Value::from_array(
    void* data, std::int64_t count, ElementType element, const Ints<1>& sizes) {
  return ::opsmith::executorch::value_from_array(data, count, element, sizes);
}

/**
 * Copies a tensor's elements, in row-major order, into an array of just that many and that type.
 */
inline void value_to_array(
    const Value& value, void* data, std::int64_t count, ElementType element) {
  detail::check(opsmith_executorch_value_to_array(
      value.handle(), data, count, opsmith_executorch_element(element)));
}
inline void Value::to_array(void* data, std::int64_t count, ElementType element) const {
  return ::opsmith::executorch::value_to_array(*this, data, count, element);
}

/** The same value with memory of its own, which the caller may write to. */
inline Value value_copy(const Value& value) {
  Value out0;
  detail::check(opsmith_executorch_value_copy(value.handle(), out0.slot()));
  return out0;
}
inline Value Value::copy() const {
  return ::opsmith::executorch::value_copy(*this);
}

/** What the value holds. */
inline Tag value_tag(const Value& value) {
  opsmith_executorch_tag out0;
  detail::check(opsmith_executorch_value_tag(value.handle(), &out0));
  return Tag(out0);
}
inline Tag Value::tag() const {
  return ::opsmith::executorch::value_tag(*this);
}

/** The boolean. Like the other readers, it fails for a value of another tag. */
inline bool value_bool(const Value& value) {
  bool out0;
  detail::check(opsmith_executorch_value_bool(value.handle(), &out0));
  return out0;
}
inline bool Value::bool_() const {
  return ::opsmith::executorch::value_bool(*this);
}

/** The integer. */
inline std::int64_t value_int(const Value& value) {
  int64_t out0;
  detail::check(opsmith_executorch_value_int(value.handle(), &out0));
  return out0;
}
inline std::int64_t Value::int_() const {
  return ::opsmith::executorch::value_int(*this);
}

/** The double. */
inline double value_double(const Value& value) {
  double out0;
  detail::check(opsmith_executorch_value_double(value.handle(), &out0));
  return out0;
}
inline double Value::double_() const {
  return ::opsmith::executorch::value_double(*this);
}

/** The text. */
inline std::string value_string(const Value& value) {
  detail::String out0;
  detail::check(opsmith_executorch_value_string(value.handle(), out0.slot()));
  return out0.text();
}
inline std::string Value::string() const {
  return ::opsmith::executorch::value_string(*this);
}

/** How many items a list has. */
inline std::int64_t value_length(const Value& value) {
  int64_t out0;
  detail::check(opsmith_executorch_value_length(value.handle(), &out0));
  return out0;
}
inline std::int64_t Value::length() const {
  return ::opsmith::executorch::value_length(*this);
}

/** One item of a list. */
inline Value value_item(const Value& value, std::int64_t index) {
  Value out0;
  detail::check(opsmith_executorch_value_item(value.handle(), index, out0.slot()));
  return out0;
}
inline Value Value::item(std::int64_t index) const {
  return ::opsmith::executorch::value_item(*this, index);
}

/** A tensor's parts, which live as long as the value. */
inline std::tuple<ElementType, std::vector<std::int64_t>, std::vector<std::int64_t>, void*> value_tensor(
    const Value& value) {
  opsmith_executorch_element out0;
  opsmith_extents out1;
  opsmith_extents out2;
  void* out3;
  detail::check(opsmith_executorch_value_tensor(value.handle(), &out0, &out1, &out2, &out3));
  return {ElementType(out0), detail::items(out1), detail::items(out2), out3};
}
inline std::tuple<ElementType, std::vector<std::int64_t>, std::vector<std::int64_t>, void*> Value::tensor() const {
  return ::opsmith::executorch::value_tensor(*this);
}

/** A tensor's layout. */
inline TensorLayout value_layout(const Value& value) {
  TensorLayout out0;
  detail::check(opsmith_executorch_value_layout(value.handle(), out0.slot()));
  return out0;
}
inline TensorLayout Value::layout() const {
  return ::opsmith::executorch::value_layout(*this);
}

/** The dense layout whose dimensions lie in that order, the outermost first. */
inline TensorLayout layout_from_dim_order(
    ElementType element, const Ints<1>& sizes, const Ints<1>& dim_order) {
  TensorLayout out0;
  detail::check(opsmith_executorch_layout_from_dim_order(
      opsmith_executorch_element(element), sizes.data(), sizes.size(), dim_order.data(),
      dim_order.size(), out0.slot()));
  return out0;
}
inline TensorLayout TensorLayout::from_dim_order(
    ElementType element, const Ints<1>& sizes, const Ints<1>& dim_order) {
  return ::opsmith::executorch::layout_from_dim_order(element, sizes, dim_order);
}

/** The layout with those strides. Its dim order sorts them, the largest first. */
inline TensorLayout layout_from_strides(
    ElementType element, const Ints<1>& sizes, const Ints<1>& strides) {
  TensorLayout out0;
  detail::check(opsmith_executorch_layout_from_strides(
      opsmith_executorch_element(element), sizes.data(), sizes.size(), strides.data(),
      strides.size(), out0.slot()));
  return out0;
}
inline TensorLayout TensorLayout::from_strides(
    ElementType element, const Ints<1>& sizes, const Ints<1>& strides) {
  return ::opsmith::executorch::layout_from_strides(element, sizes, strides);
}

/** The element type, sizes, strides and dim order. They live as long as the layout. */
inline std::tuple<ElementType, std::vector<std::int64_t>, std::vector<std::int64_t>, std::vector<std::int64_t>> layout_shape(
    const TensorLayout& layout) {
  opsmith_executorch_element out0;
  opsmith_extents out1;
  opsmith_extents out2;
  opsmith_extents out3;
  detail::check(opsmith_executorch_layout_shape(layout.handle(), &out0, &out1, &out2, &out3));
  return {ElementType(out0), detail::items(out1), detail::items(out2), detail::items(out3)};
}
inline std::tuple<ElementType, std::vector<std::int64_t>, std::vector<std::int64_t>, std::vector<std::int64_t>> TensorLayout::shape() const {
  return ::opsmith::executorch::layout_shape(*this);
}

/** The number of elements, the bytes of one, and the bytes of all. */
inline std::tuple<std::int64_t, std::int64_t, std::int64_t> layout_size(
    const TensorLayout& layout) {
  int64_t out0;
  int64_t out1;
  int64_t out2;
  detail::check(opsmith_executorch_layout_size(layout.handle(), &out0, &out1, &out2));
  return {out0, out1, out2};
}
inline std::tuple<std::int64_t, std::int64_t, std::int64_t> TensorLayout::size() const {
  return ::opsmith::executorch::layout_size(*this);
}

/**
 * Whether the strides are dense in the dim order, whether the memory is planned, whether the shape
 * is dynamic, and an attribute's name.
 */
inline std::tuple<bool, bool, bool, std::string> layout_traits(const TensorLayout& layout) {
  bool out0;
  bool out1;
  bool out2;
  detail::String out3;
  detail::check(opsmith_executorch_layout_traits(
      layout.handle(), &out0, &out1, &out2, out3.slot()));
  return {out0, out1, out2, out3.text()};
}
inline std::tuple<bool, bool, bool, std::string> TensorLayout::traits() const {
  return ::opsmith::executorch::layout_traits(*this);
}

/** How many elements from the start the element at a coordinate lies. */
inline std::int64_t layout_offset(const TensorLayout& layout, const Ints<1>& coordinate) {
  int64_t out0;
  detail::check(opsmith_executorch_layout_offset(
      layout.handle(), coordinate.data(), coordinate.size(), &out0));
  return out0;
}
inline std::int64_t TensorLayout::offset(const Ints<1>& coordinate) const {
  return ::opsmith::executorch::layout_offset(*this, coordinate);
}

/**
 * Sends the runtime's messages to `hook`. With NULL, as at the start, they are dropped. Hooks apply
 * to this library's calls alone.
 */
inline void set_log_hook(opsmith_executorch_log_hook hook) {
  detail::check(opsmith_executorch_set_log_hook(hook));
}

/** Replaces the runtime's clock. NULL restores it. */
inline void set_clock_hook(opsmith_executorch_clock_hook hook, void* context = {}) {
  detail::check(opsmith_executorch_set_clock_hook(hook, context));
}

/**
 * Replaces what the runtime takes temporary memory from. Give both or neither, while no method
 * runs.
 */
inline void set_memory_hooks(opsmith_executorch_allocate_hook allocate, opsmith_deleter release) {
  detail::check(opsmith_executorch_set_memory_hooks(allocate, release));
}

/** Tells `hook` of failed assertions. */
inline void set_abort_hook(opsmith_executorch_abort_hook hook) {
  detail::check(opsmith_executorch_set_abort_hook(hook));
}

/** Sends a message the way that the runtime sends its own. */
inline void log(LogLevel level, Text message) {
  detail::check(opsmith_executorch_log(opsmith_executorch_log_level(level), message.c_str()));
}

/** The runtime's time, in nanoseconds. */
inline std::int64_t clock() {
  int64_t out0;
  detail::check(opsmith_executorch_clock(&out0));
  return out0;
}

}  // namespace executorch
}  // namespace cpp
}  // namespace opsmith
