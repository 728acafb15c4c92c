package opsmith

/*
#include <opsmith/tensor.h>

extern opsmith_error* opsmithGoBackward(void*, opsmith_tensor_list*, opsmith_tensor_list*,
                                        opsmith_tensor**, int64_t);
extern void opsmithGoRelease(void*);

static inline void* as_context(uintptr_t number) { return (void*)number; }
static inline opsmith_error* retain(uintptr_t tensor, opsmith_tensor** slot) {
  return opsmith_tensor_retain((opsmith_tensor*)tensor, slot);
}
*/
import "C"

import (
	"fmt"
	"opsmith/cabi"
	"sync"
	"sync/atomic"
	"unsafe"
)

// C may keep no pointer of Go's, so a function's context is a number.
var (
	lent      sync.Map
	lentCount atomic.Uintptr
)

// Go takes a smaller address for a mistake.
const firstContext = 1 << 16

type callback struct{ run, context, release unsafe.Pointer }

func lend(function BackwardFunc, handOver func(callback) error) error {
	number := firstContext + lentCount.Add(1)
	lent.Store(number, function)
	err := handOver(callback{C.opsmithGoBackward, C.as_context(C.uintptr_t(number)), C.opsmithGoRelease})
	if err != nil {
		lent.Delete(number)
	}
	return err
}

//export opsmithGoRelease
func opsmithGoRelease(context unsafe.Pointer) { lent.Delete(uintptr(context)) }

//export opsmithGoBackward
func opsmithGoBackward(context unsafe.Pointer, saved, grads *C.opsmith_tensor_list,
	results **C.opsmith_tensor, count C.int64_t) *C.opsmith_error {
	function, _ := lent.Load(uintptr(context))
	err := Scope(func() error {
		var c cabi.Call
		given, gradients := cabi.Items[Tensor](&c, unsafe.Pointer(saved)), cabi.Items[Tensor](&c, unsafe.Pointer(grads))
		made, err := contained(function.(BackwardFunc), given, gradients)
		if err != nil {
			return err
		}
		for i, each := range made {
			if handle := c.Handle((*cabi.Handle)(each), "gradient"); handle != 0 && c.IsReady() {
				c.Succeeded(unsafe.Pointer(C.retain(C.uintptr_t(handle), &unsafe.Slice(results, count)[i])))
			}
		}
		return c.End()
	})
	if err != nil {
		return (*C.opsmith_error)(cabi.ToC(err))
	}
	return nil
}

// A panic must not unwind through libtorch, so it becomes the backward pass's error.
func contained(function BackwardFunc, saved, grads []*Tensor) (made []*Tensor, err error) {
	hasReturned := false
	defer func() {
		switch cause := recover().(type) {
		case nil:
			if !hasReturned {
				// Nothing can stop that, and the library would be left in the middle of a call.
				go panic("opsmith: a callback called runtime.Goexit, as testing's Fatal does")
				select {}
			}
		case error:
			err = fmt.Errorf("a callback panicked: %w", cause)
		default:
			err = &Error{Kind: ErrorKindCallback, Message: fmt.Sprint("a callback panicked: ", cause)}
		}
	}()
	made, err = function(saved, grads)
	hasReturned = true
	return made, err
}
