extends: linux-cpu
source: {tag: v2.14.0}
