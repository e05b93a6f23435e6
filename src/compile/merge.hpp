#pragma once

#include <map>

#include "compile/tree.hpp"
#include "core/text.hpp"

namespace ltbuild {

// Which source files compile together as one translation unit. docs/merging.md has the format.
class MergePlan {
 public:
  static MergePlan load(const fs::path& file);

  // Drops the groups that failed in an earlier run of this work tree.
  void drop_failed_groups(const WorkTree& tree);

  // Drops, and remembers in the work tree, the groups among Ninja's failed steps. Returns their
  // names; their members compile alone after the next configure.
  Strings drop_groups_among(const Strings& failed_steps, const WorkTree& tree);

  // Writes the guard headers, and returns the plan as calls for the configure hook.
  std::string prepare(const WorkTree& tree) const;

  static Strings failed_groups(const WorkTree& tree);

 private:
  std::map<std::string, Strings> groups_;
  Strings undefine_;
  std::map<std::string, Strings> unguarded_;  // by include directory
};

}  // namespace ltbuild
