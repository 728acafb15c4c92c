package cabi

/*
#include <opsmith/errors.h>
#include <opsmith/tensor.h>

#pragma weak opsmith_string_data
#pragma weak opsmith_string_free
#pragma weak opsmith_tensor_free
#pragma weak opsmith_tensor_list_size
#pragma weak opsmith_tensor_list_get
#pragma weak opsmith_tensor_list_free

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct item {
  opsmith_error* error;
  opsmith_tensor* tensor;
  void* free;
  uintptr_t scope;
} item_of(const opsmith_tensor_list* list, int64_t index) {
  struct item r = {.free = opsmith_tensor_free, .scope = opsmith_go_scope};
  r.error = opsmith_tensor_list_get(list, index, &r.tensor);
  return r;
}
*/
import "C"

import (
	"fmt"
	"reflect"
	"unsafe"
)

// Items gives a new reference to each tensor of a list, and nil for a gap. T is defined as Handle.
func Items[T any](c *Call, address unsafe.Pointer) []*T {
	handles := items(c, (*C.opsmith_tensor_list)(address))
	return *(*[]*T)(unsafe.Pointer(&handles))
}

func items(c *Call, list *C.opsmith_tensor_list) []*Handle {
	var count C.int64_t
	c.Succeeded(unsafe.Pointer(C.opsmith_tensor_list_size(list, &count)))
	handles := make([]*Handle, count)
	for i := range handles {
		if r := C.item_of(list, C.int64_t(i)); c.Succeeded(unsafe.Pointer(r.error)) {
			handles[i] = Own(unsafe.Pointer(r.tensor), r.free, uintptr(r.scope))
		}
	}
	return handles
}

// Tensors is the same, and frees the list.
func Tensors[T any](c *Call, address unsafe.Pointer) []*T {
	defer freeList(address)
	return Items[T](c, address)
}

func freeList(list unsafe.Pointer) { C.opsmith_tensor_list_free((*C.opsmith_tensor_list)(list)) }

// String takes over C's text.
func String(address unsafe.Pointer) string {
	text := (*C.opsmith_string)(address)
	defer C.opsmith_string_free(text)
	return C.GoString(C.opsmith_string_data(text))
}

// Extents copies sizes or strides.
func Extents(data unsafe.Pointer, length int) []int {
	return append([]int{}, unsafe.Slice((*int)(data), length)...)
}

// Element is a type that a dtype matches.
type Element interface {
	~bool | ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | ~complex64 | ~complex128
}

var dtypes = map[reflect.Kind]int32{
	reflect.Bool: C.OPSMITH_DTYPE_BOOL, reflect.Int: C.OPSMITH_DTYPE_INT64,
	reflect.Int8: C.OPSMITH_DTYPE_INT8, reflect.Int16: C.OPSMITH_DTYPE_INT16,
	reflect.Int32: C.OPSMITH_DTYPE_INT32, reflect.Int64: C.OPSMITH_DTYPE_INT64,
	reflect.Uint8: C.OPSMITH_DTYPE_UINT8, reflect.Uint16: C.OPSMITH_DTYPE_UINT16,
	reflect.Uint32: C.OPSMITH_DTYPE_UINT32, reflect.Uint64: C.OPSMITH_DTYPE_UINT64,
	reflect.Float32: C.OPSMITH_DTYPE_FLOAT32, reflect.Float64: C.OPSMITH_DTYPE_FLOAT64,
	reflect.Complex64: C.OPSMITH_DTYPE_COMPLEX64, reflect.Complex128: C.OPSMITH_DTYPE_COMPLEX128,
}

// DTypeOf is the type's dtype, as Go's enums number it.
func DTypeOf[T Element]() int32 {
	var zero T
	return dtypes[reflect.TypeOf(zero).Kind()] + 1
}

// A broadcast tensor can have more elements than any memory, and Go would end the process.
const mostElements = 1 << 32

// Room makes the slice that a tensor is copied into.
func Room[T Element](count int) ([]T, error) {
	if count > mostElements {
		message := fmt.Sprint("a slice can be made of at most 2^32 elements, not ", count)
		return nil, &Error{Kind: OutOfMemoryError, Message: message}
	}
	return make([]T, count), nil
}
