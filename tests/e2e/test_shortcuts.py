"""What shortens a build without a merge plan: precompiled headers, tuning, and host kernels."""

import json
import re
import subprocess
from pathlib import Path

import pytest

TENSOR = "#include <ATen/core/Tensor.h>\n"
HEADERS = {
    "ATen/core/Tensor.h": """#pragma once
#ifndef WIDTH
#define WIDTH 1
#endif
inline int rough(long) { return WIDTH; }
""",
    "own.h": "// A comment\n#pragma once\n/* and\n#define another */\n" + TENSOR,
    "wide.inc": "",
}
SURE = {
    "direct": TENSOR,
    "through_a_header": '#include <vector>\n#include "own.h"\n',
    "after_a_harmless_macro": "#define TORCH_ASSERT_NO_OPERATORS\n" + TENSOR,
    "after_a_condition": "#ifdef A\n#include <a.h>\n#else\n#include <map>\n#endif\n" + TENSOR,
    "as saved on windôws": "\ufeff// A comment\r\n  #  include <ATen/core/Tensor.h> // why\r\n",
    **{f"more{n}": TENSOR for n in range(3)},
}
NOT_SURE = {
    "none": "",
    "under_a_condition": "#ifdef A\n" + TENSOR + "#endif\n",
    "after_a_macro": "#define WIDTH 2\n" + TENSOR,
    "after_a_macro_in_a_condition": "#ifndef A\n#define WIDTH 2\n#endif\n" + TENSOR,
    "after_code": "int early;\n" + TENSOR,
    "in_a_comment": "/*\n" + TENSOR + "*/\n",
    "in_a_comment_after_a_directive": "#include <map> /*\n" + TENSOR + "*/\n",
    "in_a_continued_comment": "// \\\n" + TENSOR,
}
NO_CACHE = {"USE_CCACHE": "OFF"}


def serve(world, openings, more=None, **recipe):
    parts = {
        f"parts/{name}.cpp": f"{text}int part{number}() {{ return 0; }}\n"
        for number, (name, text) in enumerate(openings.items())
    }
    world.pytorch({**HEADERS, **parts, **(more or {})}, **{"options": NO_CACHE, **recipe})


def commands_of(build, manifest="ltbuild.ninja"):
    argv = ["ninja", "-C", f"{build['work']}/build", "-f", manifest, "-t", "commands", "torch"]
    return subprocess.check_output(argv, text=True).splitlines()


def precompiled_in(build):
    lines = [line for line in commands_of(build) if "-include ltbuild-headers" in line]
    return {re.search(r"parts/([^/]*)\.cpp'?$", line)[1] for line in lines}


def manifest_of(build):
    return json.loads(Path(build["prefix"], "ltbuild.json").read_text())


@pytest.mark.parametrize("toolchain", ["linux-gcc", "linux-clang"])
def test_only_headers_that_a_file_is_sure_to_read_are_precompiled(world, toolchain):
    world.home = world.root / "a hôme"
    serve(world, {**SURE, **NOT_SURE}, toolchain=toolchain)
    build = world.build()
    assert precompiled_in(build) == set(SURE)
    assert manifest_of(build)["precompiled_objects"] == len(SURE)

    # A compiler may pass over the precompiled form in silence, so ask it.
    (command,) = (line for line in commands_of(build) if line.endswith("direct.cpp'"))
    read = subprocess.check_output(
        command + " -H -v", shell=True, cwd=f"{build['work']}/build", stderr=subprocess.STDOUT
    )
    assert re.search(rb"(! |-include-pch )\S*set-1\.h\.[gp]ch", read)


def test_a_header_without_a_guard_is_not_precompiled(world):
    serve(world, SURE, {"ATen/core/Tensor.h": "struct Tensor {};\n"})
    said = world.run("--recipe", "r").stderr
    assert "trying without precompiled headers" not in said
    assert precompiled_in(world.build()) == set()


def test_a_few_files_and_a_cached_build_precompile_nothing(world):
    serve(world, {**SURE, "direct": ""})
    assert precompiled_in(world.build()) == set()
    (world.served / "pytorch").rename(world.root / "few")
    world.home = world.root / "another home"
    serve(world, SURE, options={})
    assert precompiled_in(world.build()) == set()


def test_no_merge_runs_upstreams_commands_and_makes_its_own_sdk(world):
    serve(world, SURE)
    quick, exact = world.build(), world.build("--no-merge")
    assert all("ggc-min-heapsize" in line for line in commands_of(quick) if " -c " in line)
    assert commands_of(exact) == commands_of(exact, "build.ninja")
    assert (exact["status"], manifest_of(exact)["precompiled_objects"]) == ("built", 0)


def test_a_changed_header_is_precompiled_again_and_nothing_else_is(world):
    serve(world, {**SURE, "none": ""})
    world.build("--until", "compile")
    log = world.work() / "logs/compile.log"
    world.build("--until", "compile")
    assert "Building" not in log.read_text()
    (world.work() / "src/ATen/core/Tensor.h").write_text("#pragma once\n")
    world.build("--until", "compile")
    assert log.read_text().count("] Building") == len(SURE) + 1


@pytest.mark.parametrize("refused", ["*c++-header*", "*ltbuild-headers*more1.cpp"])
def test_what_fails_with_precompiled_headers_compiles_without(world, refused):
    world.tool("g++", f'case "$*" in {refused}) exit 1;; esac\nexec /usr/bin/g++ "$@"')
    serve(world, SURE)
    result = world.run("--recipe", "r", "-j1", "--json")
    assert result.stderr.count("trying without precompiled headers") == 1
    (build,) = json.loads(result.stdout)["builds"]
    kept = precompiled_in(build)
    assert "more1" not in kept and ("direct" in kept) == ("more1" in refused)
    assert "direct.cpp" not in (world.work() / "logs/compile.log").read_text() or not kept


def test_a_real_error_is_reported_from_the_plain_compile(world):
    serve(world, {**SURE, "wrong": TENSOR + "int x = missing;\n"})
    assert "was not declared" in world.fail(5)
    assert "ltbuild-headers" not in (world.work() / "logs/compile.log").read_text()


def test_a_tree_that_compiled_without_shortcuts_keeps_its_objects(world):
    serve(world, SURE)
    world.build("--until", "configure")
    build = world.work() / "build"
    subprocess.run(["ninja", "-C", build], check=True)
    (build / "ltbuild.ninja").touch()
    world.build()
    assert "Building" not in (world.work() / "logs/compile.log").read_text()


# Like PyTorch's: each copy of a kernel defines one pointer, and the dispatcher reads them all.
KERNELS = {
    "ATen/native/DispatchStub.h": """#pragma once
struct add { static const char *DEFAULT, *AVX2, *AVX512; };
#define REGISTER_ARCH_DISPATCH(name, arch, fn) const char* name::arch = fn;
#define REGISTER_DISPATCH(name, fn) REGISTER_ARCH_DISPATCH(name, CPU_CAPABILITY, fn)
""",
    "kernel.cpp": "#include <ATen/native/DispatchStub.h>\nREGISTER_DISPATCH(add, COPY)\n",
    "copies.cpp": """#include <ATen/native/DispatchStub.h>
#include <cstdio>
int main() { std::printf("%s %s %s", add::DEFAULT, add::AVX2, add::AVX512); }
""",
    "extra.cmake": """
foreach(set DEFAULT AVX2 AVX512)
  set(copy ${PROJECT_BINARY_DIR}/kernel.cpp.${set}.cpp)
  file(CONFIGURE OUTPUT ${copy} CONTENT [[#define COPY "${set}"
#include <kernel.cpp>]])
  set_source_files_properties(${copy} PROPERTIES COMPILE_FLAGS -DCPU_CAPABILITY=${set})
  target_sources(torch PRIVATE ${copy})
endforeach()
add_executable(copies copies.cpp)
target_include_directories(copies PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(copies torch)
""",
}


@pytest.mark.parametrize(
    ("processor", "kernels", "copies", "needs"),
    [
        ("avx2", "all", "DEFAULT AVX2 AVX512", None),
        ("plain", "host", "DEFAULT DEFAULT DEFAULT", None),
        ("avx2", "Host", "AVX2 AVX2 AVX2", "avx2"),
        ("avx512", "host", "AVX2 AVX2 AVX512", "avx2"),
    ],
)
def test_host_kernels_are_those_that_the_processor_runs(world, processor, kernels, copies, needs):
    world.describe(processor)
    world.home = world.root / "a hôme"
    world.pytorch(KERNELS, build={"cpu_kernels": kernels})
    build = world.build()
    assert subprocess.check_output([world.work() / "build/copies"], text=True) == copies
    assert len(list(world.work().rglob("kernel.cpp.*.o"))) == len(set(copies.split()))
    assert manifest_of(build)["needs"].get("cpu") == needs


def test_host_kernels_are_not_installed_where_they_cannot_run(world):
    world.describe("avx2")
    world.pytorch({**KERNELS, "LICENSE": "Free"}, build={"cpu_kernels": "host"})
    first = world.build()
    assert world.json("audit", "r")["needs"]["cpu"] == "avx2"
    world.run("publish", "r", "--to", "store")
    world.describe("plain")
    assert world.build()["prefix"] != first["prefix"]
    world.home = world.root / "another home"
    said = world.run("install", "r", "--from", "store", code=3).stderr
    assert "need a processor with AVX2" in said
    world.describe("avx512")
    world.run("install", "r", "--from", "store")
