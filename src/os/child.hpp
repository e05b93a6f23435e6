#pragma once

// Private to os/, and only for POSIX. Windows has job objects for this.

#include <sys/types.h>

#include "os/process.hpp"

namespace ltbuild::os {

// A program and all its descendants. Ninja gives each compiler its own process group, so a session
// is the only thing that they share. Its leader is the keeper: a fork of ltbuild that waits for the
// program, and ends the session if ltbuild dies. The keeper shares ltbuild's locks, so the next run
// gets them only after that.
class Child {
 public:
  Child(const Command& command, int input, int output);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  bool ended();
  int status() const;
  void end_all();

 private:
  pid_t keeper_ = -1;
  std::optional<int> status_;
};

}  // namespace ltbuild::os
