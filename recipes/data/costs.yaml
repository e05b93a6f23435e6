# What PyTorch's files take to compile. It decides their order and the time left, never the result.
# The seconds are those of one build of debian12-cpu-v2.6.0 with g++ 12.

# These take about 5 GB each.
heavy: ["*/flash_attn/*.cu"]

# For what `files` does not list: the first pattern that fits.
others:
  # Each vector kernel is compiled once for each instruction set.
  "*/FlashAttentionKernel.cpp.*.cpp": 110
  "*/CopyKernel.cpp.*.cpp": 58
  "*/GridSamplerKernel.cpp.*.cpp": 54
  "*/BinaryOpsKernel.cpp.*.cpp": 51
  "*/SortingKernel.cpp.*.cpp": 49
  "*/UnaryOpsKernel.cpp.*.cpp": 41
  "*/QuantizedOpKernels.cpp.*.cpp": 25
  "*/Activation.cpp.*.cpp": 22
  "*/ReduceOpsKernel.cpp.*.cpp": 20
  "*/SpmmReduceKernel.cpp.*.cpp": 19
  "*/PaddingKernel.cpp.*.cpp": 19
  "*/TensorCompareKernel.cpp.*.cpp": 16
  "*/ScatterGatherKernel.cpp.*.cpp": 16
  "*/group_norm_kernel.cpp.*.cpp": 16
  "*.cpp.*.cpp": 7
  # Estimates, but for the last.
  "*/flash_attn/*.cu": 300
  "*.cu": 60
  "*.c": 0.3
  "c10/*": 1
  "third_party/*": 3
  "*": 8

# The groups are those of merge-plans/debian-2.6.0.json.
files:
  ltbuild-merged/torch_cpu/group-38.cpp: 88
  aten/src/ATen/RegisterCPU.cpp: 87
  aten/src/ATen/Operators_2.cpp: 87
  ltbuild-merged/torch_cpu/group-39.cpp: 85
  torch/csrc/autograd/generated/VariableType_4.cpp: 74
  aten/src/ATen/Operators_1.cpp: 73
  aten/src/ATen/Operators_0.cpp: 71
  torch/csrc/autograd/generated/TraceType_0.cpp: 71
  aten/src/ATen/RegisterCompositeExplicitAutograd.cpp: 70
  aten/src/ATen/Operators_4.cpp: 69
  torch/csrc/autograd/generated/TraceType_2.cpp: 69
  aten/src/ATen/Operators_3.cpp: 68
  ltbuild-merged/torch_cpu/group-6.cpp: 64
  ltbuild-merged/torch_cpu/group-35.cpp: 63
  torch/csrc/autograd/generated/VariableType_3.cpp: 63
  torch/csrc/autograd/generated/VariableType_0.cpp: 61
  ltbuild-merged/torch_cpu/group-37.cpp: 61
  torch/csrc/autograd/generated/TraceType_1.cpp: 61
  torch/csrc/autograd/generated/VariableType_2.cpp: 61
  ltbuild-merged/torch_cpu/group-30.cpp: 59
  aten/src/ATen/RegisterMeta.cpp: 59
  torch/csrc/autograd/generated/VariableType_1.cpp: 56
  aten/src/ATen/RegisterCompositeImplicitAutograd.cpp: 56
  torch/csrc/autograd/generated/TraceType_3.cpp: 55
  ltbuild-merged/torch_cpu/group-12.cpp: 55
  aten/src/ATen/RegisterCompositeExplicitAutogradNonFunctional.cpp: 54
  torch/csrc/autograd/generated/Functions.cpp: 52
  torch/csrc/lazy/generated/LazyNativeFunctions.cpp: 51
  torch/csrc/autograd/generated/TraceType_4.cpp: 50
  ltbuild-merged/torch_cpu/group-25.cpp: 48
  ltbuild-merged/torch_cpu/group-40.cpp: 46
  torch/csrc/autograd/generated/ADInplaceOrViewType_1.cpp: 43
  ltbuild-merged/torch_cpu/group-4.cpp: 41
  aten/src/ATen/RegisterFunctionalization_0.cpp: 41
  ltbuild-merged/torch_cpu/group-36.cpp: 41
  aten/src/ATen/RegisterFunctionalization_1.cpp: 41
  ltbuild-merged/torch_cpu/group-27.cpp: 40
  ltbuild-merged/torch_cpu/group-10.cpp: 39
  torch/csrc/autograd/generated/ADInplaceOrViewType_0.cpp: 39
  aten/src/ATen/RegisterFunctionalization_3.cpp: 38
  ltbuild-merged/torch_cpu/group-26.cpp: 38
  ltbuild-merged/torch_cpu/group-9.cpp: 37
  ltbuild-merged/torch_cpu/group-8.cpp: 37
  ltbuild-merged/torch_cpu/group-7.cpp: 37
  ltbuild-merged/torch_cpu/group-5.cpp: 37
  ltbuild-merged/torch_cpu/group-42.cpp: 37
  ltbuild-merged/torch_cpu/group-24.cpp: 36
  torch/csrc/jit/runtime/static/generated_ops.cpp: 35
  ltbuild-merged/torch_cpu/group-34.cpp: 35
  ltbuild-merged/torch_cpu/group-33.cpp: 35
  aten/src/ATen/RegisterFunctionalization_2.cpp: 34
  ltbuild-merged/torch_cpu/group-41.cpp: 33
  ltbuild-merged/torch_cpu/group-31.cpp: 31
  aten/src/ATen/functorch/LegacyBatchingRegistrations.cpp: 31
  ltbuild-merged/torch_cpu/group-28.cpp: 31
  ltbuild-merged/torch_cpu/group-19.cpp: 30
  ltbuild-merged/torch_cpu/group-1.cpp: 30
  ltbuild-merged/torch_cpu/group-16.cpp: 29
  aten/src/ATen/autocast_mode.cpp: 29
  aten/src/ATen/functorch/BatchRulesBinaryOps.cpp: 29
  ltbuild-merged/torch_cpu/group-2.cpp: 28
  torch/csrc/jit/tensorexpr/kernel.cpp: 28
  ltbuild-merged/torch_cpu/group-32.cpp: 27
  ltbuild-merged/torch_cpu/group-15.cpp: 26
  torch/csrc/autograd/FunctionsManual.cpp: 25
  torch/csrc/jit/runtime/static/native_ops.cpp: 25
  torch/csrc/lazy/generated/RegisterLazy.cpp: 24
  ltbuild-merged/torch_cpu/group-20.cpp: 23
  ltbuild-merged/torch_cpu/group-11.cpp: 23
  ltbuild-merged/torch_cpu/group-17.cpp: 22
  aten/src/ATen/functorch/BatchRulesActivation.cpp: 21
  ltbuild-merged/torch_cpu/group-29.cpp: 20
  torch/csrc/jit/runtime/register_prim_ops_fulljit.cpp: 20
  ltbuild-merged/torch_cpu/group-18.cpp: 19
  aten/src/ATen/native/sparse/SparseCsrTensorMath.cpp: 19
  torch/csrc/jit/serialization/export_module.cpp: 18
  aten/src/ATen/native/mkl/SpectralOps.cpp: 18
  aten/src/ATen/native/TensorConversions.cpp: 17
  torch/csrc/jit/serialization/pickler.cpp: 16
  torch/csrc/jit/runtime/register_special_ops.cpp: 16
  torch/csrc/jit/mobile/nnc/aot_compiler.cpp: 16
  ltbuild-merged/c10/group-22.cpp: 15
  ltbuild-merged/torch_cpu/group-3.cpp: 15
  ltbuild-merged/c10/group-21.cpp: 14
  ltbuild-merged/torch_cpu/group-13.cpp: 14
  ltbuild-merged/torch_cpu/group-14.cpp: 12
  ltbuild-merged/Caffe2_perfkernels_avx2/group-23.cpp: 4
