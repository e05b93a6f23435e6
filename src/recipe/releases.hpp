#pragma once

#include <map>

#include "core/environment.hpp"
#include "recipe/node.hpp"

namespace ltbuild {

// One row of recipes/releases.yaml: what a minor release of PyTorch needs.
struct Release {
  Version series{};
  bool exact = false;  // false if the source is not of this series and the row is a guess
  std::string cxx_standard{};
  std::map<std::string, VersionRange> needs{};  // by tool: cmake, python, gcc, clang, cuda ...

  VersionRange range_for(const std::string& tool) const;
};

class ReleaseTable {
 public:
  explicit ReleaseTable(const fs::path& file);

  // The row of the version's minor release. Without one: the nearest older row, or the oldest.
  // Without a version: the newest.
  Release row_for(const std::optional<Version>& version) const;

  bool is_upstream(const std::string& url) const;

  // The commit that upstream's tag must name; empty if the table does not know the tag.
  std::string commit_of(const std::string& tag) const;

 private:
  Node table_;
};

}  // namespace ltbuild
