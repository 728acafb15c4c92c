// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/custom_kernels.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_best_instruction_set {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_instruction_set out0;
} go_opsmith_best_instruction_set(void) {
  struct go_opsmith_best_instruction_set r = {.scope = opsmith_go_scope};
  r.error = opsmith_best_instruction_set(&r.out0);
  return r;
}

static struct go_opsmith_get_instruction_set {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_instruction_set out0;
} go_opsmith_get_instruction_set(void) {
  struct go_opsmith_get_instruction_set r = {.scope = opsmith_go_scope};
  r.error = opsmith_get_instruction_set(&r.out0);
  return r;
}

static struct go_opsmith_set_instruction_set {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_instruction_set(int32_t a0) {
  struct go_opsmith_set_instruction_set r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_instruction_set(a0 - 1);
  return r;
}

static struct go_opsmith_set_kernel_launcher {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_kernel_launcher(void* a0) {
  struct go_opsmith_set_kernel_launcher r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_kernel_launcher((opsmith_kernel_launcher)a0);
  return r;
}

static struct go_opsmith_register_torch_ops {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_register_torch_ops(void) {
  struct go_opsmith_register_torch_ops r = {.scope = opsmith_go_scope};
  r.error = opsmith_register_torch_ops();
  return r;
}

static struct go_opsmith_support_table {
  opsmith_error* error;
  uintptr_t scope;
  void* out0;
} go_opsmith_support_table(const char* a0, int64_t a1, const char* a2) {
  struct go_opsmith_support_table r = {.scope = opsmith_go_scope};
  r.error = opsmith_support_table(a0, a1, a2, &r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// BestInstructionSet is opsmith_best_instruction_set. The widest vector instructions that this
// processor has.
func BestInstructionSet() (InstructionSet, error) {
	var c cabi.Call
	var out0 InstructionSet
	if c.IsReady() {
		r := C.go_opsmith_best_instruction_set()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = InstructionSet(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// GetInstructionSet is opsmith_get_instruction_set. The vector instructions that opsmith's own CPU
// kernels use. They start as the best.
func GetInstructionSet() (InstructionSet, error) {
	var c cabi.Call
	var out0 InstructionSet
	if c.IsReady() {
		r := C.go_opsmith_get_instruction_set()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = InstructionSet(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// SetInstructionSet is opsmith_set_instruction_set. Chooses them for every thread. libtorch's
// kernels are not affected.
func SetInstructionSet(instructions InstructionSet) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_set_instruction_set(C.int32_t(instructions))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SetKernelLauncher is opsmith_set_kernel_launcher. While a launcher is set, CPU tensors take
// opsmith's CUDA kernels, and the launcher runs them. This tests a kernel, and the code that
// launches it, where there is no GPU.
func SetKernelLauncher(launcher unsafe.Pointer) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_set_kernel_launcher(launcher)
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// RegisterTorchOps is opsmith_register_torch_ops. Registers every op that has its own kernels with
// libtorch's dispatcher, as `opsmith::<name>` and under any other name that its entry gives.
func RegisterTorchOps() error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_register_torch_ops()
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SupportTable is opsmith_support_table. What a pack's library calls first, for the functions that
// it shares with opsmith. It refuses a pack that was built for another version of those, or of
// torch.
func SupportTable(pack string, version int, torchVersion string) (unsafe.Pointer, error) {
	var c cabi.Call
	var out0 unsafe.Pointer
	a0 := c.Text(pack, "pack")
	a2 := c.Text(torchVersion, "torch_version")
	if c.IsReady() {
		r := C.go_opsmith_support_table((*C.char)(a0), C.int64_t(version), (*C.char)(a2))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = unsafe.Pointer(r.out0)
		}
	}
	return out0, c.End()
}
