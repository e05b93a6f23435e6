# The headers that are worth precompiling. A file takes the first set that it includes whole before
# its own code, so it never sees a declaration that it would not see anyway.
sets:
  - [torch/nn/module.h]
  - [torch/types.h]
  - [ATen/functorch/BatchRulesHelper.h]
  - [torch/csrc/jit/tensorexpr/ir.h]
  - [ATen/ATen.h, torch/csrc/jit/ir/ir.h]
  - [ATen/ATen.h]
  - [torch/csrc/jit/api/module.h]
  - [torch/csrc/jit/ir/ir.h]
  - [torch/library.h]
  - [ATen/core/ivalue.h]
  - [ATen/native/cpu/Loops.h]
  - [ATen/core/Tensor.h]
  - [ATen/TensorIterator.h]

# Precompiling a set costs what it saves in about four files. With fewer than this many, which must
# have equal flags, they try the next set.
least_files: 8

# A file may define these ahead of its includes: they only make a header refuse to be included.
harmless_macros: ["TORCH_ASSERT_*"]
