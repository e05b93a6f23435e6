#include "pipeline/settings.hpp"

#include <algorithm>

namespace ltbuild {
namespace {

Strings stage_names() {
  return split("resolve preflight fetch configure compile install relocate smoke commit", " ");
}

}  // namespace

std::string name_of(Stage stage) {
  return stage_names().at(static_cast<std::size_t>(stage));
}

Stage parse_stage(const std::string& name) {
  const Strings names = stage_names();
  // Two names are kept for stages that have no work in this version: each stops where it would run.
  const std::string alias =
      value_of({{"extensions", "install"}, {"audit", "relocate"}}, lower(name));
  const auto found = std::find(names.begin(), names.end(), alias.empty() ? lower(name) : alias);
  if (found == names.end()) {
    throw Error(Exit::usage, "there is no stage '" + name + "'",
                "The stages are: " + join(names, ", ") + ".");
  }
  return static_cast<Stage>(found - names.begin());
}

}  // namespace ltbuild
