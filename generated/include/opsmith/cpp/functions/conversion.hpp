// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** A copy with memory of its own, through which gradients flow. */
inline Tensor clone(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_clone(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::clone(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::clone(*this, memory_format);
}

/** The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is. */
inline Tensor contiguous(
    const Tensor& self, MemoryFormat memory_format = MemoryFormat::ContiguousFormat) {
  Tensor out0;
  detail::check(opsmith_contiguous(
      self.handle(), opsmith_memory_format(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::contiguous(MemoryFormat memory_format) const {
  return ::opsmith::contiguous(*this, memory_format);
}

/** Overwrites the tensor with `other`, broadcast and converted to fit. */
inline const Tensor& copy_(const Tensor& self, const Tensor& other, bool non_blocking = false) {
  detail::check(opsmith_copy_(self.handle(), other.handle(), non_blocking));
  return self;
}
inline const Tensor& Tensor::copy_(const Tensor& other, bool non_blocking) const {
  return ::opsmith::copy_(*this, other, non_blocking);
}

/** The same memory without the autograd history. */
inline Tensor detach(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_detach(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::detach() const {
  return ::opsmith::detach(*this);
}

/** Drops the tensor's autograd history, which makes it a leaf. */
inline const Tensor& detach_(const Tensor& self) {
  detail::check(opsmith_detach_(self.handle()));
  return self;
}
inline const Tensor& Tensor::detach_() const {
  return ::opsmith::detach_(*this);
}

/** A tensor like the input in which every element is `value`. */
inline Tensor fill(const Tensor& self, const Scalar& value) {
  Tensor out0;
  detail::check(opsmith_fill(self.handle(), value, out0.slot()));
  return out0;
}
inline Tensor Tensor::fill(const Scalar& value) const {
  return ::opsmith::fill(*this, value);
}

/** The in-place form of `fill`. A tensor like the input in which every element is `value`. */
inline const Tensor& fill_(const Tensor& self, const Scalar& value) {
  detail::check(opsmith_fill_(self.handle(), value));
  return self;
}
inline const Tensor& Tensor::fill_(const Scalar& value) const {
  return ::opsmith::fill_(*this, value);
}

/** A tensor like the input in which every element is `value`. */
inline Tensor fill_tensor(const Tensor& self, const Tensor& value) {
  Tensor out0;
  detail::check(opsmith_fill_tensor(self.handle(), value.handle(), out0.slot()));
  return out0;
}
inline Tensor fill(const Tensor& self, const Tensor& value) {
  return ::opsmith::fill_tensor(self, value);
}
inline Tensor Tensor::fill(const Tensor& value) const {
  return ::opsmith::fill_tensor(*this, value);
}

/** The in-place form of `fill`. A tensor like the input in which every element is `value`. */
inline const Tensor& fill_tensor_(const Tensor& self, const Tensor& value) {
  detail::check(opsmith_fill_tensor_(self.handle(), value.handle()));
  return self;
}
inline const Tensor& fill_(const Tensor& self, const Tensor& value) {
  return ::opsmith::fill_tensor_(self, value);
}
inline const Tensor& Tensor::fill_(const Tensor& value) const {
  return ::opsmith::fill_tensor_(*this, value);
}

/** Sets every element to zero. */
inline const Tensor& zero_(const Tensor& self) {
  detail::check(opsmith_zero_(self.handle()));
  return self;
}
inline const Tensor& Tensor::zero_() const {
  return ::opsmith::zero_(*this);
}

/** Sets the main diagonal. With `wrap`, it repeats down a tall matrix. */
inline const Tensor& fill_diagonal_(
    const Tensor& self, const Scalar& fill_value, bool wrap = false) {
  detail::check(opsmith_fill_diagonal_(self.handle(), fill_value, wrap));
  return self;
}
inline const Tensor& Tensor::fill_diagonal_(const Scalar& fill_value, bool wrap) const {
  return ::opsmith::fill_diagonal_(*this, fill_value, wrap);
}

/**
 * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor
 * itself, unless `copy` is set.
 */
inline Tensor to_dtype(
    const Tensor& self, DType dtype, bool non_blocking = false, bool copy = false,
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_dtype(
      self.handle(), opsmith_dtype(dtype), non_blocking, copy, detail::code(memory_format),
      out0.slot()));
  return out0;
}
inline Tensor to(
    const Tensor& self, DType dtype, bool non_blocking = false, bool copy = false,
    std::optional<MemoryFormat> memory_format = {}) {
  return ::opsmith::to_dtype(self, dtype, non_blocking, copy, memory_format);
}
inline Tensor Tensor::to(
    DType dtype, bool non_blocking, bool copy, std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_dtype(*this, dtype, non_blocking, copy, memory_format);
}

/**
 * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor
 * itself, unless `copy` is set.
 */
inline Tensor to(
    const Tensor& self, std::optional<Device> device = {}, std::optional<DType> dtype = {},
    bool non_blocking = false, bool copy = false, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to(
      self.handle(), detail::address(device), detail::code(dtype), non_blocking, copy,
      detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to(
    std::optional<Device> device, std::optional<DType> dtype, bool non_blocking, bool copy,
    std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to(*this, device, dtype, non_blocking, copy, memory_format);
}

/**
 * Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor
 * itself, unless `copy` is set.
 */
inline Tensor to_other(
    const Tensor& self, const Tensor& other, bool non_blocking = false, bool copy = false,
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_other(
      self.handle(), other.handle(), non_blocking, copy, detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor to(
    const Tensor& self, const Tensor& other, bool non_blocking = false, bool copy = false,
    std::optional<MemoryFormat> memory_format = {}) {
  return ::opsmith::to_other(self, other, non_blocking, copy, memory_format);
}
inline Tensor Tensor::to(
    const Tensor& other, bool non_blocking, bool copy,
    std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_other(*this, other, non_blocking, copy, memory_format);
}

/** The tensor in host memory. */
inline Tensor to_cpu(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_cpu(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_cpu(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_cpu(*this, memory_format);
}

/** Whether the tensor is in page-locked host memory. */
inline bool is_pinned(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_pinned(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_pinned() const {
  return ::opsmith::is_pinned(*this);
}

/** Converts to `float32`. */
inline Tensor to_float32(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_float32(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_float32(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_float32(*this, memory_format);
}

/** Converts to `float64`. */
inline Tensor to_float64(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_float64(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_float64(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_float64(*this, memory_format);
}

/** Converts to `float16`. */
inline Tensor to_float16(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_float16(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_float16(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_float16(*this, memory_format);
}

/** Converts to `bfloat16`. */
inline Tensor to_bfloat16(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_bfloat16(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_bfloat16(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_bfloat16(*this, memory_format);
}

/** Converts to `complex64`. */
inline Tensor to_complex64(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_complex64(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_complex64(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_complex64(*this, memory_format);
}

/** Converts to `complex128`. */
inline Tensor to_complex128(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_complex128(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_complex128(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_complex128(*this, memory_format);
}

/** Converts to `complex32`. */
inline Tensor to_complex32(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_complex32(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_complex32(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_complex32(*this, memory_format);
}

/** Converts to `int64`. */
inline Tensor to_int64(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_int64(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_int64(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_int64(*this, memory_format);
}

/** Converts to `int32`. */
inline Tensor to_int32(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_int32(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_int32(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_int32(*this, memory_format);
}

/** Converts to `int16`. */
inline Tensor to_int16(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_int16(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_int16(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_int16(*this, memory_format);
}

/** Converts to `int8`. */
inline Tensor to_int8(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_int8(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_int8(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_int8(*this, memory_format);
}

/** Converts to `uint8`. */
inline Tensor to_uint8(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_uint8(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_uint8(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_uint8(*this, memory_format);
}

/** Converts to `bool`. */
inline Tensor to_bool(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor out0;
  detail::check(opsmith_to_bool(self.handle(), detail::code(memory_format), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_bool(std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::to_bool(*this, memory_format);
}

/** Converts to the dtype and device of `other`. */
inline Tensor type_as(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_type_as(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::type_as(const Tensor& other) const {
  return ::opsmith::type_as(*this, other);
}

/** The dense form of a sparse tensor. A dense tensor is returned as it is. */
inline Tensor to_dense(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_to_dense(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::to_dense() const {
  return ::opsmith::to_dense(*this);
}

/**
 * Gives the tensor a new shape over its storage, which grows if need be. New elements are not
 * initialised.
 */
inline const Tensor& resize_(
    const Tensor& self, const Ints<1>& size, std::optional<MemoryFormat> memory_format = {}) {
  detail::check(opsmith_resize_(
      self.handle(), size.data(), size.size(), detail::code(memory_format)));
  return self;
}
inline const Tensor& Tensor::resize_(
    const Ints<1>& size, std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::resize_(*this, size, memory_format);
}

/** Resizes the tensor to the shape of another. */
inline const Tensor& resize_as_(
    const Tensor& self, const Tensor& the_template,
    std::optional<MemoryFormat> memory_format = {}) {
  detail::check(opsmith_resize_as_(
      self.handle(), the_template.handle(), detail::code(memory_format)));
  return self;
}
inline const Tensor& Tensor::resize_as_(
    const Tensor& the_template, std::optional<MemoryFormat> memory_format) const {
  return ::opsmith::resize_as_(*this, the_template, memory_format);
}

/** Whether the dtype is a real floating-point one. */
inline bool is_floating_point(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_floating_point(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_floating_point() const {
  return ::opsmith::is_floating_point(*this);
}

/** Whether the dtype is a complex one. */
inline bool is_complex(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_complex(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_complex() const {
  return ::opsmith::is_complex(*this);
}

/** Whether the dtype has negative values. */
inline bool is_signed(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_signed(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_signed() const {
  return ::opsmith::is_signed(*this);
}

/** Whether two tensors have the same shape. */
inline bool is_same_size(const Tensor& self, const Tensor& other) {
  bool out0;
  detail::check(opsmith_is_same_size(self.handle(), other.handle(), &out0));
  return out0;
}
inline bool Tensor::is_same_size(const Tensor& other) const {
  return ::opsmith::is_same_size(*this, other);
}

/** The dtype that arithmetic on the two operands gives. */
inline DType result_type(const Tensor& tensor, const Tensor& other) {
  opsmith_dtype out0;
  detail::check(opsmith_result_type(tensor.handle(), other.handle(), &out0));
  return DType(out0);
}

/** The dtype that arithmetic on the two operands gives. */
inline DType result_type_scalar(const Tensor& tensor, const Scalar& other) {
  opsmith_dtype out0;
  detail::check(opsmith_result_type_scalar(tensor.handle(), other, &out0));
  return DType(out0);
}
inline DType result_type(const Tensor& tensor, const Scalar& other) {
  return ::opsmith::result_type_scalar(tensor, other);
}

/** The dtype that arithmetic on the two operands gives. */
inline DType result_type_scalar_tensor(const Scalar& scalar, const Tensor& tensor) {
  opsmith_dtype out0;
  detail::check(opsmith_result_type_scalar_tensor(scalar, tensor.handle(), &out0));
  return DType(out0);
}
inline DType result_type(const Scalar& scalar, const Tensor& tensor) {
  return ::opsmith::result_type_scalar_tensor(scalar, tensor);
}

/** The dtype that arithmetic on the two operands gives. */
inline DType result_type_scalar_scalar(const Scalar& scalar1, const Scalar& scalar2) {
  opsmith_dtype out0;
  detail::check(opsmith_result_type_scalar_scalar(scalar1, scalar2, &out0));
  return DType(out0);
}
inline DType result_type(const Scalar& scalar1, const Scalar& scalar2) {
  return ::opsmith::result_type_scalar_scalar(scalar1, scalar2);
}

/** The smallest dtype that holds values of both. */
inline DType promote_types(DType type1, DType type2) {
  opsmith_dtype out0;
  detail::check(opsmith_promote_types(opsmith_dtype(type1), opsmith_dtype(type2), &out0));
  return DType(out0);
}

/** Whether type promotion allows a result of one dtype to be stored as another. */
inline bool can_cast(DType from_, DType to) {
  bool out0;
  detail::check(opsmith_can_cast(opsmith_dtype(from_), opsmith_dtype(to), &out0));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
