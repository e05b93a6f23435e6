#include "core/version.hpp"

#include <algorithm>
#include <charconv>

#include "core/text.hpp"

namespace ltbuild {

std::optional<Version> Version::parse(std::string_view text) {
  if (text.starts_with('v') || text.starts_with('V')) {
    text.remove_prefix(1);
  }
  Version version;
  for (std::size_t at = 0; version.count_ < version.parts_.size() && at < text.size();) {
    const auto [end, error] =
        std::from_chars(&text[at], text.data() + text.size(), version.parts_.at(version.count_));
    if (error != std::errc{}) {
      break;
    }
    ++version.count_;
    at = static_cast<std::size_t>(end - text.data());
    version.text_ = text.substr(0, at);
    if (text.substr(at++, 1) != ".") {
      break;
    }
  }
  return version.count_ > 0 ? std::optional(version) : std::nullopt;
}

std::optional<Version> Version::after(std::string_view marker, std::string_view text) {
  const auto at = text.find(marker);
  return at == std::string_view::npos ? std::nullopt : parse(trim(text.substr(at + marker.size())));
}

Version Version::series(std::size_t count) const {
  Strings numbers = split(text_, ".");
  numbers.resize(std::min(count, numbers.size()));
  return parse(join(numbers, ".")).value_or(Version{});
}

std::strong_ordering Version::operator<=>(const Version& other) const {
  const auto [mine, theirs] = std::mismatch(parts_.begin(), parts_.end(), other.parts_.begin());
  return mine == parts_.end() ? std::strong_ordering::equal : *mine <=> *theirs;
}

std::optional<VersionRange> VersionRange::parse(std::string_view text) {
  if (!consists_of(text, "0123456789.-") || text.find('-') != text.rfind('-')) {
    return std::nullopt;
  }
  const auto dash = text.find('-');
  const VersionRange range{
      Version::parse(text.substr(0, dash)),
      Version::parse(dash == std::string_view::npos ? text : text.substr(dash + 1))};
  return range.least || range.most ? std::optional(range) : std::nullopt;
}

bool VersionRange::includes(const Version& version) const {
  return (!least || version >= *least) && (!most || version.at_most(*most));
}

std::string VersionRange::text() const {
  if (least && most) {
    return least->text() == most->text() ? least->text() : least->text() + " to " + most->text();
  }
  if (least) {
    return least->text() + " or later";
  }
  return most ? most->text() + " or earlier" : "any version";
}

}  // namespace ltbuild
