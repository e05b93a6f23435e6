extends: debian12-cpu-v2.6.0
description: Only c10, PyTorch's core library, from the same source; takes minutes
build:
  targets: [c10]
  install_dir: c10
  merge_plan: merge-plans/debian-2.6.0-c10.json
smoke:
  project: smoke/c10
