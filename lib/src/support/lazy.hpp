// A value built by its first user and then shared by all threads.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace lightsout {

template <class T>
class Lazy {
 public:
  /// `build` returns a pointer, which may be null. If it throws, the next caller tries again.
  template <class Build>
  const std::shared_ptr<const T>& get(const Build& build) const {
    if (!ready_.load(std::memory_order_acquire)) {
      const std::scoped_lock lock(mutex_);
      if (!ready_.load(std::memory_order_relaxed)) {
        value_ = build();
        ready_.store(true, std::memory_order_release);
      }
    }
    return value_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::atomic<bool> ready_ = false;
  mutable std::shared_ptr<const T> value_;
};

}  // namespace lightsout
