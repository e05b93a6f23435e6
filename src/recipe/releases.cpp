#include "recipe/releases.hpp"

#include <algorithm>

#include "recipe/values.hpp"

namespace ltbuild {
namespace {

bool applies(const Node& entry, const Release& release, const Variables& options) {
  return entry["releases"].range().includes(release.series) &&
         (!entry["if_on"] || is_on(options, entry["if_on"].text()));
}

}  // namespace

Limits::Limits(const Node& map) {
  for (const Node& entry : map.entries()) {
    ranges_[entry.key] = entry.range();
  }
}

VersionRange Limits::of(const std::string& tool) const {
  const auto found = ranges_.find(tool);
  return found == ranges_.end() ? VersionRange{} : found->second;
}

std::string Fix::effect() const {
  Strings changes;
  for (const auto& [name, value] : options) {
    changes.push_back("-D" + name + "=" + value);
  }
  for (const auto& [name, value] : env) {
    changes.push_back(name + "=" + value + " in the environment");
  }
  if (!cxx_flags.empty()) {
    changes.push_back("C++ flags " + cxx_flags);
  }
  for (const auto& patch : patches) {
    changes.push_back(patch.filename().string());
  }
  return join(changes, ", ");
}

ReleaseTable::ReleaseTable(const fs::path& file) : table_(Node::load(file)) {
  table_.allow({"upstream", "commits", "releases", "fixes", "cautions", "submodules"});
}

Release ReleaseTable::row_for(const std::optional<Version>& version) const {
  Node merged;
  Version series;
  for (const Node& row : table_["releases"].entries()) {
    if (!merged || !version || row.key_as_version() <= *version) {
      merged.merge(row.allow({"cxx_standard", "consumer_standard", "macos_target", "python_modules",
                              "needs", "advised"}));
      series = row.key_as_version();
    }
  }
  return {series,
          version && version->series(2) == series,
          merged["cxx_standard"].text(),
          merged["consumer_standard"].text_or(merged["cxx_standard"].text()),
          merged["macos_target"].text(),
          read_variables(merged["python_modules"]),
          Limits(merged["needs"]),
          Limits(merged["advised"])};
}

bool ReleaseTable::is_upstream(const std::string& url) const {
  // Drops the scheme, the user and ".git", and reads git@host:path as host/path.
  std::string place = lower(url);
  for (const std::string_view mark : {"://", "@"}) {
    if (const auto at = place.find(mark); at != std::string::npos) {
      place.erase(0, at + mark.size());
    }
  }
  place = replace_all(replace_all(place, ":", "/") + "/", ".git/", "/");
  return place.starts_with(table_["upstream"].text() + "/");
}

std::string ReleaseTable::commit_of(const std::string& tag) const {
  return table_["commits"][tag].text();
}

std::vector<Fix> ReleaseTable::fixes_for(const Release& release, const Variables& options) const {
  std::vector<Fix> fixes;
  for (const Node& entry : table_["fixes"].entries()) {
    entry.allow({"releases", "when", "if_on", "why", "options", "env", "cxx_flags", "patches"});
    if (applies(entry, release, options)) {
      fixes.push_back({entry.key, entry["why"].text(), Limits(entry["when"]),
                       read_options(entry["options"]), read_variables(entry["env"]),
                       entry["cxx_flags"].text()});
      for (const Node& patch : entry["patches"].items()) {
        fixes.back().patches.push_back(read_existing_path(patch, {}));
      }
    }
  }
  return fixes;
}

std::vector<Caution> ReleaseTable::cautions_for(const Release& release,
                                                const Variables& options) const {
  std::vector<Caution> cautions;
  for (const Node& entry : table_["cautions"].items()) {
    entry.allow({"releases", "if_on", "unless_set", "problem", "fix"});
    const std::string& remedy = entry["unless_set"].text();
    if (applies(entry, release, options) &&
        (!options.contains(remedy) || is_off(options, remedy))) {
      cautions.push_back({entry["problem"].text(), entry["fix"].text()});
    }
  }
  return cautions;
}

Strings ReleaseTable::unneeded_submodules(const Release& release, const Variables& options) const {
  const Node& section = table_["submodules"].allow({"releases", "skip"});
  Strings paths;
  for (const Node& entry : section["skip"].items()) {
    const Strings users = entry.allow({"paths", "if_off", "unless_on"})["if_off"].texts();
    if (release.exact && applies(section, release, options) &&
        !is_on(options, entry["unless_on"].text()) &&
        std::all_of(users.begin(), users.end(),
                    [&](auto& name) { return is_off(options, name); })) {
      const Strings more = entry["paths"].texts();
      paths.insert(paths.end(), more.begin(), more.end());
    }
  }
  return paths;
}

bool is_on(const Variables& options, const std::string& name) {
  return parse_bool(value_of(options, name)).value_or(false);
}

bool is_off(const Variables& options, const std::string& name) {
  return !parse_bool(value_of(options, name)).value_or(true);
}

}  // namespace ltbuild
