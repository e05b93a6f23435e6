#include "cli/cli.hpp"

int main(int argc, char** argv) {
  return ltbuild::run_command_line({argv + 1, argv + argc}, ltbuild::os::this_machine());
}
