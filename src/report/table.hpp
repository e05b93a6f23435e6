#pragma once

#include <cstdint>

#include "core/text.hpp"

namespace ltbuild {

// Rows as lines, with their columns aligned.
std::string format_table(const std::vector<Strings>& rows);

// "1.2 GB"
std::string format_size(std::uint64_t bytes);

}  // namespace ltbuild
