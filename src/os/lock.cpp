#include "os/lock.hpp"

#include "core/files.hpp"
#include "os/interrupt.hpp"
#include "os/system.hpp"

namespace ltbuild::os {
namespace {

const fs::path& with_directory(const fs::path& file) {
  fs::create_directories(file.parent_path());
  return file;
}

}  // namespace

FileLock::FileLock(const fs::path& file, const std::string& what, Events& events)
    : handle_(with_directory(file)) {
  const auto holder = fs::path(file).replace_extension(".holder");
  for (bool told = false; !handle_.try_lock();) {
    pause_for(std::chrono::milliseconds(100));  // by now a new holder has written its name
    if (!told && fs::exists(holder)) {
      events.note("waiting for " + what + ", which is locked by " + read_file(holder));
      told = true;
    }
  }
  write_file(holder, "process " + std::to_string(process_id()) + " on " + host_name());
}

}  // namespace ltbuild::os
