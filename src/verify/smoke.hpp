#pragma once

#include "core/events.hpp"
#include "host/host.hpp"
#include "sdk/checks.hpp"

namespace ltbuild {

// A CMake project whose CTest tests are the checks. Those labelled `device` need the device.
struct SmokeTest {
  fs::path project{};
  fs::path prefix{};
  fs::path directory{};  // made anew, for its build
  fs::path data{};
  fs::path log{};
  Variables options{};
  Variables env{};
  std::string no_device{};  // if not empty, why the device's checks are not to run
};

// Configures, builds and runs the project as a consumer of the prefix would. Throws if it does not
// build; a check that fails is only a result.
std::vector<Check> run_smoke_test(const SmokeTest& test, const Host& host, Events& events);

}  // namespace ltbuild
