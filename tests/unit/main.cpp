// Runs the tests. With --child, it is instead the child process that the os/ tests need.

#include <gtest/gtest.h>

#include <fstream>
#include <iostream>
#include <thread>

#include "os/interrupt.hpp"
#include "os/process.hpp"
#include "os/system.hpp"

namespace ltbuild {
namespace {

int act_as_child(const std::string& action, const Strings& arguments) {
  const Variables env = os::this_machine().env;
  if (action == "echo") {
    for (const auto& argument : arguments) {
      std::cout << '[' << argument << "]\n";
    }
  } else if (action == "report") {
    std::string input;
    std::getline(std::cin, input);
    std::cout << input << '|' << value_of(env, "GIVEN") << '|' << value_of(env, "HOME") << '|'
              << fs::current_path().filename().string() << std::endl;
    std::cerr << "no newline";
    return 7;
  } else if (action == "parent") {
    os::run(
        {.argv = {os::executable_path().string(), "--child", "beat", arguments.at(0)}, .env = env},
        [](std::string_view line) { std::cout << line << std::endl; });
  } else if (action == "beat") {  // grows a file for a minute, and ignores TERM
    os::handle_interrupts();
    std::ofstream out{fs::path(arguments.at(0))};
    std::cout << "beating" << std::endl;
    for (int beat = 0; beat < 6000; ++beat) {
      out << '.' << std::flush;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
  return 0;
}

}  // namespace
}  // namespace ltbuild

int main(int argc, char** argv) {
  ltbuild::os::serve_as_keeper_if_asked(argc, argv);
  if (argc > 2 && std::string(argv[1]) == "--child") {
    return ltbuild::act_as_child(argv[2], {argv + 3, argv + argc});
  }
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
