// Runs a group's host collectives one after another, on a thread of its own. So each is whole, with
// its copies and its division, before the next begins, whether or not anyone waits for it.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace opsmith::distributed {

class Queue {
 public:
  struct Job {
    std::function<void()> run;
    bool has_ended = false;
    std::exception_ptr failure;
    int64_t number = 0;
  };
  using Ticket = std::shared_ptr<Job>;

  Queue();
  // It waits for every job.
  ~Queue();

  Ticket push(std::function<void()> run);
  // The job that was pushed last, if there is one.
  Ticket last();
  bool has_ended(const Ticket& job);
  // Throws the job's failure, or else that of an earlier one which nobody has been told of.
  void wait(const Ticket& job);
  bool empties_within(std::chrono::duration<double> patience);

 private:
  void serve();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Ticket> jobs_, untold_;
  int64_t pushed_ = 0;
  bool is_closing_ = false;
  std::thread thread_;
};

}  // namespace opsmith::distributed
