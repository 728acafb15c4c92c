// A part of <opsmith.hpp>: hooks, and functions with a backward of their own.
#pragma once

namespace opsmith {
inline namespace cpp {

/** What the forward half of a function tells autograd. */
struct Context {
  std::vector<Tensor> saved;               ///< The backward half gets these.
  std::vector<Tensor> dirty;               ///< The inputs that were changed in place.
  std::vector<Tensor> non_differentiable;  ///< The outputs that have no gradient.
};

namespace detail {

template <class Function>
opsmith_error* run_backward(void* function, const opsmith_tensor_list* saved,
                            const opsmith_tensor_list* grads, opsmith_tensor** results,
                            std::int64_t count) try {
  std::vector<Tensor> made = (*static_cast<Function*>(function))(items(saved), items(grads));
  if (std::int64_t(made.size()) != count) {
    const std::string text = "the backward function gave " + std::to_string(made.size()) +
                             " gradients for " + std::to_string(count) + " inputs";
    throw Error(ErrorKind::Value, text.c_str());
  }
  for (Tensor& each : made) *results++ = each.release();
  return nullptr;
} catch (...) {
  return current_error();
}

template <class Function>
void destroy(void* function) {
  delete static_cast<Function*>(function);
}

// The library owns a context only once it has found every handle there.
inline void require_defined(const Span<Tensor>& tensors) {
  for (const Tensor& each : tensors) {
    if (!each.defined()) throw Error(ErrorKind::Value, "a tensor is undefined");
  }
}

}  // namespace detail

/**
 * The results of `forward(context)`, which runs with gradients off, as a differentiable function of
 * `inputs`. `backward(saved, grads)` gives one gradient, or an undefined tensor, for each input.
 */
template <class Forward, class Backward>
std::vector<Tensor> differentiable(Text name, const Span<Tensor>& inputs, Forward forward,
                                   Backward backward) {
  Context context;
  const std::vector<Tensor> outputs = (NoGrad(), forward(context));
  for (const Span<Tensor>& each : {inputs, Span<Tensor>(outputs), Span<Tensor>(context.dirty),
                                   Span<Tensor>(context.non_differentiable)})
    detail::require_defined(each);
  return attach_backward(name.c_str() ? name : "", inputs, outputs, context.saved, context.dirty,
                         context.non_differentiable, true, detail::run_backward<Backward>,
                         new Backward(std::move(backward)), detail::destroy<Backward>);
}

template <class Function>
Hook TensorBase::add_hook(Function hook) const {
  const Tensor& self = static_cast<const Tensor&>(*this);
  detail::require_defined(self);
  using Tensors = std::vector<Tensor>;
  auto adapted = [hook = std::move(hook)](const Tensors&, const Tensors& grads) mutable -> Tensors {
    if (!grads[0].defined()) return Tensors(1);
    if constexpr (std::is_void_v<decltype(hook(grads[0]))>) {
      return hook(grads[0]), Tensors(1);
    } else {
      return {hook(grads[0])};
    }
  };
  using Adapted = decltype(adapted);
  return self.hook_new(detail::run_backward<Adapted>, new Adapted(std::move(adapted)),
                       detail::destroy<Adapted>);
}

inline void TensorBase::backward() const { backward(Tensor()); }

inline void TensorBase::backward(const Tensor& gradient, std::optional<bool> retain_graph,
                                 bool create_graph) const {
  opsmith::backward(static_cast<const Tensor&>(*this), gradient, retain_graph, create_graph);
}

inline Tensor TensorBase::grad() const { return get_grad(static_cast<const Tensor&>(*this)); }

}  // namespace cpp
}  // namespace opsmith
