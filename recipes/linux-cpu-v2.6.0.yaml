extends: linux-cpu
source: {tag: v2.6.0}
