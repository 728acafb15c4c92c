// Runs each case that the first file has tensors for, and saves what they give in the second.
package main

import (
	"errors"
	"fmt"
	"opsmith"
	"os"
)

var meta = opsmith.Device{Type: opsmith.DeviceTypeMeta, Index: -1}
var kept []*opsmith.Tensor

func keepNumber(number float64) {
	kept = append(kept, opsmith.Must(opsmith.FromSlice([]float64{number}, []int{}...)))
}

// The last is the call's error.
func keep(results ...any) error {
	if err, failed := results[len(results)-1].(error); failed {
		return err
	}
	for _, each := range results {
		switch value := each.(type) {
		case *opsmith.Tensor:
			kept = append(kept, value)
		case []*opsmith.Tensor:
			kept = append(kept, value...)
		case bool:
			keepNumber(map[bool]float64{true: 1}[value])
		case opsmith.DType:
			keepNumber(float64(value - 1))
		}
	}
	return nil
}

func main() {
	file := opsmith.Must(opsmith.WeightsOpen(os.Args[1]))
	var names []string
	for i, run := range cases {
		name := func(item int) string { return fmt.Sprint(i, ".", item) }
		if !opsmith.Must(file.Contains(fmt.Sprint(i))) {
			continue
		}
		var given []*opsmith.Tensor
		for opsmith.Must(file.Contains(name(len(given)))) {
			given = append(given, opsmith.Must(file.Get(name(len(given)))))
		}
		opsmith.Must(0, opsmith.ManualSeed(7))
		if failure := new(opsmith.Error); errors.As(run(given), &failure) {
			fmt.Println(i, failure.Kind-1)
		}
		for item := 0; len(names) < len(kept); item++ {
			names = append(names, name(item))
		}
	}
	opsmith.Must(0, opsmith.WeightsSave(os.Args[2], names, kept))
}
