#pragma once

#include <optional>

#include "pipeline/settings.hpp"
#include "recipe/layers.hpp"

namespace ltbuild {

// The command line, parsed but not yet acted on.
struct Arguments {
  std::string command{};
  Strings operands{};  // recipes, ids or files
  Strings recipe_dirs{};
  Overrides overrides{};
  Settings settings{};  // only the fields that flags set
  bool json = false;
  bool bug_report = false;
  std::string help{};  // if not empty, print this and do nothing else
};

// Throws a usage error.
Arguments parse_arguments(Strings words);

}  // namespace ltbuild
