// Closing, scopes, the collector and goroutines.
package program

import (
	op "opsmith"
	"runtime"
	"sync"
	"testing"
	"time"
)

func isOpen(tensor *op.Tensor) bool { return second(tensor.Dim()) == nil }

// The library lets go of a hook when it frees the tensor, and the collector then finds the token.
func watched(freed chan bool) *op.Tensor {
	x, token := leaf(1), new([32]byte)
	runtime.SetFinalizer(token, func(*[32]byte) { freed <- true })
	hook := op.Must(x.AddHook(func(*op.Tensor) (*op.Tensor, error) { runtime.KeepAlive(token); return nil, nil }))
	return op.Must(x, hook.Close())
}

func TestATensorIsFreedHoweverItEnds(t *testing.T) {
	var held *op.Tensor
	ways := map[string]func(chan bool){
		"closed":    func(freed chan bool) { held = watched(freed); held.Close() },
		"scope":     func(freed chan bool) { op.Scope(func() error { held = watched(freed); return nil }) },
		"forgotten": func(freed chan bool) { watched(freed) },
		"kept":      func(freed chan bool) { op.Scope(func() error { watched(freed).Keep(); return nil }) },
		"panic": func(freed chan bool) {
			defer func() { recover() }()
			op.Scope(func() error { held = watched(freed); panic("leaves") })
		},
	}
	for name, way := range ways {
		freed := make(chan bool, 1)
		way(freed)
		for tries := 0; len(freed) == 0 && tries < 2000; tries++ {
			runtime.GC()
			time.Sleep(time.Millisecond)
		}
		if len(freed) == 0 {
			t.Error("not freed:", name)
		}
		runtime.KeepAlive(held)
	}
}

func TestAScopeClosesWhatItsGoroutineMade(t *testing.T) {
	outside := vector(1)
	var made, kept, passed, others *op.Tensor
	op.Scope(func() error {
		passed = op.Must(op.Scoped(func() (*op.Tensor, error) {
			made, kept = vector(2), vector(3).Keep()
			done := make(chan *op.Tensor)
			go func() { done <- vector(4) }()
			others = <-done
			return made.Add(outside)
		}))
		same(t, []bool{isOpen(made), isOpen(passed)}, []bool{false, true})
		return second(op.Scoped(func() (*op.Tensor, error) { return outside, nil }))
	})
	same(t, []bool{isOpen(passed), isOpen(kept), isOpen(others), isOpen(outside)}, []bool{false, true, true, true})
	fails(t, second(outside.Add(made)), op.ErrorKindValue, "'other' has been closed")
	same(t, []error{made.Close(), (*op.Tensor)(nil).Close(), new(op.Tensor).Close()}, []error{nil, nil, nil})
}

func together(bodies ...func()) {
	var all sync.WaitGroup
	for _, body := range bodies {
		all.Add(1)
		go func(body func()) { defer all.Done(); body() }(body)
	}
	all.Wait()
}

func TestClosingDuringACallLeavesTheCallWhole(t *testing.T) {
	for round := 0; round < 300; round++ {
		x := op.Must(op.Ones([]int{1 << 16}))
		use := func() {
			for sum, err := x.Sum(); err == nil; sum, err = x.Sum() {
				holds(t, sum, 1<<16)
			}
		}
		together(use, use, func() { runtime.Gosched(); x.Close() }, func() { x.Keep().Close() })
	}
}

func TestAModeStaysWithItsGoroutine(t *testing.T) {
	x := leaf(1)
	check := func(expected bool) error {
		for i := 0; i < 300; i++ {
			runtime.Gosched()
			same(t, op.Must(op.Must(x.Exp()).RequiresGrad()), expected)
		}
		return nil
	}
	with, without := func() { check(true) }, func() { op.NoGrad(func() error { return check(false) }) }
	together(with, without, with, without, with, without)
}

func TestGoroutinesThatWriteAndResizeLoseNothing(t *testing.T) {
	total, growing := op.Must(op.Zeros([]int{512})), vector(0)
	add := func() {
		view := op.Must(total.View([]int{2, 256}))
		for i := 0; i < 5000; i++ {
			op.Must(0, view.AddScalar_(1))
			holds(t, op.Must(growing.Sum()), 0)
		}
	}
	grow := func() {
		for size := 1; size < 3000; size++ {
			op.Must(0, growing.Resize_([]int{size}))
		}
	}
	together(add, add, add, grow)
	holds(t, op.Must(total.Min()), 15000)
}
