#include "verify/smoke.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "cmake/language.hpp"
#include "cmake/step.hpp"

namespace ltbuild {
namespace {

class SmokeRun {
 public:
  SmokeRun(const SmokeTest& test, const Host& host, Events& events)
      : test_(test), host_(host), events_(events) {}

  void build() const {
    reset_directory(test_.directory);
    fs::remove(test_.log);
    Variables options = test_.options;
    options["CMAKE_PREFIX_PATH"] = test_.prefix.generic_string();
    Strings configure{host_.cmake.command(),
                      "-S",
                      test_.project.string(),
                      "-B",
                      test_.directory.string(),
                      "-G",
                      "Ninja",
                      "--no-warn-unused-cli"};
    const Strings definitions = cmake_definitions(options);
    configure.insert(configure.end(), definitions.begin(), definitions.end());
    run_step(step("configuring the smoke test", configure), events_);

    const std::string found = value_of(read_cmake_cache(test_.directory), "Torch_DIR");
    if (cmake_truth(found) && !is_within(found, test_.prefix)) {
      throw Error(Exit::verification,
                  "find_package(Torch) did not find this SDK, but another one in " + found,
                  "The SDK needs share/cmake/Torch/TorchConfig.cmake.", test_.log);
    }
    run_step(
        step("compiling the smoke test", {host_.ninja.command(), "-C", test_.directory.string(),
                                          "-j", std::to_string(host_.jobs)}),
        events_);
  }

  std::vector<Check> run() const {
    const Strings on_device = device_tests();
    std::vector<Check> checks = run_ctest();
    for (Check& check : checks) {
      check.needs_device = has(on_device, check.name);
    }
    for (const auto& name : test_.no_device.empty() ? Strings{} : on_device) {
      checks.push_back({name, Check::Status::not_run, test_.no_device, true});
    }
    return checks;
  }

 private:
  Step step(const std::string& title, Strings argv) const {
    Variables env = test_.env;
    // Each of these would let a broken SDK pass.
    for (const char* name :
         {"LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH",
          "PYTORCH_ENABLE_MPS_FALLBACK", "TORCH_INSTALL_PREFIX"}) {
      env.erase(name);
    }
    if (host_.machine.os == Os::windows) {  // which has no run paths
      env["PATH"] = (test_.prefix / "lib").string() + ";" + (test_.prefix / "bin").string() + ";" +
                    env["PATH"];
    }
    return {.title = title,
            .command = {.argv = std::move(argv), .env = env},
            .data = test_.data,
            .log = test_.log,
            .append = true,
            .exit_on_failure = Exit::verification};
  }

  Strings ctest(Strings arguments) const {
    const auto beside = os::as_program(host_.cmake.path.parent_path() / "ctest");
    const auto program = beside ? beside : os::find_program("ctest", test_.env);
    arguments.insert(arguments.begin(),
                     {program.value_or("ctest").string(), "--test-dir", test_.directory.string()});
    return arguments;
  }

  Strings device_tests() const {
    Strings names;
    os::run(step("", ctest({"-N", "-L", "^device$"})).command, [&](std::string_view line) {
      if (trim(line).starts_with("Test ") && contains(line, "#") && contains(line, ": ")) {
        names.emplace_back(line.substr(line.find(": ") + 2));
      }
    });
    return names;
  }

  std::vector<Check> run_ctest() const {
    const fs::path report = test_.directory / "results.xml";
    Strings arguments{"--output-junit", report.string(), "--output-on-failure", "--timeout", "600"};
    if (!test_.no_device.empty()) {
      arguments.insert(arguments.end(), {"-LE", "^device$"});
    }
    const Step run = step("running the smoke test", ctest(arguments));
    const StepResult result = try_step(run, events_);

    pugi::xml_document document;
    document.load_file(report.c_str());
    std::vector<Check> checks;
    for (const auto& node : document.child("testsuite").children("testcase")) {
      checks.push_back(read_check(node));
      checks.back().reason = without_secrets(checks.back().reason, secrets_in(test_.env));
    }
    const bool explained = std::any_of(checks.begin(), checks.end(), [](const Check& check) {
      return check.status == Check::Status::failed;
    });
    if (!result.outcome.ok() && !explained) {
      throw failure_of(run, result);
    }
    return checks;
  }

  static Check read_check(const pugi::xml_node& node) {
    const std::string name = node.attribute("name").value();
    const std::string status = node.attribute("status").value();
    const std::string skipped = node.child("skipped").attribute("message").value();
    if (status == "run") {
      return {name, Check::Status::passed};
    }
    std::string said(trim(printable(node.child_value("system-out")).substr(0, 600)));
    if (status == "disabled" || skipped.starts_with("SKIP_")) {
      return {name, Check::Status::not_run, said.empty() ? "the test skipped itself" : said};
    }
    return {name, Check::Status::failed, said.empty() ? "it failed without a word" : said};
  }

  const SmokeTest& test_;
  const Host& host_;
  Events& events_;
};

}  // namespace

std::vector<Check> run_smoke_test(const SmokeTest& test, const Host& host, Events& events) {
  const SmokeRun run(test, host, events);
  run.build();
  return run.run();
}

}  // namespace ltbuild
