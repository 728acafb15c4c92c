package cabi

/*
#include <stdint.h>

// Each generated function returns this with its results, so finding the scope costs no call.
__attribute__((weak)) __thread uintptr_t opsmith_go_scope;
static __thread int own_thread_depth;

static uintptr_t enter_scope(uintptr_t scope) {
  const uintptr_t outer = opsmith_go_scope;
  opsmith_go_scope = scope;
  return outer;
}

static void leave_scope(uintptr_t outer, const uintptr_t* pairs, int64_t count) {
  opsmith_go_scope = outer;
  while (count-- > 0) ((void (*)(void*))pairs[2 * count + 1])((void*)pairs[2 * count]);
}

static int add_own_thread_depth(int change) { return own_thread_depth += change; }
*/
import "C"

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// A scope is known in C by its number, and its goroutine stays on one thread meanwhile.
type scope struct {
	number uintptr
	// Its own handles are allocated several at a time, and used counts those of the last block.
	blocks []*block
	used   int
	// The results of inner scopes.
	adopted []*Handle
	ending  []owned
}

type block [16]Handle

var scopes struct {
	byNumber atomic.Pointer[[]*scope]
	mutex    sync.Mutex
	unused   []*scope
}

func scopeOf(number uintptr) *scope { return (*scopes.byNumber.Load())[number-1] }

func takeScope() *scope {
	scopes.mutex.Lock()
	defer scopes.mutex.Unlock()
	if last := len(scopes.unused) - 1; last >= 0 {
		found := scopes.unused[last]
		scopes.unused = scopes.unused[:last]
		return found
	}
	var all []*scope
	if known := scopes.byNumber.Load(); known != nil {
		all = *known
	}
	all = append(all, &scope{number: uintptr(len(all) + 1)})
	scopes.byNumber.Store(&all)
	return all[len(all)-1]
}

func (s *scope) add(result owned) *Handle {
	if s.used%len(block{}) == 0 {
		s.blocks, s.used = append(s.blocks, new(block)), 0
	}
	made := &s.blocks[len(s.blocks)-1][s.used]
	made.owned = result
	s.used++
	return made
}

// end closes all but result, which goes to the outer scope if it was this one's.
func (s *scope) end(outer uintptr, result *Handle) {
	finish := func(each *Handle) {
		switch {
		case each == result && outer == 0:
			each.Keep()
		case each == result:
			scopeOf(outer).adopted = append(scopeOf(outer).adopted, each)
		case each.markClosed(kept):
			s.ending = append(s.ending, each.owned)
		}
	}
	for i, each := range s.blocks {
		for k := 0; k < len(each) && each[k].address != 0; k++ {
			finish(&each[k])
		}
		s.blocks[i] = nil
	}
	for i, each := range s.adopted {
		finish(each)
		s.adopted[i] = nil
	}
	list := Numbers(s.ending)
	C.leave_scope(C.uintptr_t(outer), (*C.uintptr_t)(list.Data), C.int64_t(list.Length))
	s.blocks, s.used, s.adopted, s.ending = s.blocks[:0], 0, s.adopted[:0], s.ending[:0]
	scopes.mutex.Lock()
	scopes.unused = append(scopes.unused, s)
	scopes.mutex.Unlock()
}

// InScope runs body, and then closes the handles that this goroutine made in it, but for its result.
func InScope(body func() *Handle) (result *Handle) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	s := takeScope()
	outer := uintptr(C.enter_scope(C.uintptr_t(s.number)))
	defer func() { s.end(outer, result) }()
	return body()
}

// OnOwnThread runs body with the goroutine on one thread, whose settings it may then change.
func OnOwnThread(body func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	C.add_own_thread_depth(1)
	defer C.add_own_thread_depth(-1)
	return body()
}

// RequireOwnThread fails the call unless it is inside OnOwnThread.
func (c *Call) RequireOwnThread(function string) {
	if C.add_own_thread_depth(0) == 0 {
		c.refuse(ValueError, function+" changes a thread's settings, so call it inside WithSettings")
	}
}
