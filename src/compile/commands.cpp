#include "compile/commands.hpp"

#include <algorithm>

#include "cmake/language.hpp"

namespace ltbuild {
namespace {

os::Command in_build_environment(Strings argv, const Recipe& recipe, const Host& host) {
  os::Command command{.argv = std::move(argv), .env = host.env};
  overlay(command.env, build_variables(recipe));
  return command;
}

}  // namespace

Variables build_variables(const Recipe& recipe) {
  Variables env;
  // version.txt is not updated for releases: v2.5.1 says 2.5.0a0.
  if (const auto version = recipe.source.version(); !version.empty()) {
    env["PYTORCH_BUILD_VERSION"] = version;
    env["PYTORCH_BUILD_NUMBER"] = "1";
  }
  overlay(env, recipe.env);
  return env;
}

Variables toolchain_options(const Recipe& recipe, const Host& host) {
  Variables options{{"CMAKE_BUILD_TYPE", recipe.build.type},
                    {"CMAKE_MAKE_PROGRAM", host.ninja.command()}};
  if (recipe.toolchain.cmake_file) {
    options["CMAKE_TOOLCHAIN_FILE"] = recipe.toolchain.cmake_file->generic_string();
  } else {
    options["CMAKE_C_COMPILER"] = host.c.command();
    options["CMAKE_CXX_COMPILER"] = host.cxx.command();
  }
  return options;
}

os::Command configure_command(const Recipe& recipe, const Host& host, const WorkTree& tree) {
  // The name changed in 2.4, and submodules use either.
  std::string python = host.python.command();
  for (const char* name : {"PYTHON_EXECUTABLE", "Python_EXECUTABLE"}) {
    python = recipe.options.contains(name) ? recipe.options.at(name) : python;
  }
  Variables options{{"PYTHON_EXECUTABLE", python}, {"Python_EXECUTABLE", python}};
  overlay(options, recipe.options);
  overlay(options, toolchain_options(recipe, host));
  options["CMAKE_INSTALL_PREFIX"] = tree.staging().generic_string();
  options["CMAKE_PROJECT_INCLUDE"] = (tree.hook() / "hook.cmake").generic_string();

  Strings argv{host.cmake.command(), "-S", tree.source().string(), "-B", tree.build().string(),
               "-G", "Ninja"};
  const Strings definitions = cmake_definitions(options);
  argv.insert(argv.end(), definitions.begin(), definitions.end());
  return in_build_environment(std::move(argv), recipe, host);
}

os::Command compile_command(const Recipe& recipe, const Host& host, const WorkTree& tree,
                            unsigned jobs) {
  Strings argv{host.ninja.command(), "-C", tree.build().string(), "-j", std::to_string(jobs), "--"};
  argv.insert(argv.end(), recipe.build.targets.begin(), recipe.build.targets.end());
  return in_build_environment(std::move(argv), recipe, host);
}

os::Command install_command(const Recipe& recipe, const Host& host, const WorkTree& tree) {
  const fs::path& part = recipe.build.install_dir;
  const fs::path directory = part == "." ? tree.build() : tree.build() / part;
  return in_build_environment({host.cmake.command(), "--install", directory.string()}, recipe, host);
}

unsigned default_jobs(const os::Machine& machine) {
  constexpr std::uint64_t bytes_per_job = 2'500'000'000;
  return static_cast<unsigned>(
      std::clamp<std::uint64_t>(machine.memory / bytes_per_job, 1, machine.cores));
}

}  // namespace ltbuild
