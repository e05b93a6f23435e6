#pragma once

// Runs a case. This is the only part that uses LibTorch, and it finds every operator by its name,
// so that one source serves all releases.

#include <stdexcept>

#include "cases.hpp"
#include "values.hpp"

namespace operators {

// The build leaves out that library, or operators that its recipe does not list.
struct Absent : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void prepare_libtorch();

// Throws Absent, or whatever the operator throws.
Result run_case(const Case& one, const std::string& type, const std::string& device);

// Whether the type stands for a library that only computes on the CPU.
bool is_engine(const std::string& type);

// The values were recorded on x86-64, nearly all with OpenBLAS.
bool is_like_the_recorded_builds();

// ATen's public operators, without their overloads, in-place forms, copying views and gradients.
std::vector<std::string> public_operators();

}  // namespace operators
