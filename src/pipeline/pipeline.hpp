#pragma once

#include "pipeline/settings.hpp"
#include "recipe/recipe.hpp"
#include "sdk/store.hpp"

namespace ltbuild {

struct BuildResult {
  std::optional<Sdk> sdk{};  // nothing if `until` stopped the run first
  bool reused = false;
  fs::path work{};
};

// Runs the stages that are still needed, up to `settings.until`.
BuildResult build(const Recipe& recipe, const Settings& settings, Events& events);

struct FetchResult {
  std::string revision;
  Variables submodules;
};

// Gets all that the build would download. Works for any target, on any host.
FetchResult fetch(const Recipe& recipe, const Settings& settings, Events& events);

}  // namespace ltbuild
