#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace ltbuild {

// Up to three numbers. Missing ones compare as zero: 2.1 == 2.1.0 < 2.10.
class Version {
 public:
  // Reads the numbers at the start of "v2.6.0-rc1" or "12.4"; what follows them is ignored.
  static std::optional<Version> parse(std::string_view text);

  // The version that follows the first `marker` in a tool's output.
  static std::optional<Version> after(std::string_view marker, std::string_view text);

  // The first `count` numbers: series(2) of 2.6.1 is 2.6.
  Version series(std::size_t count) const;

  // An upper limit covers all of its own series: 3.11.7 is at most 3.11.
  bool at_most(const Version& limit) const { return series(limit.count_) <= limit; }

  std::size_t count() const { return count_; }
  const std::string& text() const { return text_; }

  bool operator==(const Version& other) const { return parts_ == other.parts_; }
  std::strong_ordering operator<=>(const Version& other) const;

 private:
  std::array<unsigned, 3> parts_{};
  std::size_t count_ = 0;
  std::string text_;
};

// "3.8-3.11", "16-", "-2.7" or "12". Both ends are included; no ends means every version.
struct VersionRange {
  std::optional<Version> least;
  std::optional<Version> most;

  static std::optional<VersionRange> parse(std::string_view text);
  bool includes(const Version& version) const;
  std::string text() const;
};

}  // namespace ltbuild
