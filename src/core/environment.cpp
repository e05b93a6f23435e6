#include "core/environment.hpp"

namespace ltbuild {

std::string value_of(const Variables& variables, const std::string& name) {
  const auto found = variables.find(name);
  return found == variables.end() ? std::string{} : found->second;
}

void overlay(Variables& base, const Variables& top) {
  for (const auto& [name, value] : top) {
    base[name] = value;
  }
}

}  // namespace ltbuild
