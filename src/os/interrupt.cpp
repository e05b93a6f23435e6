#include "os/interrupt.hpp"

#include <thread>

#include "core/error.hpp"

namespace ltbuild::os {

void throw_if_interrupted() {
  if (interrupted()) {
    throw Error(Exit::interrupted, "interrupted", "Run the same command to resume.");
  }
}

void pause_for(std::chrono::milliseconds time) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  do {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    throw_if_interrupted();
  } while (std::chrono::steady_clock::now() < deadline);
}

}  // namespace ltbuild::os
