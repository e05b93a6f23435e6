name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # the full-disk tests mount a small file system
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ci/test.sh
      - run: ci/cross.sh

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: ci/macos.sh test
      - run: build/ltbuild doctor m2-mps-v2.0.0 --bug-report

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - run: ci\windows.cmd test
        shell: cmd
      - run: build\ltbuild doctor windows-cpu-v2.6.0 --bug-report
        shell: cmd
