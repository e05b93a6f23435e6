#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

namespace ltbuild {

namespace fs = std::filesystem;

// The process's exit codes. They are a contract: never renumber one.
enum class Exit {
  ok = 0,
  other = 1,
  usage = 2,
  host = 3,
  fetch = 4,
  build = 5,
  verification = 6,
  time_limit = 7,
  interrupted = 130,
};

// The one error type: what failed and why, what to do next, and the log that has the rest.
class Error : public std::runtime_error {
 public:
  Error(Exit code, const std::string& cause, std::string hint = {}, fs::path log = {})
      : std::runtime_error(cause), code_(code), hint_(std::move(hint)), log_(std::move(log)) {}

  Exit code() const { return code_; }
  const std::string& hint() const { return hint_; }
  const fs::path& log() const { return log_; }

 private:
  Exit code_;
  std::string hint_;
  fs::path log_;
};

}  // namespace ltbuild
