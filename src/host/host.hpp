#pragma once

#include <optional>

#include "core/version.hpp"
#include "os/system.hpp"

namespace ltbuild {

// A program that the build needs. If it was not found, `path` is empty.
struct Tool {
  std::string name{};  // what was looked for
  fs::path path{};
  std::optional<Version> version{};
  std::string banner{};  // the line in which it names itself

  explicit operator bool() const { return !path.empty(); }

  // How a command names it: by its path, or by its name in a plan for another host.
  std::string command() const { return path.empty() ? name : path.string(); }
};

struct Compiler : Tool {
  std::string family{};  // gcc, clang, apple-clang or msvc; empty if unknown
};

// What a machine has, as far as one recipe is concerned.
struct Host {
  os::Machine machine{};
  Variables env{};  // of every build command, before the recipe's own
  Tool cmake{.name = "cmake"};
  Tool ninja{.name = "ninja"};
  Tool c{};
  Compiler cxx{};
  Tool python{.name = "python3"};
};

}  // namespace ltbuild
