// One call of a C function, from taking its locks to letting go of them.
#include <ATen/Parallel.h>
#include <c10/core/AutogradState.h>

#include "abi/callbacks.h"
#include "abi/watcher.h"
#include "memory/loan.h"
#include "runtime/python_lock.h"
#include "safety/graphs.h"
#include "safety/indices.h"
#include "safety/items.h"

namespace opsmith::safety {

std::atomic<bool> may_be_on = false;

namespace {

// libtorch moves a backward pass that is nested 60 deep to another thread.
constexpr int kDeepestPass = 48;
// Each gradient with a graph of its own gets a copy of its pass's keys.
constexpr size_t kMostCopiedKeys = 1 << 22;

class Call;

struct Thread {
  Call* call = nullptr;
  int passes = 0;
  uint32_t thread_counts = 0;
  bool is_recording = false;
};
thread_local Thread this_thread;
std::atomic<uint32_t> thread_counts = 0;

bool is_write(Use use) { return use == Use::write || use == Use::may_write; }

at::Tensor copy_of(const at::Tensor& tensor) {
  const c10::AutoGradMode keeps_history(tensor.requires_grad());
  return tensor.clone();
}

// What few calls need.
struct Extras {
  std::optional<Pass> pass;
  bool was_multithreaded = false;
  std::vector<std::pair<opsmith_deleter, void*>> deleters;
  std::vector<std::pair<at::Tensor, at::Tensor>> earlier_values;
};

class Call {
 public:
  Call(Thread& thread, unsigned traits, std::initializer_list<Item> items)
      : thread_(thread), traits_(traits) {
    const bool is_special = traits & (kExclusive | kDifferentiates) || thread.is_recording;
    if (is_special || !take_plain(items)) start(items);
    thread.call = this;
  }

  ~Call() {
    const bool has_locks = std::exchange(thread_.call, nullptr) == this;
    if (!items_.empty() || traits_ & kExclusive) finish(has_locks);
    locks_.let_go();
    if (extras_) [[unlikely]]
      release_contexts();
  }

  void call_out(c10::function_ref<void()> code) {
    thread_.call = nullptr;
    locks_.lend();
    code();
    if (!locks_.reclaim()) wait(), settle();
    thread_.call = this;
  }

  void take(const at::Tensor& tensor) {
    while (!take(tensor, Use::read)) wait(), settle();
  }

  Extras& extras() { return *(extras_ ? extras_ : extras_ = std::make_unique<Extras>()); }
  const NewNodes* new_nodes() const { return may_record_ ? &new_nodes_ : nullptr; }

 private:
  // Most calls have only tensors that autograd knows nothing of, and so nothing to do at their end.
  bool take_plain(std::initializer_list<Item> items) {
    for (const Item& each : items) {
      if (each.kind >= Item::result || !each.address) continue;
      if (each.kind != Item::tensor) return false;
      const BorrowedTensor tensor(static_cast<const opsmith_tensor*>(each.address));
      if (!take_storage(locks_, tensor, is_write(each.use))) return wait(), false;
      if (has_records(tensor) || (is_write(each.use) && may_be_watched(tensor))) return false;
    }
    return locks_.size() > 0 || locks_.take(this, false) || (wait(), false);
  }

  [[gnu::noinline]] void start(std::initializer_list<Item> items) {
    items_.append(items);
    for (const Item& each : items) {
      changes_something_ |= each.use == Use::write;
      if (each.kind == Item::holder) meet_holder(each);
    }
    // A recording looks at the tensors of earlier calls.
    if (traits_ & kExclusive || thread_.is_recording) locks_.take_everything();
    if (traits_ & kDifferentiates) prepare_pass();
    settle();
    if (changes_something_ && has_holder_) keep_earlier_values();
    if (may_record_) exceptions_ = std::uncaught_exceptions(), new_nodes_.start();
    if (traits_ & kDifferentiates)
      extras_->was_multithreaded = set_multithreaded(false), ++thread_.passes;
  }

  [[gnu::noinline]] void release_contexts() {
    for (const auto& [deleter, context] : extras_->deleters) native::release(deleter, context);
    extras_.reset();
  }

  // Then a pass runs wholly on the calling thread, and so stands still during a callback.
  static bool set_multithreaded(bool is_on) {
    c10::AutogradState& state = c10::AutogradState::get_tls_state();
    const bool was_on = state.get_multithreading_enabled();
    state.set_multithreading_enabled(is_on);
    return was_on;
  }

  void meet_holder(const Item& item) {
    const Holder& holder = *static_cast<const Holder*>(item.address);
    const bool may_write = item.use == Use::write && holder.may_change_arguments();
    has_holder_ = true;
    for (Item& each : items_) {
      if (each.kind == Item::tensors && each.use == Use::read)
        each.use = may_write ? Use::may_write : Use::inspect;
    }
  }

  void prepare_pass() {
    TORCH_CHECK(thread_.passes < kDeepestPass, "backward passes can be nested only ", kDeepestPass,
                " deep");
    extras().pass.emplace(changes_something_);
  }

  bool each_tensor(auto visit) const { return visit_tensors(items_, visit); }

  bool take(const at::Tensor& tensor, Use use) {
    if (!take_storage(locks_, tensor, is_write(use))) return false;
    if (!has_records(tensor)) return true;
    may_record_ = true;
    return take_records(locks_, tensor, use);
  }

  bool take_all() {
    if (!each_tensor([&](const at::Tensor& tensor, Use use) { return take(tensor, use); }))
      return false;
    for (const Item& item : items_) {
      const bool is_object = item.kind == Item::object && item.address;
      if (is_object && !locks_.take(item.address, item.use == Use::write)) return false;
    }
    // Even a call with nothing to lock must keep an exclusive one out.
    if (locks_.size() == 0 && !locks_.take(this, false)) return false;
    if (!(traits_ & kDifferentiates)) return true;
    Pass& pass = *extras_->pass;
    const auto root = [&](const at::Tensor& each, Use use) {
      return pass.take_root(locks_, each, use);
    };
    return each_tensor(root) && pass.take_graph(locks_);
  }

  [[gnu::noinline]] void wait() {
    native::without_python_lock([&] { locks_.wait(); });
  }

  // What a call reaches can change while it waits, so it looks again until nothing is new.
  void settle() {
    while (!take_all()) wait();
  }

  void keep_earlier_values() {
    each_tensor([&](const at::Tensor& tensor, Use use) {
      if (use == Use::may_write && tensor.has_storage() && may_be_watched(tensor)) {
        const recording::Unseen unseen;
        extras().earlier_values.emplace_back(tensor, tensor.detach().clone());
      }
      return true;
    });
  }

  [[gnu::noinline]] void finish(bool has_locks) noexcept {
    if (traits_ & kDifferentiates) set_multithreaded(extras_->was_multithreaded), --thread_.passes;
    if (!has_locks) return;  // A callback has thrown.
    if (traits_ & kExclusive && traits_ & kReshapes) outdate_sources();
    try {
      if (may_record_ && (traits_ & kReads || changes_something_)) note_new_graph();
      if (changes_something_) report_writes();
    } catch (const std::exception&) {  // Memory has run out.
      distrust_sources();
    }
  }

  void note_new_graph() {
    c10::SmallVector<at::Tensor, 4> made;
    c10::SmallVector<Key, 8> given;
    each_tensor([&](const at::Tensor& tensor, Use use) {
      if (is_write(use)) made.push_back(tensor);
      return given.push_back(tensor.unsafeGetTensorImpl()), true;
    });
    std::ranges::sort(given);
    const auto add_if_new = [&](const at::Tensor& tensor) {
      if (!std::ranges::binary_search(given, Key(tensor.unsafeGetTensorImpl())))
        made.push_back(tensor);
    };
    if (std::uncaught_exceptions() == exceptions_) visit_results(items_, add_if_new);
    if (traits_ & kDifferentiates) {
      for (const at::Tensor& leaf : extras_->pass->leaves()) {
        at::Tensor& gradient = leaf.unsafeGetTensorImpl()->mutable_grad();
        if (gradient.defined() && gradient.is_sparse()) gradient = copy_of(gradient);
        if (gradient.defined()) made.push_back(gradient);
      }
    }
    if (std::ranges::none_of(made, &at::Tensor::requires_grad)) return;

    Sources sources;
    sources.are_unknown = locks_.has_everything() || locks_.size() * made.size() > kMostCopiedKeys;
    if (!sources.are_unknown) {
      for (size_t i = 0; i < locks_.size(); ++i) sources.keys.push_back(locks_.key(i));
      for (const at::Tensor& tensor : made) sources.keys.push_back(storage_key(tensor));
    }
    bool has_recorded = false;
    for (const at::Tensor& tensor : made) has_recorded |= new_nodes_.mark(tensor, sources);
    if (!has_recorded) return;
    each_tensor([](const at::Tensor& tensor, Use) { return watch(tensor), true; });
    std::ranges::for_each(made, watch);
  }

  void report_writes() {
    each_tensor([&](const at::Tensor& tensor, Use use) {
      if (use == Use::write && traits_ & kReads) report_write(tensor);
      if (is_write(use) && has_records(tensor) && gradient_of(tensor).defined())
        report_write(gradient_of(tensor));
      return true;
    });
    if (!extras_) return;
    const recording::Unseen unseen;
    for (const auto& [tensor, earlier] : extras_->earlier_values) {
      if (!tensor.equal(earlier)) report_write(tensor);
    }
  }

  Thread& thread_;
  const unsigned traits_;
  bool changes_something_ = false, has_holder_ = false, may_record_ = false;
  int exceptions_ = 0;
  NewNodes new_nodes_;
  c10::SmallVector<Item, 8> items_;
  std::unique_ptr<Extras> extras_;
  Locks locks_;
};

static_assert(sizeof(Call) <= sizeof(Space) && alignof(Call) <= alignof(Space));

Call* current_call() { return is_wanted() ? this_thread.call : nullptr; }

bool is_sole_owner(const at::Tensor& tensor) {
  return tensor.use_count() == 1 && tensor.has_storage() && tensor.storage().use_count() == 1;
}

}  // namespace

void enable() { may_be_on = true; }
bool is_inside() { return current_call() != nullptr; }
void note_recording(bool is_on) { this_thread.is_recording = is_on; }
void share_thread_count() { ++thread_counts; }

[[gnu::flatten]] bool enter(Space& space, unsigned traits, std::initializer_list<Item> items) {
  Thread& thread = this_thread;
  if (!is_wanted() || thread.call) return false;
  if (const uint32_t latest = thread_counts; thread.thread_counts != latest) [[unlikely]]
    thread.thread_counts = latest, at::init_num_threads();
  new (&space) Call(thread, traits, items);
  return true;
}

[[gnu::flatten]] void leave(Space& space) noexcept {
  std::launder(reinterpret_cast<Call*>(&space))->~Call();
}

void call_out(c10::function_ref<void()> code) {
  Call* const call = current_call();
  call ? call->call_out(code) : code();
}

bool postpone(opsmith_deleter deleter, void* context) {
  Call* const call = current_call();
  if (call) call->extras().deleters.emplace_back(deleter, context);
  return call;
}

at::Tensor isolated(at::Tensor tensor) {
  if (!is_inside() || !tensor.defined() || is_sole_owner(tensor)) return tensor;
  return copy_of(tensor);
}

at::Tensor handed_out(at::Tensor tensor) {
  Call* const call = current_call();
  if (!call || !tensor.defined()) return tensor;
  if (!tensor.requires_grad()) return isolated(std::move(tensor));
  // The callback may keep it, and differentiate it later.
  const at::Tensor copy = copy_of(tensor);
  if (const NewNodes* nodes = call->new_nodes()) nodes->mark(copy, {{}, /*are_unknown=*/true});
  return copy;
}

at::Tensor taken_back(at::Tensor tensor) {
  Call* const call = current_call();
  if (call && tensor.defined() && !is_sole_owner(tensor)) call->take(tensor);
  return isolated(std::move(tensor));
}

}  // namespace opsmith::safety
