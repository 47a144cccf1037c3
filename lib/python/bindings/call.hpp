// A long call of the library, as Python needs it.
//
// Python handles a signal only on its main thread, and only when asked to. So the library works on
// a thread of its own, which never touches Python. The calling thread waits without the
// interpreter lock, and wakes now and then to look for Ctrl-C and to pass on progress and notices.
#pragma once

#include <mutex>

#include <lightsout/sweep.hpp>

#include "bindings.hpp"

namespace lightsout::python {

/// The keywords of lightsout.Budget.
struct Limits {
  std::optional<double> time_limit;
  Index memory = 0;
  int threads = 0;
  std::string checkpoint;
  py::object progress;  ///< None, or called with lower, upper, seconds_left, done and total.
  py::object notify;
};

class Call {
 public:
  explicit Call(const Limits& limits);

  /// The result of work(budget). On Ctrl-C, or if a callback raises, the work is cancelled and
  /// that exception is thrown once it has ended.
  template <class Work>
  auto run(const Work& work) {
    if constexpr (std::is_void_v<decltype(work(budget_))>) {
      wait_for([&] { work(budget_); });
    } else {
      std::optional<decltype(work(budget_))> result;
      wait_for([&] { result.emplace(work(budget_)); });
      return std::move(*result);
    }
  }

  /// For the work: how many of its boards or items are done.
  void report(const SweepProgress& items);
  /// For work that has no budget to poll: throws Stopped once the call is cancelled.
  void check_cancelled() const;

 private:
  struct News {
    bool progressed = false;
    Progress search;
    std::optional<SweepProgress> items;
    std::vector<std::string> notices;
  };

  void wait_for(const std::function<void()>& work);
  void pass_on_news();

  const Limits& limits_;
  Budget budget_;
  std::atomic<bool> cancel_ = false;
  std::mutex mutex_;
  News news_;
};

}  // namespace lightsout::python
