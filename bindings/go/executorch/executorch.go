// Package executorch is the ExecuTorch runtime. A program that imports only this never loads libtorch.
//
// Its handles are closed, kept and collected as those of the package opsmith are.
package executorch

import "opsmith/cabi"

// Error is why a call failed. For the runtime's own errors, its Detail is C's code of a [Status].
type Error = cabi.Error

// Open loads a .pte file, and checks its structure. A delegate's own data is not checked, so the
// file must be one that you trust.
func Open(path string) (*Program, error) {
	source, err := SourceFromFile(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return ProgramLoad(source)
}

// SourceFromSlice makes a source with a copy of the bytes.
func SourceFromSlice(bytes []byte) (*Source, error) {
	return SourceFromBytes(cabi.Numbers(bytes).Data, len(bytes))
}

// FromSlice makes a tensor with a copy of data, in row-major order. With no sizes it is a vector.
func FromSlice[T cabi.Element](data []T, sizes ...int) (*Value, error) {
	if sizes == nil {
		sizes = []int{len(data)}
	}
	return ValueFromArray(cabi.Numbers(data).Data, len(data), ElementType(cabi.DTypeOf[T]()), sizes)
}

// ToSlice gives a tensor's elements in row-major order. They must be of type T.
func ToSlice[T cabi.Element](value *Value) ([]T, error) {
	layout, err := value.Layout()
	if err != nil {
		return nil, err
	}
	defer layout.Close()
	count, _, _, err := layout.Size()
	if err != nil {
		return nil, err
	}
	data, err := cabi.Room[T](count)
	if err == nil {
		err = value.ToArray(cabi.Numbers(data).Data, count, ElementType(cabi.DTypeOf[T]()))
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}
