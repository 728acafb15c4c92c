// The calls of calls.c, in longer rounds, so that each has its share of collections.
package main

import (
	"fmt"
	"math"
	op "opsmith"
	"time"
)

const calls, inAScope = 800, 16

func best(name string, group int, run func()) {
	least := 1.0
	for round := 0; round < 10; round++ {
		start := time.Now()
		for i := 0; i < 10*calls; i += group {
			run()
		}
		least = math.Min(least, time.Since(start).Seconds()/(10*calls))
	}
	fmt.Println(name, least)
}

func both(name string, call func() (*op.Tensor, error)) {
	best(name, 1, func() { op.Must(call()).Close() })
	best(name+" in a scope", inAScope, func() {
		op.Scope(func() error {
			for i := 0; i < inAScope; i++ {
				op.Must(call())
			}
			return nil
		})
	})
}

func main() {
	randn := func() *op.Tensor { return op.Must(op.Randn([]int{8, 8})) }
	a, b, sum := randn(), randn(), randn()
	both("add", func() (*op.Tensor, error) { return a.Add(b) })
	both("relu", a.Relu)
	both("add_", func() (*op.Tensor, error) { return nil, sum.Add_(b) })
	both("exp", a.Exp)
}
