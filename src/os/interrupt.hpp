#pragma once

#include <chrono>

namespace ltbuild::os {

// Makes Ctrl-C, TERM and a closed terminal set a flag that long work polls. Work that is stuck in a
// library call and does not notice within a few seconds is cut off with exit code 130, which is
// safe because all state on disk survives a crash.
void handle_interrupts();

bool interrupted();
void throw_if_interrupted();

// Sleeps, but throws as soon as an interrupt comes.
void pause_for(std::chrono::milliseconds time);

}  // namespace ltbuild::os
