#pragma once

#include <map>
#include <string>
#include <vector>

namespace ltbuild {

// Environment variables, CMake options, and anything else that maps names to text.
using Variables = std::map<std::string, std::string>;

// The value of `name`, or empty text.
std::string value_of(const Variables& variables, const std::string& name);

// Sets every variable of `top` in `base`.
void overlay(Variables& base, const Variables& top);

// "name: old -> new" for each name whose value differs.
std::vector<std::string> changes_between(const Variables& before, const Variables& after);

// The value as it may be shown or stored. One whose name suggests a secret becomes a short hash,
// which still tells two values apart; URLs lose their credentials.
std::string public_value(const std::string& name, const std::string& value);
Variables public_values(Variables variables);

// Those variables whose name suggests a secret.
Variables secrets_in(Variables variables);

// `text` without the values of `secrets`, and without credentials in URLs.
std::string without_secrets(std::string text, const Variables& secrets);

}  // namespace ltbuild
