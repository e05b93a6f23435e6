#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "core/error.hpp"
#include "core/events.hpp"

namespace ltbuild::os {

// A lock between processes and between threads. The system releases it when its holder
// dies, so it never goes stale.
class FileLock {
 public:
  enum class Mode { exclusive, shared };

  // Waits for the lock, and says once who holds it. `what` names the thing that is locked.
  FileLock(const fs::path& file, const std::string& what, Events& events,
           Mode mode = Mode::exclusive);

  // The exclusive lock, or nothing if anyone holds it.
  static std::unique_ptr<FileLock> if_free(const fs::path& file);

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

    bool try_lock(Mode mode) const;

   private:
    std::intptr_t native_;
  };

  explicit FileLock(const fs::path& file);

  Handle handle_;
};

}  // namespace ltbuild::os
