# What `ltbuild merge-plan` cannot learn from the compiler. A * stands for any text.

# Files that always compile alone. The vector kernels' speed rests on inlining, which GCC budgets
# for each translation unit.
alone: ["*.cpp.*.cpp"]

# Static variables of headers that members may come to share, because nothing writes to them once
# they are initialised.
shareable:
  - "*c10::offsetsAndMasks()::offsets_and_masks_"   # handed out by const reference only
