#include "compile/merge.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "cmake/language.hpp"
#include "core/files.hpp"
#include "core/json.hpp"

namespace ltbuild {
namespace {

fs::path failed_list(const WorkTree& tree) {
  return tree.root / "failed-groups.txt";
}

void require(bool condition, const std::string& problem) {
  if (!condition) {
    throw std::runtime_error(problem);
  }
}

// Paths end up in #include lines and CMake lists.
void check_path(const std::string& path) {
  require(stays_inside(path) && path.find_first_of("\"\\;\r\n") == std::string::npos,
          "'" + path + "' is not a plain relative path");
}

std::string place_of(const std::string& member, const WorkTree& tree) {
  return ((member.starts_with("build/") ? tree.root : tree.source()) / member)
      .lexically_normal()
      .generic_string();
}

}  // namespace

MergePlan MergePlan::load(const fs::path& file) {
  try {
    const Json json = read_json(file);
    require(json.value("format", 1) == 1, "its format is newer than this ltbuild");
    MergePlan plan;
    plan.undefine_ = json.value("undefine", Strings{});
    plan.unguarded_ = json.value("guard", std::map<std::string, Strings>{});
    std::set<std::string> seen;
    for (const Json& group : json.at("groups")) {
      auto& files = plan.groups_["group-" + std::to_string(plan.groups_.size() + 1)];
      group.at("files").get_to(files);
      for (const auto& member : files) {
        check_path(member);
        require(seen.insert(member).second, member + " is listed twice");
      }
    }
    for (const auto& macro : plan.undefine_) {
      require(is_identifier(macro), "'" + macro + "' is not a macro name");
    }
    for (const auto& [directory, headers] : plan.unguarded_) {
      check_path(directory);
      std::for_each(headers.begin(), headers.end(), check_path);
    }
    return plan;
  } catch (const std::exception& error) {
    throw Error(Exit::usage, file.string() + " is not a merge plan: " + error.what(),
                "Correct it, or build with --no-merge.");
  }
}

Strings MergePlan::failed_groups(const WorkTree& tree) {
  return fs::exists(failed_list(tree)) ? split(read_file(failed_list(tree)), "\n") : Strings{};
}

void MergePlan::drop_failed_groups(const WorkTree& tree) {
  for (const auto& name : failed_groups(tree)) {
    groups_.erase(name);
  }
}

Strings MergePlan::drop_groups_among(const Strings& failed_steps, const WorkTree& tree) {
  Strings dropped;
  Strings all = failed_groups(tree);
  for (const auto& step : failed_steps) {
    const Strings parts = split(step, "/\\");
    const std::string name = parts.empty() ? "" : parts.back().substr(0, parts.back().find('.'));
    if (groups_.erase(name) > 0) {
      dropped.push_back(name);
      all.push_back(name);
      write_file(failed_list(tree), join(all, "\n"));
    }
  }
  return dropped;
}

std::string MergePlan::prepare(const WorkTree& tree) const {
  // A header without an include guard is reached through a guarded one that comes first on the
  // merged files' include path. The checkout, and so the installed header, stays as it is.
  const fs::path guards = tree.hook() / "guards";
  for (const auto& [directory, headers] : unguarded_) {
    for (const auto& header : headers) {
      write_file(guards / header,
                 "#pragma once\n#include \"" + place_of(directory + "/" + header, tree) + "\"\n");
    }
  }
  std::string undefine;
  for (const auto& macro : undefine_) {
    undefine += "#undef " + macro + "\n";
  }
  std::string calls = "set_property(GLOBAL PROPERTY LTBUILD_GUARD_DIRECTORIES " +
                      cmake_literal(guards.generic_string()) +
                      ")\nset_property(GLOBAL PROPERTY LTBUILD_AFTER_MEMBER " +
                      cmake_literal(undefine) + ")\n";
  for (const auto& [name, members] : groups_) {
    calls += "ltbuild_group(" + name;
    for (const auto& member : members) {
      calls += "\n  " + cmake_literal(place_of(member, tree));
    }
    calls += ")\n";
  }
  return calls;
}

}  // namespace ltbuild
