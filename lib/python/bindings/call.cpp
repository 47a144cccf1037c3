#include "call.hpp"

#include <chrono>
#include <future>

namespace lightsout::python {
namespace {

constexpr std::chrono::milliseconds waking_interval(100);

// Python ends a daemon thread that asks for the lock while the interpreter shuts down, by
// unwinding its stack. That must not happen in a destructor, as it would in gil_scoped_release.
bool ends_soon(const std::future<void>& work) {
  PyThreadState* const state = PyEval_SaveThread();
  const bool ended = work.wait_for(waking_interval) == std::future_status::ready;
  PyEval_RestoreThread(state);
  return ended;
}

struct CancelOnExit {
  std::atomic<bool>& cancel;

  ~CancelOnExit() { cancel = true; }
};

}  // namespace

Call::Call(const Limits& limits) : limits_(limits) {
  budget_.time_limit = limits.time_limit;
  budget_.cancel = &cancel_;
  budget_.memory = limits.memory;
  budget_.threads = limits.threads;
  budget_.checkpoint = limits.checkpoint;
  budget_.notify = [this](const std::string& notice) {
    const std::scoped_lock lock(mutex_);
    news_.notices.push_back(notice);
  };
  if (limits.progress.is_none()) return;
  budget_.progress = [this](const Progress& search) {
    const std::scoped_lock lock(mutex_);
    news_.progressed = true;
    news_.search = search;
  };
}

void Call::report(const SweepProgress& items) {
  if (!budget_.progress) return;
  const std::scoped_lock lock(mutex_);
  news_.progressed = true;
  news_.search = {.lower = {}, .upper = {}, .seconds_left = items.seconds_left};
  news_.items = items;
}

void Call::check_cancelled() const {
  if (cancel_) throw Stopped("interrupted");
}

void Call::wait_for(const std::function<void()>& work) {
  std::future<void> running = std::async(std::launch::async, work);
  // However this function is left, the future then waits for work that has been told to end.
  const CancelOnExit guard{cancel_};
  try {
    for (bool ended = false; !ended;) {
      ended = ends_soon(running);
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      pass_on_news();
    }
  } catch (const py::error_already_set&) {
    cancel_ = true;
    while (!ends_soon(running)) continue;
    throw;
  }
  running.get();
}

void Call::pass_on_news() {
  std::unique_lock lock(mutex_);
  const News news = news_;
  news_.progressed = false;
  news_.notices.clear();
  lock.unlock();

  for (const std::string& notice : news.notices) limits_.notify(lenient_text(notice));
  if (!news.progressed) return;
  const auto done = news.items ? std::optional(news.items->done) : std::nullopt;
  limits_.progress(news.search.lower, news.search.upper, news.search.seconds_left, done,
                   news.items ? news.items->total : std::nullopt);
}

void bind_calls(py::module_& module) {
  py::class_<Limits>(module, "Limits")
      .def(py::init<std::optional<double>, Index, int, std::string, py::object, py::object>());
}

}  // namespace lightsout::python
