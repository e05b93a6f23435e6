#pragma once

#include "core/events.hpp"
#include "os/process.hpp"
#include "pipeline/settings.hpp"
#include "recipe/recipe.hpp"

namespace ltbuild {

// What a build would do. Making one writes nothing and needs no network.
struct Plan {
  bool for_this_host = false;
  std::vector<std::pair<Stage, os::Command>> commands{};  // env: only what ltbuild adds
  std::string revision{};                                 // empty until a ref has been resolved
  std::string build_key{};                                // empty for another host, too
  std::optional<Strings> changes{};                       // since the last build
};

Plan make_plan(const Recipe& recipe, const Settings& settings, Events& events);

}  // namespace ltbuild
