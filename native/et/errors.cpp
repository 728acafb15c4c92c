#include "abi/common.h"
#include "et/platform.h"

namespace opsmith {

opsmith_error* current_error() noexcept {
  try {
    throw;
  } catch (const Failure& failure) {
    return make_error(failure.kind, failure.what(), failure.detail);
  } catch (const std::bad_alloc&) {
    return make_error(OPSMITH_ERROR_CODE_OUT_OF_MEMORY, "out of memory");
  } catch (...) {
    return foreign_error();
  }
}

std::string et::describe_status(opsmith_executorch_status status) {
  switch (rt::Error(status)) {
    case rt::Error::Ok:
      return "Ok: Nothing went wrong.";
    case rt::Error::Internal:
      return "Internal: The runtime met a fault of its own.";
    case rt::Error::InvalidState:
      return "InvalidState: The method is not in a state for this.";
    case rt::Error::EndOfMethod:
      return "EndOfMethod: The method has no more steps to run.";
    case rt::Error::AlreadyLoaded:
      return "AlreadyLoaded: This is loaded already.";
    case rt::Error::NotSupported:
      return "NotSupported: The runtime does not support this here.";
    case rt::Error::NotImplemented:
      return "NotImplemented: The runtime does not implement this.";
    case rt::Error::InvalidArgument:
      return "InvalidArgument: An argument is not valid.";
    case rt::Error::InvalidType:
      return "InvalidType: A value has the wrong type.";
    case rt::Error::OperatorMissing:
      return "OperatorMissing: The program uses an operator that has no kernel here.";
    case rt::Error::RegistrationExceedingMaxKernels:
      return "RegistrationExceedingMaxKernels: The table of kernels is full.";
    case rt::Error::RegistrationAlreadyRegistered:
      return "RegistrationAlreadyRegistered: A kernel was registered twice.";
    case rt::Error::NotFound:
      return "NotFound: Something that was asked for does not exist.";
    case rt::Error::MemoryAllocationFailed:
      return "MemoryAllocationFailed: There is not enough memory.";
    case rt::Error::AccessFailed:
      return "AccessFailed: A file or another resource cannot be read.";
    case rt::Error::InvalidProgram:
      return "InvalidProgram: The program is damaged, or is not one.";
    case rt::Error::InvalidExternalData:
      return "InvalidExternalData: The external data is missing, damaged or made for another "
             "program.";
    case rt::Error::OutOfResources:
      return "OutOfResources: A resource has run out.";
    case rt::Error::DelegateInvalidCompatibility:
      return "DelegateInvalidCompatibility: A back end cannot read its part of the program.";
    case rt::Error::DelegateMemoryAllocationFailed:
      return "DelegateMemoryAllocationFailed: A back end could not allocate memory.";
    case rt::Error::DelegateInvalidHandle:
      return "DelegateInvalidHandle: A back end was given a handle that is not its own.";
  }
  return text("Unknown: The runtime gave the error code ", status, ".");
}

}  // namespace opsmith
