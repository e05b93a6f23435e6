// ltbuild_described macos|windows ARGUMENT...: ltbuild on a described machine. The system's tools
// are then stand-ins on the PATH.

#include "cli/cli.hpp"

int main(int argc, char** argv) {
  using namespace ltbuild;
  if (argc < 2) {
    return 2;
  }
  os::Machine machine = os::this_machine();
  const bool is_mac = std::string(argv[1]) == "macos";
  machine.os = is_mac ? Os::macos : Os::windows;
  machine.arch = is_mac ? Arch::arm64 : Arch::x86_64;
  return run_command_line({argv + 2, argv + argc}, machine);
}
