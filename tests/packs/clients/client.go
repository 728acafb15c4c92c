package main

import (
	"fmt"
	op "opsmith"
	"opsmith/packs/sampler"
)

func main() {
	x := op.Must(op.FromSlice([]float32{1, 2, 3, 4}, 2, 2))
	fmt.Println(op.Must(sampler.End(x, sampler.EndOptions{Side: sampler.SideFirst, Dims: []int{0}})))
	fmt.Println(op.Must(sampler.End(x)))
	fmt.Println(op.Must(op.Must(sampler.NewTally()).Add(x)))
	text, side, device, number, err := sampler.Match(x)
	if err == nil && side == sampler.SideLast && device == op.CPU {
		fmt.Print(text, number, "\n")
	}
	_, err = sampler.Project(x, op.Must(x.Index(op.At(0))))
	fmt.Println(err)
}
