package opsmith

import "fmt"

// Context is what the forward half of a function tells autograd.
type Context struct {
	// The backward half gets these.
	Saved []*Tensor
	// The inputs that were changed in place.
	Dirty []*Tensor
	// The outputs that have no gradient.
	NonDifferentiable []*Tensor
}

// BackwardFunc gets the saved tensors and a gradient for each result. It gives one, or nil, for each
// input. It runs in a [Scope] of its own.
type BackwardFunc func(saved, grads []*Tensor) ([]*Tensor, error)

// Differentiable gives the results of forward, which runs with gradients off, as a differentiable
// function of inputs.
func Differentiable(name string, inputs []*Tensor, forward func(*Context) ([]*Tensor, error),
	backward BackwardFunc) (results []*Tensor, err error) {
	var c Context
	var outputs []*Tensor
	if err = NoGrad(func() error { outputs, err = forward(&c); return err }); err != nil {
		return nil, err
	}
	counted := func(saved, grads []*Tensor) ([]*Tensor, error) {
		made, err := backward(saved, grads)
		if err == nil && len(made) != len(inputs) {
			text := fmt.Sprint("the backward function gave ", len(made), " gradients for ", len(inputs), " inputs")
			err = &Error{Kind: ErrorKindValue, Message: text}
		}
		return made, err
	}
	err = lend(counted, func(each callback) error {
		results, err = AttachBackward(name, inputs, outputs, c.Saved, c.Dirty, c.NonDifferentiable,
			true, each.run, each.context, each.release)
		return err
	})
	return results, err
}

// AddHook calls hook with each gradient of the tensor, in a [Scope] of its own. If that gives a tensor,
// it replaces the gradient.
func (self *Tensor) AddHook(hook func(grad *Tensor) (*Tensor, error)) (added *Hook, err error) {
	adapted := func(_, grads []*Tensor) ([]*Tensor, error) {
		if grads[0] == nil {
			return nil, nil
		}
		other, err := hook(grads[0])
		return []*Tensor{other}, err
	}
	err = lend(adapted, func(each callback) error {
		added, err = self.HookNew(each.run, each.context, each.release)
		return err
	})
	return added, err
}

// Backward adds the gradients of a tensor with one element to the leaves that it depends on.
func (self *Tensor) Backward(options ...BackwardOptions) error {
	return Backward([]*Tensor{self}, options...)
}
