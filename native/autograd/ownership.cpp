#include "autograd/ownership.h"

#include <c10/util/flat_hash_map.h>
#include <torch/csrc/autograd/functions/accumulate_grad.h>
#include <torch/csrc/autograd/functions/tensor.h>

#include <ranges>
#include <variant>

#include "autograd/function.h"
#include "autograd/hooks.h"
#include "memory/loan.h"

namespace opsmith::native {
namespace {

namespace autograd = torch::autograd;

// It opens an object only once it has found every reference to it. So it never reads what another
// thread can reach, and a reference that it cannot see only keeps things alive.
class Trace {
 public:
  Trace(at::TensorList handles, opsmith_deleter deleter)
      : deleter_(deleter), holders_(handles.size()) {
    for (const at::Tensor& tensor : handles) {
      meet(tensor, 2);  // The caller's reference, and the list's.
      ++holder_;
    }
  }

  void open(int64_t limit) {
    for (size_t next = 0; next < ready_.size() && int64_t(next) < limit; ++next) {
      holder_ = ready_[next].first;
      std::visit([this](auto* object) { open(*object); }, Object(ready_[next].second));
    }
  }

  // A holder is opened after all that hold it, so going backwards settles it before them.
  void report(opsmith_tracer tracer, void* state) const {
    std::vector<bool> leads_to_context(holders_);
    for (const auto& [holder, held, context] : links_ | std::views::reverse) {
      if (held >= 0 && !leads_to_context[held]) continue;
      leads_to_context[holder] = true;
      tracer(state, holder, held, context);
    }
  }

 private:
  using Object = std::variant<at::TensorImpl*, autograd::Node*, const c10::Storage*>;
  struct Link {
    int64_t holder, held;
    void* context;
  };
  struct Met {
    int64_t number, references;
  };

  void meet(const void* address, Object object, int64_t owners, int64_t found) {
    const auto [place, is_new] = met_.emplace(address, Met{holders_, 0});
    holders_ += is_new;
    Met& met = place->second;
    links_.push_back({holder_, met.number, nullptr});
    if ((met.references += found) == owners) ready_.emplace_back(met.number, object);
  }

  void meet(const at::Tensor& tensor, int64_t found = 1) {
    at::TensorImpl* const impl = tensor.unsafeGetTensorImpl();
    if (tensor.defined()) meet(impl, impl, tensor.use_count(), found);
  }

  void meet(const decltype(autograd::Edge::function)& node) {
    if (node) meet(node.get(), node.get(), node.use_count(), 1);
  }

  void note(const Loan& loan) {
    if (loan.deleter == deleter_) links_.push_back({holder_, -1, loan.context});
  }

  void open(const c10::Storage& storage) { note(*loan_of(storage)); }

  void open(at::TensorImpl& tensor) {
    if (const c10::Storage& storage = tensor.unsafe_storage(); storage && loan_of(storage))
      meet(storage.unsafeGetStorageImpl(), &storage, storage.use_count(), 1);
    auto* const meta = static_cast<autograd::AutogradMeta*>(tensor.autograd_meta());
    if (!meta) return;
    // A backward pass reaches a retained gradient without owning its tensor.
    if (!meta->retains_grad_) meet(meta->grad_);
    meet(meta->grad_fn_);
    const auto on_loan = [&](const Loan& loan) { note(loan); };
    visit_hooks(meta->hooks_, on_loan);
    visit_hooks(meta->post_acc_grad_hooks_.get(), on_loan);
    if (!meta->is_view_) return;
    const auto& view = static_cast<const autograd::DifferentiableViewMeta&>(*meta);
    if (view.has_bw_view()) meet(view.get_backward_view().base_);
    if (view.has_fw_view() && !view.shared_view_info()) meet(view.get_forward_view().base_);
  }

  void open(autograd::Node& node) {
    if (typeid(node) == typeid(autograd::AccumulateGrad))
      return meet(static_cast<autograd::AccumulateGrad&>(node).variable);
    if (typeid(node) == typeid(autograd::CopySlices))
      meet(static_cast<autograd::CopySlices&>(node).fn);
    for (const autograd::Edge& edge : node.next_edges()) meet(edge.function);
    const auto on_loan = [&](const Loan& loan) { note(loan); };
    visit_hooks(node.tensor_pre_hooks(), on_loan);
    const auto on_copy = [&](const at::Tensor& copy) {
      at::TensorImpl* const impl = copy.unsafeGetTensorImpl();
      if (copy.defined()) meet(impl, impl, copy.use_count() - 1, 1);
    };
    visit_function(node, on_copy, on_loan);
  }

  opsmith_deleter deleter_;
  int64_t holders_, holder_ = 0;
  ska::flat_hash_map<const void*, Met> met_;
  std::vector<std::pair<int64_t, Object>> ready_;
  std::vector<Link> links_;
};

}  // namespace

void trace_contexts(at::TensorList handles, opsmith_deleter deleter, int64_t limit,
                    opsmith_tracer tracer, void* state) {
  Trace trace(handles, deleter);
  trace.open(limit);
  trace.report(tracer, state);
}

}  // namespace opsmith::native
