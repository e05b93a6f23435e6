#include "os/lock.hpp"
#include "os/win32.hpp"

namespace ltbuild::os {

FileLock::Handle::Handle(const fs::path& file)
    : native_(reinterpret_cast<std::intptr_t>(CreateFileW(
          file.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
          OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))) {
  if (reinterpret_cast<HANDLE>(native_) == INVALID_HANDLE_VALUE) {
    throw_last_error("cannot open " + file.string());
  }
}

FileLock::Handle::~Handle() {
  CloseHandle(reinterpret_cast<HANDLE>(native_));
}

bool FileLock::Handle::try_lock(Mode mode) const {
  OVERLAPPED from_start{};
  if (LockFileEx(reinterpret_cast<HANDLE>(native_),
                 (mode == Mode::shared ? 0 : LOCKFILE_EXCLUSIVE_LOCK) | LOCKFILE_FAIL_IMMEDIATELY,
                 0, 1, 0, &from_start) != 0) {
    return true;
  }
  if (GetLastError() != ERROR_LOCK_VIOLATION) {
    throw_last_error("cannot lock a file in LTBUILD_HOME");
  }
  return false;
}

}  // namespace ltbuild::os
