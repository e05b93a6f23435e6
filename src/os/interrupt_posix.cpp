#include <unistd.h>

#include <atomic>
#include <csignal>

#include "core/error.hpp"
#include "os/interrupt.hpp"

namespace ltbuild::os {
namespace {

std::atomic<bool> flag{false};

void on_interrupt(int /*signal*/) {
  if (!flag.exchange(true)) {
    alarm(5);
  }
}

void on_alarm(int /*signal*/) {
  _exit(static_cast<int>(Exit::interrupted));
}

}  // namespace

void handle_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  if (std::signal(SIGHUP, on_interrupt) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);  // started by nohup
  }
  std::signal(SIGALRM, on_alarm);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // an inherited SIG_IGN would discard exit statuses
}

bool was_signalled() {
  return flag;
}

}  // namespace ltbuild::os
