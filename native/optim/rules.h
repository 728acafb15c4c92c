// Each optimiser's settings and state, under the names that they have in PyTorch's.
#pragma once

#include <variant>

#include "abi/torch.h"

namespace opsmith::optim {

// `each` calls `visit(name, setting)`. The first is one that every saved state of this kind has.
#define OPSMITH_SETTING(name) visit(#name, name)

using Pair = std::array<double, 2>;

struct Sgd {
  static constexpr std::array kState{"momentum_buffer"};

  double momentum, dampening, weight_decay;
  bool nesterov, maximize;

  void each(auto visit) {
    OPSMITH_SETTING(dampening), OPSMITH_SETTING(momentum), OPSMITH_SETTING(nesterov);
    OPSMITH_SETTING(weight_decay), OPSMITH_SETTING(maximize);
  }
};

struct Adam {
  static constexpr std::array kState{"step", "exp_avg", "exp_avg_sq", "max_exp_avg_sq"};

  Pair betas;
  double eps, weight_decay;
  bool amsgrad, maximize, decoupled_weight_decay;
  // For loss scaling: what divides the gradients, and whether to skip the step.
  std::optional<at::Tensor> grad_scale = {}, found_inf = {};

  void each(auto visit) {
    OPSMITH_SETTING(betas), OPSMITH_SETTING(eps), OPSMITH_SETTING(amsgrad);
    OPSMITH_SETTING(decoupled_weight_decay), OPSMITH_SETTING(weight_decay);
    OPSMITH_SETTING(maximize);
  }
};

struct RmsProp {
  static constexpr std::array kState{"step", "square_avg", "momentum_buffer", "grad_avg"};

  double alpha, eps, weight_decay, momentum;
  bool centered, maximize;

  void each(auto visit) {
    OPSMITH_SETTING(alpha), OPSMITH_SETTING(eps), OPSMITH_SETTING(momentum);
    OPSMITH_SETTING(centered), OPSMITH_SETTING(weight_decay), OPSMITH_SETTING(maximize);
  }
};

struct Adadelta {
  static constexpr std::array kState{"step", "square_avg", "acc_delta"};

  double rho, eps, weight_decay;
  bool maximize;

  void each(auto visit) {
    OPSMITH_SETTING(rho), OPSMITH_SETTING(eps), OPSMITH_SETTING(weight_decay);
    OPSMITH_SETTING(maximize);
  }
};

struct Adafactor {
  static constexpr std::array kState{"step", "row_var", "col_var", "variance"};

  double beta2_decay;
  std::pair<std::optional<double>, double> eps;
  double d, weight_decay;
  bool maximize;

  void each(auto visit) {
    OPSMITH_SETTING(beta2_decay), OPSMITH_SETTING(eps), OPSMITH_SETTING(d);
    OPSMITH_SETTING(weight_decay), OPSMITH_SETTING(maximize);
  }
};

struct Adagrad {
  static constexpr std::array kState{"step", "sum"};

  double lr_decay, weight_decay, initial_accumulator_value, eps;
  bool maximize;

  void each(auto visit) {
    OPSMITH_SETTING(lr_decay), OPSMITH_SETTING(weight_decay),
        OPSMITH_SETTING(initial_accumulator_value);
    OPSMITH_SETTING(eps), OPSMITH_SETTING(maximize);
  }
};

struct Adamax {
  static constexpr std::array kState{"step", "exp_avg", "exp_inf"};

  Pair betas;
  double eps, weight_decay;
  bool maximize;

  void each(auto visit) {
    OPSMITH_SETTING(betas), OPSMITH_SETTING(eps), OPSMITH_SETTING(weight_decay);
    OPSMITH_SETTING(maximize);
  }
};

struct Asgd {
  static constexpr std::array kState{"step", "eta", "mu", "ax"};

  double lambd, alpha, t0, weight_decay;
  bool maximize;

  void each(auto visit) {
    OPSMITH_SETTING(lambd), OPSMITH_SETTING(alpha), OPSMITH_SETTING(t0);
    OPSMITH_SETTING(weight_decay), OPSMITH_SETTING(maximize);
  }
};

struct Muon {
  static constexpr std::array kState{"momentum_buffer"};

  std::array<double, 3> ns_coefficients;
  double weight_decay, momentum;
  bool nesterov;
  double eps;
  int64_t ns_steps;
  std::optional<std::string> adjust_lr_fn;

  void each(auto visit) {
    OPSMITH_SETTING(ns_coefficients), OPSMITH_SETTING(weight_decay), OPSMITH_SETTING(momentum);
    OPSMITH_SETTING(nesterov), OPSMITH_SETTING(eps), OPSMITH_SETTING(ns_steps);
    OPSMITH_SETTING(adjust_lr_fn);
  }
};

struct NAdam {
  static constexpr std::array kState{"step", "mu_product", "exp_avg", "exp_avg_sq"};

  double momentum_decay;
  Pair betas;
  double eps, weight_decay;
  bool decoupled_weight_decay, maximize;

  void each(auto visit) {
    OPSMITH_SETTING(momentum_decay), OPSMITH_SETTING(betas), OPSMITH_SETTING(eps);
    OPSMITH_SETTING(weight_decay), OPSMITH_SETTING(decoupled_weight_decay),
        OPSMITH_SETTING(maximize);
  }
};

struct RAdam {
  static constexpr std::array kState{"step", "exp_avg", "exp_avg_sq"};

  Pair betas;
  double eps, weight_decay;
  bool decoupled_weight_decay, maximize;

  void each(auto visit) {
    OPSMITH_SETTING(betas), OPSMITH_SETTING(eps), OPSMITH_SETTING(weight_decay);
    OPSMITH_SETTING(decoupled_weight_decay), OPSMITH_SETTING(maximize);
  }
};

struct Rprop {
  static constexpr std::array kState{"step", "prev", "step_size"};

  Pair etas, step_sizes;
  bool maximize;

  void each(auto visit) {
    OPSMITH_SETTING(etas), OPSMITH_SETTING(step_sizes), OPSMITH_SETTING(maximize);
  }
};

struct SparseAdam {
  static constexpr std::array kState{"step", "exp_avg", "exp_avg_sq"};

  Pair betas;
  double eps;
  bool maximize;

  void each(auto visit) { OPSMITH_SETTING(betas), OPSMITH_SETTING(eps), OPSMITH_SETTING(maximize); }
};

#undef OPSMITH_SETTING

using Rule = std::variant<Sgd, Adam, RmsProp, Adadelta, Adafactor, Adagrad, Adamax, Asgd, Muon,
                          NAdam, RAdam, Rprop, SparseAdam>;

}  // namespace opsmith::optim
