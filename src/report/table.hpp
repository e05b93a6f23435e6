#pragma once

#include "core/text.hpp"

namespace ltbuild {

// Rows as lines, with their columns aligned.
std::string format_table(const std::vector<Strings>& rows);

}  // namespace ltbuild
