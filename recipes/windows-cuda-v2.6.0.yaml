extends: windows-cuda
source: {tag: v2.6.0}
