// A backward pass or a hook that is written against the C ABI.
#pragma once

#include "abi/callbacks.h"
#include "abi/convert.h"
#include "memory/bytes.h"
#include "memory/loan.h"

namespace opsmith::native {

struct Callback {
  Callback(opsmith_backward_callback function, std::optional<void*> context,
           std::optional<opsmith_deleter> deleter)
      : function(function), loan(deleter, context) {}

  // Gives `count` gradients, of which any may be undefined.
  std::vector<at::Tensor> operator()(std::vector<at::Tensor> saved, std::vector<at::Tensor> grads,
                                     int64_t count) const {
    for (auto* tensors : {&saved, &grads}) {
      for (at::Tensor& tensor : *tensors) tensor = materialized(std::move(tensor));
    }
    const opsmith_tensor_list saved_list{std::move(saved)}, grad_list{std::move(grads)};
    std::vector<opsmith_tensor*> handles(count);
    std::vector<at::Tensor> results(count);
    opsmith_error* error = nullptr;
    safety::call_out([&] {
      error = function(loan.context, &saved_list, &grad_list, handles.data(), count);
      for (int64_t i = 0; i < count; ++i) {
        if (handles[i]) results[i] = at::Tensor(reclaim(handles[i]));
      }
    });
    if (error) throw CallbackFailure(error);
    return results;
  }

  opsmith_backward_callback function;
  Loan loan;
};

}  // namespace opsmith::native
