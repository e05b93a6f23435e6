#include <atomic>

#include "core/error.hpp"
#include "os/interrupt.hpp"
#include "os/win32.hpp"

namespace ltbuild::os {
namespace {

std::atomic<bool> flag{false};

// Runs on a thread of its own. The main thread normally ends the process during the sleep.
BOOL WINAPI on_interrupt(DWORD /*event*/) {
  flag = true;
  Sleep(5000);
  TerminateProcess(GetCurrentProcess(), static_cast<UINT>(Exit::interrupted));
  return TRUE;
}

}  // namespace

void handle_interrupts() {
  SetConsoleCtrlHandler(on_interrupt, TRUE);
  // Inherited: a child with a missing DLL fails instead of opening a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

bool was_signalled() {
  return flag;
}

}  // namespace ltbuild::os
