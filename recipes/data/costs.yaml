# What PyTorch's files take to compile. It decides their order and the time left, never the result.

# These take about 5 GB each.
heavy: ["*/flash_attn/*.cu"]

others:
  "*.cu": 60
  "*": 15
files: {}
