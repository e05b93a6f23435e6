extends: m2-mps
source: {tag: v2.14.0}
