package cabi

// #include <opsmith/types.h>
// #include <stdlib.h>
import "C"

import (
	"fmt"
	"strings"
	"unsafe"
)

// A list of int is passed as one of int64_t.
var _ = [1]int{}[unsafe.Sizeof(int(0))-8]

// Call keeps one call's arguments alive, and its first error.
type Call struct {
	first [3]*Handle
	count int
	rest  *rest
	err   error
}

type rest struct {
	handles []*Handle
	texts   []*C.char
}

func (c *Call) more() *rest {
	if c.rest == nil {
		c.rest = new(rest)
	}
	return c.rest
}

func (c *Call) refuse(kind ErrorKind, message string) {
	if c.err == nil {
		c.err = &Error{Kind: kind, Message: message}
	}
}

// IsReady tells whether every argument was accepted.
func (c *Call) IsReady() bool { return c.err == nil }

// Succeeded takes over what the C function returned.
func (c *Call) Succeeded(failure unsafe.Pointer) bool {
	if failure != nil {
		c.err = fromC(failure)
	}
	return failure == nil
}

// End lets go of the arguments, and gives the error.
func (c *Call) End() error {
	for _, each := range c.first[:c.count] {
		if state := each.state.Add(-oneUser); state&closed != 0 {
			each.freeIfUnused(state)
		}
	}
	if c.rest != nil {
		c.rest.end()
	}
	return c.err
}

func (r *rest) end() {
	for _, each := range r.handles {
		each.done()
	}
	for _, each := range r.texts {
		C.free(unsafe.Pointer(each))
	}
}

// Handle gives C's handle, which is not freed before End.
func (c *Call) Handle(h *Handle, name string) uintptr {
	if h == nil {
		return 0
	}
	isOpen := h.use()
	if next := uint(c.count); isOpen && next < uint(len(c.first)) {
		c.first[next] = h
		c.count++
		return h.address
	}
	return c.rareHandle(h, isOpen, name)
}

//go:noinline
func (c *Call) rareHandle(h *Handle, isOpen bool, name string) uintptr {
	c.more().handles = append(c.more().handles, h)
	if !isOpen {
		c.refuse(ValueError, "argument '"+name+"' has been closed")
	}
	return h.address
}

// List is an array for C. Data is nil only for a list that is absent.
type List struct {
	Data   unsafe.Pointer
	Length int
}

var nothing [2]uintptr

// Numbers is a list that C reads where it lies.
func Numbers[T any](items []T) List {
	if len(items) > 0 {
		return List{unsafe.Pointer(&items[0]), len(items)}
	}
	if items == nil {
		return List{}
	}
	return List{Data: unsafe.Pointer(&nothing)}
}

func converted[T, Raw any](items []T, convert func(T) Raw) List {
	if items == nil {
		return List{}
	}
	raw := make([]Raw, len(items))
	for i, each := range items {
		raw[i] = convert(each)
	}
	return Numbers(raw)
}

// Handles is a list of any type that is defined as Handle.
func Handles[T any](c *Call, items []*T, name string) List {
	return converted(items, func(each *T) uintptr {
		return c.Handle((*Handle)(unsafe.Pointer(each)), name)
	})
}

// Codes is a list of an enum's members.
func Codes[T ~int32](items []T) List { return converted(items, func(each T) T { return each - 1 }) }

func (c *Call) checkText(text, name string) {
	if strings.IndexByte(text, 0) >= 0 {
		c.refuse(ValueError, "argument '"+name+"' has a zero byte")
	}
}

// Text is zero-terminated text.
func (c *Call) Text(text, name string) unsafe.Pointer {
	c.checkText(text, name)
	return unsafe.Pointer(&[]byte(text + "\x00")[0])
}

// OptionalText is the same, or nil.
func (c *Call) OptionalText(text *string, name string) unsafe.Pointer {
	if text == nil {
		return nil
	}
	return c.Text(*text, name)
}

// Texts is a list of texts.
func (c *Call) Texts(items []string, name string) List {
	return converted(items, func(each string) uintptr {
		c.checkText(each, name)
		made := C.CString(each)
		c.more().texts = append(c.more().texts, made)
		return uintptr(unsafe.Pointer(made))
	})
}

// Index is one item of a subscript. Its zero value is the position 0.
type Index struct {
	Kind              int32
	Start, Stop, Step int
	Tensor            *Handle
}

// Subscripts is a list of those.
func (c *Call) Subscripts(items []Index, name string) List {
	type raw struct {
		kind              int32
		start, stop, step int
		tensor            uintptr
	}
	return converted(items, func(each Index) raw {
		return raw{each.Kind, each.Start, each.Stop, each.Step, c.Handle(each.Tensor, name)}
	})
}

// OnlyOne gives the position of a call's options, of which it may have one struct.
func (c *Call) OnlyOne(count int) int {
	if count > 1 {
		c.refuse(ValueError, fmt.Sprint("a call takes one struct of options, not ", count))
	}
	return 0
}

// Given is an optional number, and whether it is there.
func Given[T any](optional *T) (value T, isGiven bool) {
	if optional == nil {
		return value, false
	}
	return *optional, true
}

// Or is the value, or its default in place of zero.
func Or[T comparable](value, fallback T) T {
	var zero T
	if value == zero {
		return fallback
	}
	return value
}

// OrPointer is the same for a number.
func OrPointer[T any](value *T, fallback T) *T {
	if value == nil {
		return &fallback
	}
	return value
}

// OrList is the same for a list.
func OrList[T any](value, fallback []T) []T {
	if value == nil {
		return fallback
	}
	return value
}
