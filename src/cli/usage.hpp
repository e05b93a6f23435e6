#pragma once

#include "core/text.hpp"

namespace ltbuild {

// The command line's grammar as data, so that no manual can fall behind it.
struct Usage {
  struct Flag {
    std::string name;   // without its dashes
    std::string value;  // empty if it takes none; {a,b} if it takes one of these
    std::string help;
  };

  std::string name{};
  std::string operand{};
  std::string help{};
  std::vector<Flag> flags{};
  std::vector<Usage> commands{};
};

// `form` is man, bash, zsh or fish.
std::string manual_in(const std::string& form, const Usage& program);

}  // namespace ltbuild
