#pragma once

#include <cstdint>
#include <string>

#include "core/error.hpp"
#include "core/events.hpp"

namespace ltbuild::os {

// An exclusive lock between processes and between threads. The system releases it when its holder
// dies, so it never goes stale.
class FileLock {
 public:
  // Waits for the lock, and says once who holds it. `what` names the thing that is locked.
  FileLock(const fs::path& file, const std::string& what, Events& events);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock() = default;

 private:
  class Handle {
   public:
    explicit Handle(const fs::path& file);
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle();

    bool try_lock() const;

   private:
    std::intptr_t native_;
  };

  Handle handle_;
};

}  // namespace ltbuild::os
