// A part of <opsmith.hpp>: this thread's modes, for as long as an object lives.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Puts back the thread's modes, CUDA device and streams, whatever has been set meanwhile. */
class SettingsGuard {
 public:
  SettingsGuard() : saved_(thread_settings_save()) {}
  SettingsGuard(const SettingsGuard&) = delete;
  // It fails only where a recording outlives the scope that it began in.
  ~SettingsGuard() { opsmith_error_free(opsmith_thread_settings_restore(saved_.handle())); }

 private:
  ThreadSettings saved_;
};

/** Operations are not recorded for differentiation. */
class NoGrad {
 public:
  NoGrad() : was_enabled_(is_grad_enabled()) { set_grad_enabled(false); }
  NoGrad(const NoGrad&) = delete;
  ~NoGrad() { opsmith_error_free(opsmith_set_grad_enabled(was_enabled_)); }

 private:
  bool was_enabled_;
};

/** New tensors carry no autograd state. */
struct InferenceMode : SettingsGuard {
  InferenceMode() { set_inference_mode(true); }
};

/** Ops on that kind of device run in mixed precision. */
struct Autocast : SettingsGuard {
  Autocast(DeviceType device, DType dtype) {
    set_autocast_dtype(device, dtype);
    set_autocast_enabled(device, true);
    autocast_increment_nesting();
  }
};

/** Runs `body`, which returns its results in a vector, and gives the plan of what it did. */
template <class Function>
Plan record(const Span<Tensor>& inputs, Function body) {
  const Recorder recorder = plan_begin(inputs);
  return plan_end(recorder, body());
}

}  // namespace cpp
}  // namespace opsmith
