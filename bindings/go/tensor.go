package opsmith

// #include <opsmith/types.h>
import "C"

import (
	"math"
	"opsmith/cabi"
	"unsafe"
)

// Element is a boolean or number type that a dtype matches. An int is an int64.
type Element = cabi.Element

// FromSlice makes a tensor with a copy of data, in row-major order. One size may be -1, and with no
// sizes it is a vector.
func FromSlice[T Element](data []T, size ...int) (*Tensor, error) {
	if size == nil {
		size = []int{len(data)}
	}
	return FromArray(cabi.Numbers(data).Data, len(data), DType(cabi.DTypeOf[T]()), size)
}

// CopyToSlice fills a slice of just that length with the elements in row-major order, converted to T.
func CopyToSlice[T Element](tensor *Tensor, data []T) error {
	return tensor.ToArray(cabi.Numbers(data).Data, len(data), DType(cabi.DTypeOf[T]()))
}

// ToSlice gives the elements in row-major order, converted to T.
func ToSlice[T Element](tensor *Tensor) ([]T, error) {
	count, err := tensor.Numel()
	if err != nil {
		return nil, err
	}
	data, err := cabi.Room[T](count)
	if err == nil {
		err = CopyToSlice(tensor, data)
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}

// ValueOf gives the one element of a tensor, converted to T.
func ValueOf[T Element](tensor *Tensor) (T, error) {
	var data [1]T
	err := CopyToSlice(tensor, data[:])
	return data[0], err
}

// C's own sizes are borrowed from the tensor, which another goroutine may reshape.
func (self *Tensor) extents(which int) ([]int, error) {
	for room := 8; ; {
		extents := make([]int, room)
		var arrays [2]unsafe.Pointer
		arrays[which] = unsafe.Pointer(&extents[0])
		rank, err := self.CopyShape(arrays[0], arrays[1], room)
		if rank <= room {
			return extents[:rank], err
		}
		room = rank
	}
}

// Sizes gives the size of each dimension.
func (self *Tensor) Sizes() ([]int, error) { return self.extents(0) }

// Strides gives the distance between neighbours along each dimension, in elements.
func (self *Tensor) Strides() ([]int, error) { return self.extents(1) }

// String gives the text of Python's repr.
func (self *Tensor) String() string {
	text, err := self.Repr()
	if err != nil {
		return "<a tensor that cannot be shown: " + err.Error() + ">"
	}
	return text
}

// Index is one item of a subscript.
type Index = cabi.Index

// End is the open end of a range.
const End = math.MaxInt

// The items that Python writes as ":", "None" and "...".
var (
	All      = Range(0, End)
	NewAxis  = Index{Kind: C.OPSMITH_INDEX_KIND_NEW_AXIS}
	Ellipsis = Index{Kind: C.OPSMITH_INDEX_KIND_ELLIPSIS}
)

// At is one position, which counts from the end if it is negative.
func At(position int) Index { return Index{Kind: C.OPSMITH_INDEX_KIND_INTEGER, Start: position} }

// Range is Python's start:stop.
func Range(start, stop int) Index { return Stepped(start, stop, 1) }

// Stepped is Python's start:stop:step.
func Stepped(start, stop, step int) Index {
	return Index{Kind: C.OPSMITH_INDEX_KIND_SLICE, Start: start, Stop: stop, Step: step}
}

// By is a tensor of indices, or a mask.
func By(tensor *Tensor) Index {
	return Index{Kind: C.OPSMITH_INDEX_KIND_TENSOR, Tensor: (*cabi.Handle)(tensor)}
}

// Index is Python's square brackets: x.Index(At(0), All, Range(1, 3)) is x[0, :, 1:3].
func (self *Tensor) Index(items ...Index) (*Tensor, error) { return self.GetItem(items) }
