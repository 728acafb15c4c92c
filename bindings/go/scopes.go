package opsmith

import (
	"opsmith/cabi"
	"runtime"
)

// Scope runs body, and then closes every tensor and other handle that this goroutine made in it, but
// for those that were told to Keep.
func Scope(body func() error) (err error) {
	cabi.InScope(func() *cabi.Handle {
		err = body()
		return nil
	})
	return err
}

// Scoped is the same for a function with a result, which passes to the enclosing scope if there is one.
func Scoped(body func() (*Tensor, error)) (result *Tensor, err error) {
	cabi.InScope(func() *cabi.Handle {
		result, err = body()
		return (*cabi.Handle)(result)
	})
	return result, err
}

// WithSettings runs body with the goroutine on one thread, and then puts back that thread's modes,
// CUDA device and streams. The functions that change those work only inside it.
func WithSettings(body func() error) error {
	return cabi.OnOwnThread(func() (err error) {
		saved, err := ThreadSettingsSave()
		if err != nil {
			return err
		}
		defer saved.Close()
		defer func() {
			if failure := saved.Restore(); failure != nil {
				runtime.LockOSThread() // For good, so that no other goroutine meets its settings.
				if err == nil {
					err = failure
				}
			}
		}()
		return body()
	})
}

func inOrder(steps ...func() error) error {
	return WithSettings(func() error {
		for _, step := range steps {
			if err := step(); err != nil {
				return err
			}
		}
		return nil
	})
}

// NoGrad runs body without recording operations for differentiation.
func NoGrad(body func() error) error {
	return inOrder(func() error { return SetGradEnabled(false) }, body)
}

// InferenceMode runs body in the mode in which new tensors carry no autograd state.
func InferenceMode(body func() error) error {
	return inOrder(func() error { return SetInferenceMode(true) }, body)
}

// Autocast runs body with the ops on that kind of device in mixed precision.
func Autocast(device DeviceType, dtype DType, body func() error) error {
	return inOrder(
		func() error { return SetAutocastDtype(device, dtype) },
		func() error { return SetAutocastEnabled(device, true) },
		func() error { _, err := AutocastIncrementNesting(); return err },
		body)
}

// Record runs body, which returns its results, and gives the plan of what it did with inputs.
func Record(inputs []*Tensor, body func() ([]*Tensor, error)) (plan *Plan, err error) {
	err = WithSettings(func() error {
		recorder, err := PlanBegin(inputs)
		if err != nil {
			return err
		}
		defer recorder.Close()
		outputs, err := body()
		if err == nil {
			plan, err = PlanEnd(recorder, outputs)
		}
		return err
	})
	return plan, err
}
