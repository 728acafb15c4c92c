#include <c10/util/Exception.h>

#include "abi/shim.h"

namespace opsmith {
namespace {

template <class Exception>
bool is(const c10::Error& error) {
  return dynamic_cast<const Exception*>(&error) != nullptr;
}

opsmith_error_code kind_of(const c10::Error& error) {
  if (is<c10::IndexError>(error)) return OPSMITH_ERROR_CODE_INDEX;
  if (is<c10::ValueError>(error)) return OPSMITH_ERROR_CODE_VALUE;
  if (is<c10::TypeError>(error)) return OPSMITH_ERROR_CODE_TYPE;
  if (is<c10::NotImplementedError>(error)) return OPSMITH_ERROR_CODE_NOT_IMPLEMENTED;
  if (is<c10::LinAlgError>(error)) return OPSMITH_ERROR_CODE_LINALG;
  if (is<c10::OutOfMemoryError>(error)) return OPSMITH_ERROR_CODE_OUT_OF_MEMORY;
  if (is<c10::BufferError>(error)) return OPSMITH_ERROR_CODE_BUFFER;
  return OPSMITH_ERROR_CODE_RUNTIME;
}

}  // namespace

opsmith_error* current_error() noexcept {
  try {
    throw;
  } catch (const CallbackFailure& failure) {
    return failure.take();
  } catch (const Failure& failure) {
    return make_error(failure.kind, failure.what(), failure.detail);
  } catch (const c10::Error& error) {
    return make_error(kind_of(error), error.what_without_backtrace());
  } catch (const std::bad_alloc&) {
    return make_error(OPSMITH_ERROR_CODE_OUT_OF_MEMORY, "out of memory");
  } catch (...) {
    return foreign_error();
  }
}

}  // namespace opsmith
