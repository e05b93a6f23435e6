extends: windows-cuda
source: {tag: v2.14.0}
