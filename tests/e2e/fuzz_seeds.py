"""fuzz_seeds.py DIRECTORY: writes each fuzz target's first inputs, from real tools and the tests."""

import io
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import test_explain
import test_inspect
from world import TESTS, write

ROOT = TESTS.parent
C = "int other(void); int value(void) { return other(); }\n"
CXX = """inline int twice(int x) { static int n; return x * ++n; }
static int start = twice(2); const char* name = "text";
int value(int x) { return [x] { return twice(x) + start; }(); }
"""
DIFFS = [
    "diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1,3 +1,2 @@\n one\n-two\n three\n",
    'new file mode 100755\n--- /dev/null\n+++ "b/d/\\303\\251"\n@@ -0,0 +1 @@\n+x\n\\ No newline\n',
    "--- a/a\t2020\n+++ /dev/null\n@@ -1,3 +0,0 @@\n-one\n-two\n-three\n",
]
LINES = r"""https://user:password@host/a/b.git
../c.git
g++ -DA="b c" -MD -MT x/CMakeFiles/t.dir/__/a.cpp.o -MF a.d -o a.o -c 'a b.cpp'
10	250	0	x/CMakeFiles/t.dir/a.cpp.o	abc
Apple clang version 17.0.0 (clang-1700.0.13.3)
3.8-3.11
9.0a+PTX
linux-x86_64-cuda
int64:1x128
set(A "/usr/lib/a.so;-L/opt/b;C:/c")
"""
NINJA = """rule CXX_COMPILER__t
  command = g++ $in
build CMakeFiles/t.dir/a$ b.cpp.o: CXX_COMPILER__t a$ b.cpp || order
  FLAGS = -O2

build libt.so: CXX_SHARED_LIBRARY_LINKER__t CMakeFiles/t.dir/a$ b.cpp.o
  pool = console
"""
RECIPE = """extends: [linux-cuda]
source: {git: x, branch: b, submodules: {skip: [a], override: {b: {git: "${LTBUILD_HOME}/y"}}}}
build: &a {type: Debug, install_dir: c}
smoke: {models: [{file: m.pt, inputs: [1x3, i.npy], tolerance: 1e-3}]}
extensions: [{name: e, source: {path: p}, provides: {operators: {cpu: ["a::b"]}}}]
bundle: {add: [l.so], licenses: {l.so: L}}
audit: {waive: [abi]}
"""


def made_by(directory, code, line):
    subprocess.run(
        [*line.split(), "-o", "made.out", "-"], cwd=directory, input=code.encode(), check=True
    )
    return (directory / "made.out").read_bytes()


def binaries(directory):
    entry = struct.pack("<HHIQQHHI", 2, 0x101, 64, 0, 0, 0, 0, 86).ljust(64, b"\0")
    fat = struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entry)) + entry
    gpu = f'__attribute__((section(".nv_fatbin"))) char fat[] = {{{str(list(fat))[1:-1]}}};'
    mac = "clang -target arm64-apple-macos13 -fuse-ld=lld -Wl,-undefined,dynamic_lookup,-rpath,/r"
    thin = made_by(directory, C, f"{mac} -shared -nostdlib -x c")
    universal = struct.pack(">7I", 0xCAFEBABE, 1, 0x100000C, 0, 28, len(thin), 0) + thin
    elf = "gcc -fPIC -Wl,-soname,s,-rpath,/r,-z,noseparate-code,-z,norelro -shared -s -x c"
    dll = "x86_64-w64-mingw32-gcc-posix -shared -s -x c"
    made = [made_by(directory, C + gpu, elf), thin, universal]
    return [*made, made_by(directory, gpu + "int other(void) { return 1; }", dll)]


def npy(header):
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + bytes(24)


def stored_model():
    """Uncompressed, so that a mutation reaches the code inside."""
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(test_inspect.script("ops.a.b(torch.relu(x))"))) as packed:
        with zipfile.ZipFile(data, "w") as stored:
            for name in packed.namelist():
                stored.writestr(name, packed.read(name))
    return data.getvalue()


def main(directory):
    directory.mkdir(parents=True, exist_ok=True)
    formats = [TESTS / "formats/merge-plan-2.json", *TESTS.glob("formats/store-1/*.zst.json")]
    unloadable = test_inspect.UNLOADABLE.values()
    seeds = {
        "assembly": [made_by(directory, CXX, f"{cxx} -S -g1 -x c++") for cxx in ("g++", "clang++")],
        "binary": binaries(directory),
        "log": [log for _, log in test_explain.KNOWN]
        + ["-- ******** Summary ********\n--   USE_A : ON\nUSE_B:BOOL=ON\nUSE_C\tON\t1\tf\n"],
        "model": [stored_model(), test_inspect.script(), *(data for data, _ in unloadable)]
        + [npy(b"{'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }\n")],
        "patch": DIFFS,
        "recipe": [RECIPE, (ROOT / "ci/matrix.yaml").read_text()]
        + [file.read_text() for file in ROOT.glob("recipes/*s-cpu*.yaml")],
        "text": [LINES, NINJA, *(file.read_text() for file in formats)],
    }
    for target, inputs in seeds.items():
        write(directory / target, {f"seed-{n}": data for n, data in enumerate(inputs)})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
