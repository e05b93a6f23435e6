#pragma once

// The numbers that cases compute with. They are made here and not by LibTorch, so they are the same
// in every release and on every machine. All but a matrix's are exact even in bfloat16.

#include <cstdint>
#include <string>
#include <vector>

namespace operators {

enum class Numbers { real, complex, integer, natural, boolean };

// In row-major order; a complex number takes two. cases.txt describes the kinds.
std::vector<double> make_input(const std::string& kind, const std::vector<std::int64_t>& shape,
                               Numbers numbers, std::uint32_t seed);

// The type of a kind that always has the same one; otherwise empty.
std::string fixed_type_of(const std::string& kind);

}  // namespace operators
