// The half of environment.hpp that keeps secrets out of logs and manifests.

#include <algorithm>

#include "core/environment.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace ltbuild {
namespace {

bool is_secret(const std::string& name, const std::string& value) {
  if (value.empty() || parse_bool(value).has_value()) {
    return false;
  }
  const Strings marks{"token", "secret", "password", "passwd", "credentials", "key", "apikey"};
  const Strings words = split(lower(name), "_");
  return std::any_of(words.begin(), words.end(), [&](auto& word) { return has(marks, word); });
}

}  // namespace

std::string public_value(const std::string& name, const std::string& value) {
  return is_secret(name, value) ? "<secret " + sha256(name + "=" + value).substr(0, 8) + ">"
                                : without_credentials(value);
}

Variables public_values(Variables variables) {
  for (auto& [name, value] : variables) {
    value = public_value(name, value);
  }
  return variables;
}

Variables secrets_in(Variables variables) {
  std::erase_if(variables, [](const auto& entry) { return !is_secret(entry.first, entry.second); });
  return variables;
}

std::string without_secrets(std::string text, const Variables& secrets) {
  for (const auto& [name, value] : secrets) {
    if (contains(text, value)) {
      text = replace_all(std::move(text), value, public_value(name, value));
    }
  }
  return without_credentials(std::move(text));
}

}  // namespace ltbuild
