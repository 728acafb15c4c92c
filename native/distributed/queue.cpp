#include "distributed/queue.h"

#include "abi/torch.h"

namespace opsmith::distributed {

Queue::Queue() : thread_([this] { serve(); }) {}

Queue::~Queue() {
  {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Queue::serve() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return is_closing_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const Ticket job = jobs_.front();
    lock.unlock();
    try {
      std::exchange(job->run, nullptr)();
    } catch (const std::exception&) {
      job->failure = std::current_exception();
    }
    lock.lock();
    job->has_ended = true;
    if (job->failure) untold_.push_back(job);
    jobs_.pop_front();
    changed_.notify_all();
  }
}

Queue::Ticket Queue::push(std::function<void()> run) {
  const Ticket job = std::make_shared<Job>();
  job->run = std::move(run);
  {
    const std::scoped_lock lock(mutex_);
    job->number = pushed_++;
    jobs_.push_back(job);
  }
  changed_.notify_all();
  return job;
}

Queue::Ticket Queue::last() {
  const std::scoped_lock lock(mutex_);
  return !jobs_.empty() ? jobs_.back() : !untold_.empty() ? untold_.back() : nullptr;
}

bool Queue::has_ended(const Ticket& job) {
  const std::scoped_lock lock(mutex_);
  return job->has_ended;
}

void Queue::wait(const Ticket& job) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return job->has_ended; });
  const Ticket earliest = untold_.empty() ? job : untold_.front();
  std::erase_if(untold_, [&](const Ticket& failed) { return failed->number <= job->number; });
  if (job->failure) std::rethrow_exception(job->failure);
  if (earliest->number >= job->number) return;
  try {
    std::rethrow_exception(earliest->failure);
  } catch (const c10::Error& error) {
    TORCH_CHECK(false, "an earlier collective failed: ", error.what_without_backtrace());
  } catch (const std::exception& error) {
    TORCH_CHECK(false, "an earlier collective failed: ", error.what());
  }
}

bool Queue::empties_within(std::chrono::duration<double> patience) {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, patience, [&] { return jobs_.empty(); });
}

}  // namespace opsmith::distributed
