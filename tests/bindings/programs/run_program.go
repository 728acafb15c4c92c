// Runs an ExecuTorch program on ones, with no libtorch.
package main

import (
	"fmt"
	"opsmith/executorch"
	"os"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	method := must(executorch.MethodLoad(must(executorch.Open(os.Args[1])), "forward"))
	input := must(executorch.FromSlice([]float32{1, 1, 1, 1, 1, 1, 1, 1}, 2, 4))
	output := must(must(method.Run([]*executorch.Value{input})).Item(0))
	for _, each := range must(executorch.ToSlice[float32](output)) {
		fmt.Println(each)
	}
	fmt.Print(string(must(os.ReadFile("/proc/self/maps"))))
}
