#include "core/json.hpp"

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/hash.hpp"

namespace ltbuild {

std::string to_text(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string hash_of(const Json& value) {
  return sha256(to_text(value));
}

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

Json read_json(const fs::path& file) {
  try {
    return Json::parse(read_file(file));
  } catch (const Json::exception& error) {
    throw Error(Exit::other, file.string() + " is not valid JSON: " + error.what());
  }
}

}  // namespace ltbuild
