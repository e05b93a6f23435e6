#pragma once

#include <vector>

#include "core/environment.hpp"
#include "core/error.hpp"
#include "core/json.hpp"

namespace ltbuild {

// A library from outside the build that the SDK was linked against.
struct OutsideLibrary {
  std::string path{};
  std::string sha256{};
  std::string stamp{};  // spares reading it again while it is untouched

  static OutsideLibrary at(const fs::path& file);
  bool unchanged() const;
};

// ltbuild.json. docs/formats.md describes every key.
struct Manifest {
  static constexpr int format = 1;
  static constexpr const char* file_name = "ltbuild.json";

  std::string id{};
  std::string name{};
  std::string version{};
  std::string target{};
  std::string created{};  // UTC, ISO 8601
  std::string revision{};
  std::string recipe_digest{};
  std::string build_key{};
  std::string sdk_key{};
  std::string files_sha256{};
  int relocation = 0;
  std::vector<OutsideLibrary> outside_libraries{};

  // Throws for a damaged file, or one of a newer format.
  static Manifest read(const fs::path& prefix);

  // `details` holds what only people and other programs read: the hashes' inputs, the options.
  void write(const fs::path& prefix, const Json& details) const;
};

std::string now_in_utc();

}  // namespace ltbuild
