#pragma once

#include <map>

#include "core/environment.hpp"
#include "recipe/node.hpp"

namespace ltbuild {

// Version limits by tool: cmake, python, gcc, clang, apple-clang, msvc, cuda, cudnn ...
class Limits {
 public:
  Limits() = default;
  explicit Limits(const Node& map);

  // Every version, if the tool has no entry.
  VersionRange of(const std::string& tool) const;
  const std::map<std::string, VersionRange>& all() const { return ranges_; }

 private:
  std::map<std::string, VersionRange> ranges_;
};

// What a minor release of PyTorch needs.
struct Release {
  Version series{};
  bool exact = false;  // false if the source is not of this series and the row is a guess
  std::string cxx_standard{};
  std::string consumer_standard{};  // the least that its headers take
  std::string macos_target{};
  Variables python_modules{};  // the requirement that provides each module
  Limits needs{};
  Limits advised{};
};

// What a newer tool needs on an older release.
struct Fix {
  std::string name{};
  std::string why{};
  Limits when{};  // any one of them
  Variables options{};
  Variables env{};
  std::string cxx_flags{};
  std::vector<fs::path> patches{};

  // What it changes, in a few words.
  std::string effect() const;
};

struct Caution {
  std::string problem;
  std::string fix;
};

// recipes/releases.yaml.
class ReleaseTable {
 public:
  explicit ReleaseTable(const fs::path& file);

  // The row of the version's minor release. Without one: the nearest older row, or the oldest.
  // Without a version: the newest.
  Release row_for(const std::optional<Version>& version) const;

  bool is_upstream(const std::string& url) const;

  // The commit that upstream's tag must name; empty if the table does not know the tag.
  std::string commit_of(const std::string& tag) const;

  std::vector<Fix> fixes_for(const Release& release, const Variables& options) const;
  std::vector<Caution> cautions_for(const Release& release, const Variables& options) const;
  Strings unneeded_submodules(const Release& release, const Variables& options) const;

 private:
  Node table_;
};

// Whether the option is given, and is on; or given, and is off.
bool is_on(const Variables& options, const std::string& name);
bool is_off(const Variables& options, const std::string& name);

}  // namespace ltbuild
