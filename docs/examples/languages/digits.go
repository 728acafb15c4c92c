// Loads weights, trains them on the digits, saves them, and runs a plan that scores them.
// It runs in the folder that prepare.py filled.
package main

import (
	"fmt"
	"log"
	op "opsmith"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	names := []string{"0.weight", "0.bias", "2.weight", "2.bias"}
	file := op.Must(op.WeightsOpen("start.safetensors"))
	images, labels := op.Must(file.Get("images")), op.Must(file.Get("labels"))
	var w []*op.Tensor
	for i, name := range names {
		w = append(w, op.Must(file.Get(name)))
		check(w[i].RequiresGrad_())
	}
	adam := op.Must(op.OptimizerAdam(w, op.OptimizerAdamOptions{Lr: op.Some(5e-3)}))

	for epoch := 1; epoch <= 5; epoch++ {
		total := 0.0
		for start := 0; start < op.Must(images.Size(0)); start += 32 {
			check(op.Scope(func() error { // It frees the step's tensors.
				rows := op.Range(start, start+32)
				hidden := op.Must(op.Must(images.Index(rows)).Linear(w[0], op.LinearOptions{Bias: w[1]}))
				scores := op.Must(op.Must(hidden.Relu()).Linear(w[2], op.LinearOptions{Bias: w[3]}))
				loss := op.Must(scores.CrossEntropy(op.Must(labels.Index(rows))))
				total += op.Must(op.ValueOf[float64](loss))
				check(adam.ZeroGrad())
				check(loss.Backward())
				return adam.Step()
			}))
		}
		fmt.Printf("epoch %d loss %.4f\n", epoch, total)
	}
	check(op.WeightsSave("trained.safetensors", names, w))

	accuracy := op.Must(op.PlanLoad("accuracy.plan"))
	results := op.Must(accuracy.Run(append(w, images, labels)))
	fmt.Printf("accuracy %.4f\n", op.Must(op.ValueOf[float64](results[0])))
}
