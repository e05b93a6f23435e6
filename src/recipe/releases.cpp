#include "recipe/releases.hpp"

namespace ltbuild {
namespace {

Release read_row(const Node& row) {
  const auto series = Version::parse(row.key);
  if (!series) {
    row.fail("'" + row.key + "' is not a release such as 2.6");
  }
  row.allow({"cxx_standard", "needs"});
  Release release{.series = *series, .cxx_standard = row["cxx_standard"].text()};
  for (const Node& need : row["needs"].entries()) {
    release.needs[need.key] = need.range();
  }
  return release;
}

}  // namespace

VersionRange Release::range_for(const std::string& tool) const {
  const auto found = needs.find(tool);
  return found == needs.end() ? VersionRange{} : found->second;
}

ReleaseTable::ReleaseTable(const fs::path& file) : table_(Node::load(file)) {
  table_.allow({"upstream", "commits", "releases"});
}

Release ReleaseTable::row_for(const std::optional<Version>& version) const {
  std::optional<Release> chosen;
  for (const Node& row : table_["releases"].entries()) {  // oldest first
    Release release = read_row(row);
    if (!chosen || !version || release.series <= *version) {
      release.exact = version && version->series(2) == release.series;
      chosen = std::move(release);
    }
  }
  if (!chosen) {
    table_.fail("the table has no releases");
  }
  return *chosen;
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

}  // namespace ltbuild
