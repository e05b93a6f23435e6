extends: m2-mps
source: {tag: v2.6.0}
