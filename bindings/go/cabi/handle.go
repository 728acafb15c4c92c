// Package cabi is what the generated functions are made of, here and in packs. Nothing else may use
// it, and it can change in any release.
package cabi

/*
#cgo CFLAGS: -I${SRCDIR}/../../../include
#include <stdint.h>

static void free_handle(uintptr_t address, uintptr_t function) {
  ((void (*)(void*))function)((void*)address);
}
*/
import "C"

import (
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"
)

// The bits of a handle's state. The rest counts the calls that are using it.
const (
	closed  = 1
	freed   = 2
	kept    = 4 // It is in no scope.
	oneUser = 8
)

// A C handle, and the function that frees it.
type owned struct{ address, free uintptr }

func (o owned) release() {
	if o.address != 0 {
		C.free_handle(C.uintptr_t(o.address), C.uintptr_t(o.free))
	}
}

// Setting a finaliser costs more than a small op, so the objects that have one are used again.
var finalised = sync.Pool{New: func() any {
	made := new(keeper)
	runtime.SetFinalizer(made, func(last *keeper) { last.release() })
	return made
}}

type keeper struct {
	owned
	_ *byte // With a pointer in it, it never shares an allocation that would keep it alive.
}

// Handle owns a handle of the C ABI. Any goroutine may use it or close it at any time.
type Handle struct {
	owned
	keeper *keeper
	state  atomic.Int32
}

// Own takes over a result. It belongs to that scope or, with none, to the collector.
func Own(address, free unsafe.Pointer, scope uintptr) *Handle {
	if address == nil {
		return nil
	}
	if scope != 0 {
		return scopeOf(scope).add(owned{uintptr(address), uintptr(free)})
	}
	made := &Handle{owned: owned{uintptr(address), uintptr(free)}}
	made.state.Store(kept)
	made.finalise()
	return made
}

func (h *Handle) finalise() {
	h.keeper = finalised.Get().(*keeper)
	h.keeper.owned = h.owned
}

func (h *Handle) freeNow() {
	if keeper := h.keeper; keeper != nil {
		h.keeper, keeper.owned = nil, owned{}
		finalised.Put(keeper)
	}
	h.release()
}

// The handle is not freed between use and done, which follows even if use gives false.
func (h *Handle) use() bool { return h.state.Add(oneUser)&closed == 0 }

func (h *Handle) done() { h.freeIfUnused(h.state.Add(-oneUser)) }

func (h *Handle) freeIfUnused(state int32) {
	if state&^kept == closed && h.state.CompareAndSwap(state, state|freed) {
		h.freeNow()
	}
}

// markClosed tells whether the caller must free the handle. It does nothing if a bit of unless is set.
func (h *Handle) markClosed(unless int32) bool {
	for {
		state := h.state.Load()
		if state&(closed|unless) != 0 {
			return false
		}
		next := state | closed
		if state < oneUser {
			next |= freed
		}
		if h.state.CompareAndSwap(state, next) {
			return state < oneUser
		}
	}
}

// Close frees the handle, or leaves that to the last call that is using it. It never fails.
func (h *Handle) Close() error {
	if h != nil && h.markClosed(0) {
		h.freeNow()
	}
	return nil
}

// Keep takes the handle out of its scope.
func (h *Handle) Keep() {
	if h == nil {
		return
	}
	h.use()
	defer h.done()
	for state := h.state.Load(); state&(closed|kept) == 0; state = h.state.Load() {
		if h.state.CompareAndSwap(state, state|kept) {
			h.finalise()
		}
	}
}
