// Generated from the registry. Do not edit.

package opsmith

/*
#include <opsmith/runtime.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_enable_safety {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_enable_safety(void) {
  struct go_opsmith_enable_safety r = {.scope = opsmith_go_scope};
  r.error = opsmith_enable_safety();
  return r;
}

static struct go_opsmith_thread_settings_save {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_thread_settings* out0;
  void* out0_free;
} go_opsmith_thread_settings_save(void) {
  struct go_opsmith_thread_settings_save r = {.scope = opsmith_go_scope, .out0_free = opsmith_thread_settings_free};
  r.error = opsmith_thread_settings_save(&r.out0);
  return r;
}

static struct go_opsmith_thread_settings_restore {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_thread_settings_restore(uintptr_t a0) {
  struct go_opsmith_thread_settings_restore r = {.scope = opsmith_go_scope};
  r.error = opsmith_thread_settings_restore((opsmith_thread_settings*)a0);
  return r;
}

static struct go_opsmith_get_num_threads {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_get_num_threads(void) {
  struct go_opsmith_get_num_threads r = {.scope = opsmith_go_scope};
  r.error = opsmith_get_num_threads(&r.out0);
  return r;
}

static struct go_opsmith_set_num_threads {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_num_threads(int64_t a0) {
  struct go_opsmith_set_num_threads r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_num_threads(a0);
  return r;
}

static struct go_opsmith_get_default_dtype {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_get_default_dtype(void) {
  struct go_opsmith_get_default_dtype r = {.scope = opsmith_go_scope};
  r.error = opsmith_get_default_dtype(&r.out0);
  return r;
}

static struct go_opsmith_set_default_dtype {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_default_dtype(int32_t a0) {
  struct go_opsmith_set_default_dtype r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_default_dtype(a0 - 1);
  return r;
}

static struct go_opsmith_get_switch {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_get_switch(const char* a0) {
  struct go_opsmith_get_switch r = {.scope = opsmith_go_scope};
  r.error = opsmith_get_switch(a0, &r.out0);
  return r;
}

static struct go_opsmith_set_switch {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_switch(const char* a0, bool a1) {
  struct go_opsmith_set_switch r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_switch(a0, a1);
  return r;
}

static struct go_opsmith_get_float32_matmul_precision {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_get_float32_matmul_precision(void) {
  struct go_opsmith_get_float32_matmul_precision r = {.scope = opsmith_go_scope};
  r.error = opsmith_get_float32_matmul_precision(&r.out0);
  return r;
}

static struct go_opsmith_set_float32_matmul_precision {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_float32_matmul_precision(const char* a0) {
  struct go_opsmith_set_float32_matmul_precision r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_float32_matmul_precision(a0);
  return r;
}

static struct go_opsmith_set_flush_denormal {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_set_flush_denormal(bool a0) {
  struct go_opsmith_set_flush_denormal r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_flush_denormal(a0, &r.out0);
  return r;
}

static struct go_opsmith_malloc_trim {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_malloc_trim(void) {
  struct go_opsmith_malloc_trim r = {.scope = opsmith_go_scope};
  r.error = opsmith_malloc_trim(&r.out0);
  return r;
}

static struct go_opsmith_is_autocast_enabled {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_autocast_enabled(int32_t a0) {
  struct go_opsmith_is_autocast_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_autocast_enabled(a0 - 1, &r.out0);
  return r;
}

static struct go_opsmith_set_autocast_enabled {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_autocast_enabled(int32_t a0, bool a1) {
  struct go_opsmith_set_autocast_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_autocast_enabled(a0 - 1, a1);
  return r;
}

static struct go_opsmith_get_autocast_dtype {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_dtype out0;
} go_opsmith_get_autocast_dtype(int32_t a0) {
  struct go_opsmith_get_autocast_dtype r = {.scope = opsmith_go_scope};
  r.error = opsmith_get_autocast_dtype(a0 - 1, &r.out0);
  return r;
}

static struct go_opsmith_set_autocast_dtype {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_autocast_dtype(int32_t a0, int32_t a1) {
  struct go_opsmith_set_autocast_dtype r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_autocast_dtype(a0 - 1, a1 - 1);
  return r;
}

static struct go_opsmith_is_autocast_cache_enabled {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_is_autocast_cache_enabled(void) {
  struct go_opsmith_is_autocast_cache_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_is_autocast_cache_enabled(&r.out0);
  return r;
}

static struct go_opsmith_set_autocast_cache_enabled {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_autocast_cache_enabled(bool a0) {
  struct go_opsmith_set_autocast_cache_enabled r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_autocast_cache_enabled(a0);
  return r;
}

static struct go_opsmith_clear_autocast_cache {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_clear_autocast_cache(void) {
  struct go_opsmith_clear_autocast_cache r = {.scope = opsmith_go_scope};
  r.error = opsmith_clear_autocast_cache();
  return r;
}

static struct go_opsmith_autocast_increment_nesting {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_autocast_increment_nesting(void) {
  struct go_opsmith_autocast_increment_nesting r = {.scope = opsmith_go_scope};
  r.error = opsmith_autocast_increment_nesting(&r.out0);
  return r;
}

static struct go_opsmith_autocast_decrement_nesting {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_autocast_decrement_nesting(void) {
  struct go_opsmith_autocast_decrement_nesting r = {.scope = opsmith_go_scope};
  r.error = opsmith_autocast_decrement_nesting(&r.out0);
  return r;
}

static struct go_opsmith_manual_seed {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_manual_seed(int64_t a0) {
  struct go_opsmith_manual_seed r = {.scope = opsmith_go_scope};
  r.error = opsmith_manual_seed(a0);
  return r;
}

static struct go_opsmith_default_generator {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_generator* out0;
  void* out0_free;
} go_opsmith_default_generator(int32_t a0, int32_t a0_index) {
  struct go_opsmith_default_generator r = {.scope = opsmith_go_scope, .out0_free = opsmith_generator_free};
  r.error = opsmith_default_generator((opsmith_device){a0 - 1, a0_index}, &r.out0);
  return r;
}

static struct go_opsmith_generator_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_generator* out0;
  void* out0_free;
} go_opsmith_generator_new(int32_t a0, int32_t a0_index) {
  struct go_opsmith_generator_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_generator_free};
  r.error = opsmith_generator_new((opsmith_device){a0 - 1, a0_index}, &r.out0);
  return r;
}

static struct go_opsmith_generator_device {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_device out0;
} go_opsmith_generator_device(uintptr_t a0) {
  struct go_opsmith_generator_device r = {.scope = opsmith_go_scope};
  r.error = opsmith_generator_device((opsmith_generator*)a0, &r.out0);
  return r;
}

static struct go_opsmith_generator_manual_seed {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_generator_manual_seed(uintptr_t a0, int64_t a1) {
  struct go_opsmith_generator_manual_seed r = {.scope = opsmith_go_scope};
  r.error = opsmith_generator_manual_seed((opsmith_generator*)a0, a1);
  return r;
}

static struct go_opsmith_generator_initial_seed {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_generator_initial_seed(uintptr_t a0) {
  struct go_opsmith_generator_initial_seed r = {.scope = opsmith_go_scope};
  r.error = opsmith_generator_initial_seed((opsmith_generator*)a0, &r.out0);
  return r;
}

static struct go_opsmith_generator_get_state {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_tensor* out0;
  void* out0_free;
} go_opsmith_generator_get_state(uintptr_t a0) {
  struct go_opsmith_generator_get_state r = {.scope = opsmith_go_scope, .out0_free = opsmith_tensor_free};
  r.error = opsmith_generator_get_state((opsmith_generator*)a0, &r.out0);
  return r;
}

static struct go_opsmith_generator_set_state {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_generator_set_state(uintptr_t a0, uintptr_t a1) {
  struct go_opsmith_generator_set_state r = {.scope = opsmith_go_scope};
  r.error = opsmith_generator_set_state((opsmith_generator*)a0, (opsmith_tensor*)a1);
  return r;
}

static struct go_opsmith_set_warning_handler {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_set_warning_handler(void* a0) {
  struct go_opsmith_set_warning_handler r = {.scope = opsmith_go_scope};
  r.error = opsmith_set_warning_handler((opsmith_warning_handler)a0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// EnableSafety is opsmith_enable_safety. From now on, and in the whole process, each call locks the
// memory and the graphs that it can reach, leaves no memory unfilled, and notices every write to
// saved indices.
func EnableSafety() error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_enable_safety()
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ThreadSettingsSave is opsmith_thread_settings_save. This thread's settings as they are now.
func ThreadSettingsSave() (*ThreadSettings, error) {
	var c cabi.Call
	var out0 *ThreadSettings
	c.RequireOwnThread("ThreadSettingsSave")
	if c.IsReady() {
		r := C.go_opsmith_thread_settings_save()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*ThreadSettings)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Restore is opsmith_thread_settings_restore. Puts them back, on the thread that saved them. It
// fails if a plan's recording has begun or ended since.
func (settings *ThreadSettings) Restore() error {
	var c cabi.Call
	c.RequireOwnThread("Restore")
	a0 := c.Handle((*cabi.Handle)(settings), "settings")
	if c.IsReady() {
		r := C.go_opsmith_thread_settings_restore(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GetNumThreads is opsmith_get_num_threads. How many threads one CPU op may use.
func GetNumThreads() (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_get_num_threads()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// SetNumThreads is opsmith_set_num_threads. Sets how many threads one CPU op may use, from 1 to
// 1024.
func SetNumThreads(num int) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_set_num_threads(C.int64_t(num))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GetDefaultDtype is opsmith_get_default_dtype. The dtype of floating-point tensors that are made
// without one.
func GetDefaultDtype() (DType, error) {
	var c cabi.Call
	var out0 DType
	if c.IsReady() {
		r := C.go_opsmith_get_default_dtype()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// SetDefaultDtype is opsmith_set_default_dtype. Sets the dtype of floating-point tensors that are
// made without one.
func SetDefaultDtype(d DType) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_set_default_dtype(C.int32_t(d))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GetSwitch is opsmith_get_switch. One of libtorch's switches, by its name under `torch.backends`,
// such as `cudnn.deterministic`. `deterministic.enabled` and `deterministic.warn_only` are those of
// its algorithms.
func GetSwitch(name string) (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_get_switch((*C.char)(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// SetSwitch is opsmith_set_switch. Sets one of those switches, for all threads.
func SetSwitch(name string, enabled bool) error {
	var c cabi.Call
	a0 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_set_switch((*C.char)(a0), C.bool(enabled))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GetFloat32MatmulPrecision is opsmith_get_float32_matmul_precision. What
// `set_float32_matmul_precision` last set.
func GetFloat32MatmulPrecision() (string, error) {
	var c cabi.Call
	var out0 string
	if c.IsReady() {
		r := C.go_opsmith_get_float32_matmul_precision()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// SetFloat32MatmulPrecision is opsmith_set_float32_matmul_precision. With `high` or `medium` in
// place of `highest`, float32 matrix products may be computed with fewer digits.
func SetFloat32MatmulPrecision(precision string) error {
	var c cabi.Call
	a0 := c.Text(precision, "precision")
	if c.IsReady() {
		r := C.go_opsmith_set_float32_matmul_precision((*C.char)(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SetFlushDenormal is opsmith_set_flush_denormal. Makes this thread treat denormal numbers as zero,
// or stops that. It tells whether it could.
func SetFlushDenormal(mode bool) (bool, error) {
	var c cabi.Call
	var out0 bool
	c.RequireOwnThread("SetFlushDenormal")
	if c.IsReady() {
		r := C.go_opsmith_set_flush_denormal(C.bool(mode))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// MallocTrim is opsmith_malloc_trim. Returns the heap's free pages to the system, and tells whether
// there were any.
func MallocTrim() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_malloc_trim()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// IsAutocastEnabledOptions has the optional arguments of IsAutocastEnabled. A zero field is its default.
type IsAutocastEnabledOptions struct {
	// By default, cuda.
	DeviceType DeviceType
}

// IsAutocastEnabled is opsmith_is_autocast_enabled. Whether this thread runs ops on that kind of
// device in mixed precision.
func IsAutocastEnabled(options ...IsAutocastEnabledOptions) (bool, error) {
	var c cabi.Call
	var out0 bool
	var o IsAutocastEnabledOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	if c.IsReady() {
		r := C.go_opsmith_is_autocast_enabled(C.int32_t(cabi.Or(o.DeviceType, DeviceTypeCuda)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// SetAutocastEnabled is opsmith_set_autocast_enabled. Turns mixed precision on or off for this
// thread and one kind of device.
func SetAutocastEnabled(deviceType DeviceType, enabled bool) error {
	var c cabi.Call
	c.RequireOwnThread("SetAutocastEnabled")
	if c.IsReady() {
		r := C.go_opsmith_set_autocast_enabled(C.int32_t(deviceType), C.bool(enabled))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// GetAutocastDtype is opsmith_get_autocast_dtype. The lower precision that autocast uses on that
// kind of device.
func GetAutocastDtype(deviceType DeviceType) (DType, error) {
	var c cabi.Call
	var out0 DType
	if c.IsReady() {
		r := C.go_opsmith_get_autocast_dtype(C.int32_t(deviceType))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = DType(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// SetAutocastDtype is opsmith_set_autocast_dtype. Sets the lower precision that autocast uses on
// this thread and one kind of device.
func SetAutocastDtype(deviceType DeviceType, dtype DType) error {
	var c cabi.Call
	c.RequireOwnThread("SetAutocastDtype")
	if c.IsReady() {
		r := C.go_opsmith_set_autocast_dtype(C.int32_t(deviceType), C.int32_t(dtype))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// IsAutocastCacheEnabled is opsmith_is_autocast_cache_enabled. Whether autocast keeps its casts of
// parameters.
func IsAutocastCacheEnabled() (bool, error) {
	var c cabi.Call
	var out0 bool
	if c.IsReady() {
		r := C.go_opsmith_is_autocast_cache_enabled()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// SetAutocastCacheEnabled is opsmith_set_autocast_cache_enabled. Sets whether autocast keeps its
// casts of parameters on this thread.
func SetAutocastCacheEnabled(enabled bool) error {
	var c cabi.Call
	c.RequireOwnThread("SetAutocastCacheEnabled")
	if c.IsReady() {
		r := C.go_opsmith_set_autocast_cache_enabled(C.bool(enabled))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ClearAutocastCache is opsmith_clear_autocast_cache. Drops the kept casts. Call it on leaving the
// outermost autocast region.
func ClearAutocastCache() error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_clear_autocast_cache()
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// AutocastIncrementNesting is opsmith_autocast_increment_nesting. Notes that this thread entered an
// autocast region, and gives the new depth.
func AutocastIncrementNesting() (int, error) {
	var c cabi.Call
	var out0 int
	c.RequireOwnThread("AutocastIncrementNesting")
	if c.IsReady() {
		r := C.go_opsmith_autocast_increment_nesting()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// AutocastDecrementNesting is opsmith_autocast_decrement_nesting. Notes that this thread left an
// autocast region, and gives the new depth.
func AutocastDecrementNesting() (int, error) {
	var c cabi.Call
	var out0 int
	c.RequireOwnThread("AutocastDecrementNesting")
	if c.IsReady() {
		r := C.go_opsmith_autocast_decrement_nesting()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// ManualSeed is opsmith_manual_seed. Seeds every device's default generator. The seed's bits are
// read as unsigned.
func ManualSeed(seed int) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_manual_seed(C.int64_t(seed))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// DefaultGenerator is opsmith_default_generator. The generator that random ops on the device use
// when given none.
func DefaultGenerator(device Device) (*Generator, error) {
	var c cabi.Call
	var out0 *Generator
	if c.IsReady() {
		r := C.go_opsmith_default_generator(C.int32_t(device.Type), C.int32_t(device.Index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Generator)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NewGenerator is opsmith_generator_new. A new generator, with libtorch's fixed first seed.
func NewGenerator(device Device) (*Generator, error) {
	var c cabi.Call
	var out0 *Generator
	if c.IsReady() {
		r := C.go_opsmith_generator_new(C.int32_t(device.Type), C.int32_t(device.Index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Generator)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Device is opsmith_generator_device. The device that the generator serves.
func (generator *Generator) Device() (Device, error) {
	var c cabi.Call
	var out0 Device
	a0 := c.Handle((*cabi.Handle)(generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_generator_device(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = Device{Type: DeviceType(r.out0._type + 1), Index: int(r.out0.index)}
		}
	}
	return out0, c.End()
}

// ManualSeed is opsmith_generator_manual_seed. Restarts the generator from a seed, whose bits are
// read as unsigned.
func (generator *Generator) ManualSeed(seed int) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_generator_manual_seed(C.uintptr_t(a0), C.int64_t(seed))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// InitialSeed is opsmith_generator_initial_seed. The bits of the seed from which the generator last
// started.
func (generator *Generator) InitialSeed() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_generator_initial_seed(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// GetState is opsmith_generator_get_state. The generator's whole state, as bytes.
func (generator *Generator) GetState() (*Tensor, error) {
	var c cabi.Call
	var out0 *Tensor
	a0 := c.Handle((*cabi.Handle)(generator), "generator")
	if c.IsReady() {
		r := C.go_opsmith_generator_get_state(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Tensor)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SetState is opsmith_generator_set_state. Restores a state that `generator_get_state` gave.
func (generator *Generator) SetState(state *Tensor) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(generator), "generator")
	a1 := c.Handle((*cabi.Handle)(state), "state")
	if c.IsReady() {
		r := C.go_opsmith_generator_set_state(C.uintptr_t(a0), C.uintptr_t(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SetWarningHandler is opsmith_set_warning_handler. Sends libtorch's warnings to `handler`, or to
// standard error if it is NULL.
func SetWarningHandler(handler unsafe.Pointer) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_set_warning_handler(handler)
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}
