// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and the
 * first n are the inputs.
 */
inline TapeBuilder tape_builder_new(DType dtype, const Ints<1>& shape) {
  TapeBuilder out0;
  detail::check(opsmith_tape_builder_new(
      opsmith_dtype(dtype), shape.data(), shape.size(), out0.slot()));
  return out0;
}
inline TapeBuilder TapeBuilder::create(DType dtype, const Ints<1>& shape) {
  return ::opsmith::tape_builder_new(dtype, shape);
}

/** Adds an argument of this shape. Its elements are the values from this number on. */
inline std::int64_t tape_builder_argument(const TapeBuilder& builder, const Ints<1>& shape) {
  int64_t out0;
  detail::check(opsmith_tape_builder_argument(builder.handle(), shape.data(), shape.size(), &out0));
  return out0;
}
inline std::int64_t TapeBuilder::argument(const Ints<1>& shape) const {
  return ::opsmith::tape_builder_argument(*this, shape);
}

/** The number of a value that is this constant, rounded to the tape's dtype. */
inline std::int64_t tape_builder_constant(const TapeBuilder& builder, double value) {
  int64_t out0;
  detail::check(opsmith_tape_builder_constant(builder.handle(), value, &out0));
  return out0;
}
inline std::int64_t TapeBuilder::constant(double value) const {
  return ::opsmith::tape_builder_constant(*this, value);
}

/** The number of the operation's result. Equal expressions share one. */
inline std::int64_t tape_builder_apply(
    const TapeBuilder& builder, Opcode opcode, const Ints<1>& operands) {
  int64_t out0;
  detail::check(opsmith_tape_builder_apply(
      builder.handle(), opsmith_opcode(opcode), operands.data(), operands.size(), &out0));
  return out0;
}
inline std::int64_t TapeBuilder::apply(Opcode opcode, const Ints<1>& operands) const {
  return ::opsmith::tape_builder_apply(*this, opcode, operands);
}

/**
 * Records what a call of another tape computes, in the builder's dtype. The tensors have the shapes
 * of that call, but hold the numbers of values, as int64. `along` is the direction or the weights,
 * and only `taylor` reads `terms`. Values that are bound to the tape are not used.
 */
inline std::vector<Tensor> tape_builder_call(
    const TapeBuilder& builder, const Tape& recording, TapeMode mode, const Tensor& x,
    const Tensor& along = absent<Tensor>(), const Span<Tensor>& parameters = {},
    std::int64_t terms = 1) {
  TensorList out0;
  detail::check(opsmith_tape_builder_call(
      builder.handle(), recording.handle(), opsmith_tape_mode(mode), x.handle(), along.handle(),
      reinterpret_cast<opsmith_tensor* const*>(parameters.data()), parameters.size(), terms,
      out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> TapeBuilder::call(
    const Tape& recording, TapeMode mode, const Tensor& x, const Tensor& along,
    const Span<Tensor>& parameters, std::int64_t terms) const {
  return ::opsmith::tape_builder_call(*this, recording, mode, x, along, parameters, terms);
}

/**
 * The tape that gives these values. A scalar one has one output, and its results no axis for it.
 */
inline Tape tape_builder_finish(
    const TapeBuilder& builder, const Ints<1>& outputs, bool is_scalar = false) {
  Tape out0;
  detail::check(opsmith_tape_builder_finish(
      builder.handle(), outputs.data(), outputs.size(), is_scalar, out0.slot()));
  return out0;
}
inline Tape TapeBuilder::finish(const Ints<1>& outputs, bool is_scalar) const {
  return ::opsmith::tape_builder_finish(*this, outputs, is_scalar);
}

/**
 * Its dtype, its numbers of differentiated inputs and of outputs, and how many values it computes.
 */
inline std::tuple<DType, std::int64_t, std::int64_t, std::int64_t> tape_describe(
    const Tape& recording) {
  opsmith_dtype out0;
  int64_t out1;
  int64_t out2;
  int64_t out3;
  detail::check(opsmith_tape_describe(recording.handle(), &out0, &out1, &out2, &out3));
  return {DType(out0), out1, out2, out3};
}
inline std::tuple<DType, std::int64_t, std::int64_t, std::int64_t> Tape::describe() const {
  return ::opsmith::tape_describe(*this);
}

/** How many arguments the recorded function has, the first included. */
inline std::int64_t tape_argument_count(const Tape& recording) {
  int64_t out0;
  detail::check(opsmith_tape_argument_count(recording.handle(), &out0));
  return out0;
}
inline std::int64_t Tape::argument_count() const {
  return ::opsmith::tape_argument_count(*this);
}

/** The shape of one, which is valid until `recording` is freed. */
inline std::vector<std::int64_t> tape_argument_shape(const Tape& recording, std::int64_t argument) {
  opsmith_extents out0;
  detail::check(opsmith_tape_argument_shape(recording.handle(), argument, &out0));
  return detail::items(out0);
}
inline std::vector<std::int64_t> Tape::argument_shape(std::int64_t argument) const {
  return ::opsmith::tape_argument_shape(*this, argument);
}

/** The numbers of the differentiated arguments, which are valid until `recording` is freed. */
inline std::vector<std::int64_t> tape_wrt(const Tape& recording) {
  opsmith_extents out0;
  detail::check(opsmith_tape_wrt(recording.handle(), &out0));
  return detail::items(out0);
}
inline std::vector<std::int64_t> Tape::wrt() const {
  return ::opsmith::tape_wrt(*this);
}

/**
 * The same function, differentiated in these arguments instead of the first. Several count as one
 * vector, in the order given. Nothing is recorded or derived a second time.
 */
inline Tape tape_with_respect_to(const Tape& recording, const Ints<1>& arguments) {
  Tape out0;
  detail::check(opsmith_tape_with_respect_to(
      recording.handle(), arguments.data(), arguments.size(), out0.slot()));
  return out0;
}
inline Tape Tape::with_respect_to(const Ints<1>& arguments) const {
  return ::opsmith::tape_with_respect_to(*this, arguments);
}

/**
 * The same tape with a value, or a batch of them, for each argument after the first. It keeps the
 * tensors and reads them at each call, so it sees what is written to them in between.
 */
inline Tape tape_bind(const Tape& recording, const Span<Tensor>& parameters) {
  Tape out0;
  detail::check(opsmith_tape_bind(
      recording.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()),
      parameters.size(), out0.slot()));
  return out0;
}
inline Tape Tape::bind(const Span<Tensor>& parameters) const {
  return ::opsmith::tape_bind(*this, parameters);
}

/** The outputs. Autograd flows through this, and through every derivative. */
inline Tensor tape_forward(const Tape& recording, const Tensor& x) {
  Tensor out0;
  detail::check(opsmith_tape_forward(recording.handle(), x.handle(), out0.slot()));
  return out0;
}
inline Tensor Tape::forward(const Tensor& x) const {
  return ::opsmith::tape_forward(*this, x);
}

/** The values and the gradients of a tape with one output. */
inline std::tuple<Tensor, Tensor> tape_gradient(const Tape& recording, const Tensor& x) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_tape_gradient(recording.handle(), x.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tape::gradient(const Tensor& x) const {
  return ::opsmith::tape_gradient(*this, x);
}

/** The outputs, and the Jacobian times each direction `v`. */
inline std::tuple<Tensor, Tensor> tape_jvp(
    const Tape& recording, const Tensor& x, const Tensor& v) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_tape_jvp(
      recording.handle(), x.handle(), v.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tape::jvp(const Tensor& x, const Tensor& v) const {
  return ::opsmith::tape_jvp(*this, x, v);
}

/** The outputs, and each row of weights `w` times the Jacobian. */
inline std::tuple<Tensor, Tensor> tape_vjp(
    const Tape& recording, const Tensor& x, const Tensor& w) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_tape_vjp(
      recording.handle(), x.handle(), w.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tape::vjp(const Tensor& x, const Tensor& w) const {
  return ::opsmith::tape_vjp(*this, x, w);
}

/** The gradients of a tape with one output, and the Hessian times each direction `v`. */
inline std::tuple<Tensor, Tensor> tape_hvp(
    const Tape& recording, const Tensor& x, const Tensor& v) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_tape_hvp(
      recording.handle(), x.handle(), v.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tape::hvp(const Tensor& x, const Tensor& v) const {
  return ::opsmith::tape_hvp(*this, x, v);
}

/** The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs]. */
inline Tensor tape_taylor(
    const Tape& recording, const Tensor& x, const Tensor& v, std::int64_t terms) {
  Tensor out0;
  detail::check(opsmith_tape_taylor(
      recording.handle(), x.handle(), v.handle(), terms, out0.slot()));
  return out0;
}
inline Tensor Tape::taylor(const Tensor& x, const Tensor& v, std::int64_t terms) const {
  return ::opsmith::tape_taylor(*this, x, v, terms);
}

/** The outputs, and the dense Jacobians, as [batch, outputs, n]. */
inline std::tuple<Tensor, Tensor> tape_jacobian(const Tape& recording, const Tensor& x) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_tape_jacobian(recording.handle(), x.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tape::jacobian(const Tensor& x) const {
  return ::opsmith::tape_jacobian(*this, x);
}

/**
 * The values, the gradients and the dense, exactly symmetric Hessians, as [batch, n, n]. They are
 * those of the only output, or of the sum of the outputs times their `weights`.
 */
inline std::tuple<Tensor, Tensor, Tensor> tape_hessian(
    const Tape& recording, const Tensor& x, const Tensor& weights = absent<Tensor>()) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_tape_hessian(
      recording.handle(), x.handle(), weights.handle(), out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tape::hessian(
    const Tensor& x, const Tensor& weights) const {
  return ::opsmith::tape_hessian(*this, x, weights);
}

/** At one point, the outputs, and the Jacobian's entries in the order of its pattern. */
inline std::tuple<Tensor, Tensor> tape_sparse_jacobian(const Tape& recording, const Tensor& x) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_tape_sparse_jacobian(
      recording.handle(), x.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tape::sparse_jacobian(const Tensor& x) const {
  return ::opsmith::tape_sparse_jacobian(*this, x);
}

/**
 * At one point, the value, the gradient, and the Hessian's entries in the order of its pattern.
 */
inline std::tuple<Tensor, Tensor, Tensor> tape_sparse_hessian(
    const Tape& recording, const Tensor& x) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_tape_sparse_hessian(
      recording.handle(), x.handle(), out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tape::sparse_hessian(const Tensor& x) const {
  return ::opsmith::tape_sparse_hessian(*this, x);
}

/** The same for the sum of the outputs times their `weights`. One pattern serves all weights. */
inline std::tuple<Tensor, Tensor, Tensor> tape_sparse_weighted_hessian(
    const Tape& recording, const Tensor& x, const Tensor& weights) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_tape_sparse_weighted_hessian(
      recording.handle(), x.handle(), weights.handle(), out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tape::sparse_weighted_hessian(
    const Tensor& x, const Tensor& weights) const {
  return ::opsmith::tape_sparse_weighted_hessian(*this, x, weights);
}

/**
 * The rows and the columns of the entries that can be other than zero, sorted by row and then by
 * column, and a colour for each column. Columns of one colour share no row.
 */
inline std::tuple<Tensor, Tensor, Tensor> tape_jacobian_pattern(const Tape& recording) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_tape_jacobian_pattern(
      recording.handle(), out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tape::jacobian_pattern() const {
  return ::opsmith::tape_jacobian_pattern(*this);
}

/** The same for the whole symmetric Hessian, of any weighted sum of the outputs. */
inline std::tuple<Tensor, Tensor, Tensor> tape_hessian_pattern(const Tape& recording) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_tape_hessian_pattern(
      recording.handle(), out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tape::hessian_pattern() const {
  return ::opsmith::tape_hessian_pattern(*this);
}

/** The tape in its saved format, as uint8. One with bound values is refused. */
inline Tensor tape_to_bytes(const Tape& recording) {
  Tensor out0;
  detail::check(opsmith_tape_to_bytes(recording.handle(), out0.slot()));
  return out0;
}
inline Tensor Tape::to_bytes() const {
  return ::opsmith::tape_to_bytes(*this);
}

/** The tape that `tape_to_bytes` saved. Anything else is refused. */
inline Tape tape_from_bytes(const Tensor& data) {
  Tape out0;
  detail::check(opsmith_tape_from_bytes(data.handle(), out0.slot()));
  return out0;
}
inline Tape Tape::from_bytes(const Tensor& data) {
  return ::opsmith::tape_from_bytes(data);
}

/** The same, from a file. */
inline Tape tape_load(Text path) {
  Tape out0;
  detail::check(opsmith_tape_load(path.c_str(), out0.slot()));
  return out0;
}
inline Tape Tape::load(Text path) {
  return ::opsmith::tape_load(path);
}

}  // namespace cpp
}  // namespace opsmith
