// Package opsmith is PyTorch's kernels and autograd, through opsmith's C ABI.
//
// Each op of the registry is a method of [Tensor], or a function if it has no tensor of its own.
// The arguments that have defaults are the fields of an optional struct, in which a zero field is
// its default:
//
//	y, err := x.Conv2d(weight, opsmith.Conv2dOptions{Bias: bias, Stride: []int{2, 2}})
//
// # Memory
//
// The collector cannot see how much memory a tensor holds. So close each one, or make it inside a
// [Scope]. One that is forgotten is freed when the collector finds it. Using a closed one is an error.
//
// # Goroutines
//
// Any goroutine may use or close any value. Each call locks the memory and the graphs that it can
// reach, so goroutines train separate models at once. Modes such as [NoGrad] last for one function,
// and do not pass to the goroutines that it starts.
package opsmith

import "opsmith/cabi"

func init() {
	if err := EnableSafety(); err != nil {
		panic(err)
	}
}

// Error is why a call failed. An error that a hook or a backward function returns comes back as it is.
type Error = cabi.Error

// Scalar is a value of any boolean or number type. Its kind decides how it promotes a tensor's dtype.
// A result is a bool, an int64, a uint64, a float64 or a complex128.
type Scalar = cabi.Scalar

// Device is where a tensor lives. An Index of -1 is the current device of that type.
type Device struct {
	Type  DeviceType
	Index int
}

// CPU is host memory.
var CPU = Device{DeviceTypeCpu, -1}

// CUDA is the device with that index.
func CUDA(index int) Device { return Device{DeviceTypeCuda, index} }

// Some gives an option for which Go's zero would be a value of its own.
func Some[T any](value T) *T { return &value }

// Must gives the value, and panics if there is an error. It is for programs that could only exit.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
