package cabi

/*
#include <opsmith/errors.h>
#include <stdlib.h>

// These come from whichever of the two libraries the program links.
#pragma weak opsmith_error_kind
#pragma weak opsmith_error_detail
#pragma weak opsmith_error_message
#pragma weak opsmith_error_new
#pragma weak opsmith_error_free
*/
import "C"

import (
	"strings"
	"sync"
	"unsafe"
)

// ErrorKind is the class of an error.
type ErrorKind int32

// The kinds of the errors that Go's half makes.
const (
	ValueError       ErrorKind = C.OPSMITH_ERROR_CODE_VALUE + 1
	TypeError        ErrorKind = C.OPSMITH_ERROR_CODE_TYPE + 1
	OutOfMemoryError ErrorKind = C.OPSMITH_ERROR_CODE_OUT_OF_MEMORY + 1
	CallbackError    ErrorKind = C.OPSMITH_ERROR_CODE_CALLBACK + 1
)

// Error is why a call failed.
type Error struct {
	Kind    ErrorKind
	Message string
	// Detail is ExecuTorch's status, or errno, for those kinds.
	Detail int
}

func (e *Error) Error() string { return e.Message }

// The errors of callbacks, by the C errors that stand for them while they pass through the library.
var inFlight sync.Map

// ToC makes the error that a callback returns.
func ToC(err error) unsafe.Pointer {
	message := C.CString(strings.ReplaceAll(err.Error(), "\x00", `\0`))
	defer C.free(unsafe.Pointer(message))
	made := unsafe.Pointer(C.opsmith_error_new(C.OPSMITH_ERROR_CODE_CALLBACK, message))
	inFlight.Store(uintptr(made), err)
	return made
}

func fromC(address unsafe.Pointer) error {
	raw := (*C.opsmith_error)(address)
	defer C.opsmith_error_free(raw)
	kind := ErrorKind(C.opsmith_error_kind(raw) + 1)
	if original, found := inFlight.LoadAndDelete(uintptr(address)); found && kind == CallbackError {
		return original.(error)
	}
	return &Error{kind, C.GoString(C.opsmith_error_message(raw)), int(C.opsmith_error_detail(raw))}
}
