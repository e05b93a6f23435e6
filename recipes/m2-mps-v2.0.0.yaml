extends: m2-mps
source: {tag: v2.0.0}
