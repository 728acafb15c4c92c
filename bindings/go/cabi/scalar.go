package cabi

// #include <opsmith/types.h>
import "C"

import "reflect"

// Scalar is a value of any of Go's boolean and number types.
type Scalar interface{}

// RawScalar is laid out as C's scalar is. A kind of -1 is the absent one.
type RawScalar struct {
	kind       int32
	integer    int64
	real, imag float64
}

// Scalar gives C's form of one.
func (c *Call) Scalar(value Scalar, name string, isOptional bool) RawScalar {
	switch number := value.(type) {
	case int:
		return RawScalar{kind: C.OPSMITH_SCALAR_KIND_INT, integer: int64(number)}
	case float64:
		return RawScalar{kind: C.OPSMITH_SCALAR_KIND_FLOAT, real: number}
	}
	return c.rareScalar(value, name, isOptional)
}

func (c *Call) rareScalar(value Scalar, name string, isOptional bool) RawScalar {
	switch number := reflect.ValueOf(value); {
	case number.CanInt():
		return RawScalar{kind: C.OPSMITH_SCALAR_KIND_INT, integer: number.Int()}
	case number.CanUint() && number.Type().Size() < 8:
		return RawScalar{kind: C.OPSMITH_SCALAR_KIND_INT, integer: int64(number.Uint())}
	case number.CanUint():
		return RawScalar{kind: C.OPSMITH_SCALAR_KIND_UINT, integer: int64(number.Uint())}
	case number.CanFloat():
		return RawScalar{kind: C.OPSMITH_SCALAR_KIND_FLOAT, real: number.Float()}
	case number.CanComplex():
		return RawScalar{C.OPSMITH_SCALAR_KIND_COMPLEX, 0, real(number.Complex()), imag(number.Complex())}
	case number.Kind() == reflect.Bool && number.Bool():
		return RawScalar{kind: C.OPSMITH_SCALAR_KIND_BOOL, integer: 1}
	case number.Kind() == reflect.Bool:
		return RawScalar{kind: C.OPSMITH_SCALAR_KIND_BOOL}
	case value != nil:
		c.refuse(TypeError, "argument '"+name+"' must be a number, not "+number.Type().String())
	case !isOptional:
		c.refuse(TypeError, "argument '"+name+"' must be a number, not nil")
	}
	return RawScalar{kind: -1}
}

// Scalars is a list of them.
func (c *Call) Scalars(items []Scalar, name string) List {
	return converted(items, func(each Scalar) RawScalar { return c.Scalar(each, name, false) })
}

// OrScalar is the value, or its default in place of nil.
func OrScalar(value, fallback Scalar) Scalar {
	if value == nil {
		return fallback
	}
	return value
}

// Value is a bool, an int64, a uint64, a float64 or a complex128.
func (s *RawScalar) Value() Scalar {
	switch s.kind {
	case C.OPSMITH_SCALAR_KIND_BOOL:
		return s.integer != 0
	case C.OPSMITH_SCALAR_KIND_INT:
		return s.integer
	case C.OPSMITH_SCALAR_KIND_UINT:
		return uint64(s.integer)
	case C.OPSMITH_SCALAR_KIND_FLOAT:
		return s.real
	}
	return complex(s.real, s.imag)
}
