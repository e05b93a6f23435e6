#pragma once

#include <optional>
#include <span>

#include "compile/assembly.hpp"

namespace ltbuild {

// Why files may not compile as one.
struct Conflict {
  std::size_t member = 0;  // the first that is affected; 0 if that is not known
  std::string reason{};
};

// Nothing if each member means in `merged` just what it means alone.
std::optional<Conflict> first_difference(std::span<const Meaning> alone, const Meaning& merged);

}  // namespace ltbuild
