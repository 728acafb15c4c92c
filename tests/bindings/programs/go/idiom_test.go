// What the Go module has besides the ops.
package program

import (
	"errors"
	"fmt"
	"net"
	op "opsmith"
	"reflect"
	"strings"
	"testing"
)

type tensors = []*op.Tensor

func vector(values ...float32) *op.Tensor { return op.Must(op.FromSlice(values)) }

func leaf(values ...float32) *op.Tensor {
	made := vector(values...)
	return op.Must(made, made.RequiresGrad_())
}

func same(t *testing.T, found, expected any) {
	t.Helper()
	if !reflect.DeepEqual(found, expected) {
		t.Errorf("found %v, expected %v", found, expected)
	}
}

func holds(t *testing.T, tensor *op.Tensor, expected ...float32) {
	t.Helper()
	same(t, op.Must(op.ToSlice[float32](tensor)), expected)
}

func second[T any](_ T, err error) error { return err }

func fails(t *testing.T, err error, kind op.ErrorKind, text string) {
	t.Helper()
	if failure := new(op.Error); !errors.As(err, &failure) || failure.Kind != kind || !strings.Contains(err.Error(), text) {
		t.Errorf("found %#v, expected the kind %d with %q", err, kind, text)
	}
}

func TestArraysAndPrinting(t *testing.T) {
	x := op.Must(op.FromSlice([]int{1, 2, 3, 4, 5, 6}, 2, -1))
	same(t, []any{op.Must(x.Dtype()), op.Must(x.Device())}, []any{op.Int64, op.CPU})
	same(t, [][]int{op.Must(x.Sizes()), op.Must(op.Must(x.T()).Strides())}, [][]int{{2, 3}, {1, 3}})
	same(t, len(op.Must(op.Must(op.Zeros(make([]int, 11))).Sizes())), 11)
	holds(t, op.Must(x.T()), 1, 4, 2, 5, 3, 6)
	same(t, op.Must(op.ToSlice[bool](op.Must(vector(1, 5).GtScalar(uint8(2))))), []bool{false, true})
	z := op.Must(op.FromSlice([]complex128{1 + 2i}))
	same(t, op.Must(op.Must(z.MulScalar(1+2i)).Item()), op.Scalar(-3+4i))
	same(t, fmt.Sprint(vector(0.5), op.Float32), "tensor([0.5000]) float32")
	huge := op.Must(vector(1).Expand([]int{1 << 40}))
	fails(t, second(op.ToSlice[float32](huge)), op.ErrorKindOutOfMemory, "2^32")
}

func TestAMistakeIsAnError(t *testing.T) {
	x := vector(1, 2)
	fails(t, second(x.Select(0, 9)), op.ErrorKindIndex, "out of range")
	fails(t, second(x.Add(nil)), op.ErrorKindValue, "'other' is NULL")
	fails(t, second(x.MulScalar("2")), op.ErrorKindType, "must be a number, not string")
	fails(t, second(x.MulScalar(nil)), op.ErrorKindType, "not nil")
	fails(t, second(x.ToDtype(0)), op.ErrorKindValue, "dtype")
	fails(t, second(x.Gelu(op.GeluOptions{Approximate: "none\x00"})), op.ErrorKindValue, "zero byte")
	fails(t, second(x.Add(x, op.AddOptions{}, op.AddOptions{})), op.ErrorKindValue, "one struct")
	fails(t, second(op.ValueOf[int](x)), op.ErrorKindValue, "2 elements")
	fails(t, op.SetGradEnabled(false), op.ErrorKindValue, "inside WithSettings")
}

func TestIndexingAndDefaults(t *testing.T) {
	x := op.Must(op.Must(op.Arange(6.0)).View([]int{2, 3}))
	holds(t, op.Must(x.Index(op.All, op.At(-1))), 2, 5)
	holds(t, op.Must(x.Index(op.By(op.Must(x.GtScalar(3))))), 4, 5)
	same(t, op.Must(op.Must(x.Index(op.Ellipsis, op.NewAxis)).Sizes()), []int{2, 3, 1})
	same(t, x.SetItemScalar([]op.Index{op.At(0), op.Stepped(0, op.End, 2)}, 9), nil)
	holds(t, x, 9, 1, 9, 3, 4, 5)
	// Zero is a value of its own, wherever the default is another.
	holds(t, op.Must(x.Add(x, op.AddOptions{Alpha: 0})), 9, 1, 9, 3, 4, 5)
	same(t, op.Must(op.Must(x.Flatten(op.FlattenOptions{EndDim: op.Some(0)})).Dim()), 2)
	same(t, op.Must(op.Must(op.Ones(nil, op.OnesOptions{Dtype: op.Uint8})).Dtype()), op.Uint8)
}

func cube(x *op.Tensor) *op.Tensor {
	forward := func(c *op.Context) (tensors, error) {
		c.Saved = tensors{x}
		return tensors{op.Must(x.PowScalar(3))}, nil
	}
	backward := func(saved, grads tensors) (tensors, error) {
		return tensors{op.Must(op.Must(op.Must(saved[0].Square()).MulScalar(3)).Mul(grads[0]))}, nil
	}
	return op.Must(op.Must(op.Differentiable("Cube", tensors{x}, forward, backward))[0].Sum())
}

func TestFunctionsAndHooks(t *testing.T) {
	x := leaf(1, 2)
	hook := op.Must(x.AddHook(func(grad *op.Tensor) (*op.Tensor, error) { return grad.MulScalar(2) }))
	same(t, cube(x).Backward(), nil)
	holds(t, op.Must(x.GetGrad()), 6, 24)
	same(t, hook.Remove(), nil)
	options := op.GradOptions{CreateGraph: true, AllowUnused: true}
	grads := op.Must(op.Grad(tensors{cube(x)}, tensors{x, leaf(1)}, options))
	same(t, grads[1], (*op.Tensor)(nil))
	holds(t, op.Must(op.Grad(tensors{op.Must(grads[0].Sum())}, tensors{x}))[0], 6, 12)
}

func TestACallbacksErrorOrPanicComesBack(t *testing.T) {
	mine := errors.New("mine")
	backward := func(hook func(*op.Tensor) (*op.Tensor, error)) error {
		x := leaf(1)
		op.Must(x.AddHook(hook))
		return x.Backward()
	}
	same(t, backward(func(*op.Tensor) (*op.Tensor, error) { return nil, mine }) == mine, true)
	same(t, errors.Is(backward(func(*op.Tensor) (*op.Tensor, error) { panic(mine) }), mine), true)
	fails(t, backward(func(*op.Tensor) (*op.Tensor, error) { panic(42) }), op.ErrorKindCallback, "42")
	closed := func(grad *op.Tensor) (*op.Tensor, error) { return grad, grad.Close() }
	fails(t, backward(closed), op.ErrorKindValue, "closed")
}

func TestModes(t *testing.T) {
	x, eye := leaf(1), op.Must(op.Eye(2))
	state := func() []any {
		y := op.Must(x.Exp())
		return []any{op.Must(y.RequiresGrad()), op.Must(y.IsInference()), op.Must(op.Must(eye.Mm(eye)).Dtype())}
	}
	expect := func(expected ...any) func() error {
		return func() error { same(t, state(), expected); return nil }
	}
	same(t, op.WithSettings(func() error {
		same(t, op.NoGrad(expect(false, false, op.Float32)), nil)
		same(t, op.InferenceMode(expect(false, true, op.Float32)), nil)
		same(t, op.Autocast(op.DeviceTypeCpu, op.Bfloat16, expect(true, false, op.Bfloat16)), nil)
		return expect(true, false, op.Float32)()
	}), nil)
}

func TestPlansAndTheTape(t *testing.T) {
	x, scale := vector(1, 1), vector(2, 3)
	plan := op.Must(op.Record(tensors{x}, func() (tensors, error) { return tensors{op.Must(x.Mul(scale))}, nil }))
	holds(t, op.Must(plan.Run(tensors{vector(5, 5)}))[0], 10, 15)

	builder := op.Must(op.NewTapeBuilder(op.Float32, []int{2}))
	product := op.Must(builder.Apply(op.OpcodeMul, []int{0, 1}))
	_, gradient, err := op.Must(builder.Finish([]int{product})).Gradient(scale)
	holds(t, op.Must(gradient, err), 3, 2)
}

func TestDevicesAndGroups(t *testing.T) {
	if op.Must(op.CudaDeviceCount()) == 0 {
		fails(t, second(op.NewStream(-1, 0)), op.ErrorKindRuntime, "CUDA")
	}
	listener := op.Must(net.Listen("tcp", "127.0.0.1:0"))
	port := listener.Addr().(*net.TCPAddr).Port
	listener.Close()
	sums := make(chan *op.Tensor)
	for rank := 0; rank < 2; rank++ {
		go func(rank int) {
			group := op.Must(op.NewProcessGroup(op.BackendGloo, "127.0.0.1", port, rank, 2, 60, false))
			x := vector(1, float32(rank))
			op.Must(0, op.Must(group.AllReduce(x, op.ReduceOpSum)).Wait())
			sums <- op.Must(x, op.Must(group.Barrier()).Wait())
		}(rank)
	}
	holds(t, <-sums, 2, 1)
	holds(t, <-sums, 2, 1)
}
