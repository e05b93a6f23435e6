"""bench_operators.py COLD PLAIN PROGRAM: operators' speed as ltbuild and as upstream compiles them.

The build trees are those of bench_upstream.py, and PROGRAM is tests/real/operators.cpp. The files
that these operators run through are compiled with upstream's commands, and linked into a second
libtorch_cpu.so, where they come before ltbuild's objects.
"""

import os
import shlex
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compiles import commands, objects, seconds

FILES = (
    "native/cpu/BinaryOpsKernel.cpp.AVX2.cpp",
    "native/cpu/Unfold2d.cpp.AVX2.cpp",
    "UfuncCPUKernel_add.cpp.AVX2.cpp",
    "native/BinaryOps.cpp",
    "native/CPUBlas.cpp",
    "native/Convolution.cpp",
    "native/ConvolutionMM2d.cpp",
    "native/LinearAlgebra.cpp",
    "TensorIterator.cpp",
)
ROUNDS = 9


def link_upstreams(cold, plain):
    every = objects(plain, "build.ninja")
    chosen = [name for file in FILES for name in every if name.endswith(f"/ATen/{file}.o")]
    assert len(chosen) == len(FILES), chosen
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(lambda name: seconds(every[name], plain), chosen))
    library = plain / "both-ways/libtorch_cpu.so"
    library.parent.mkdir(exist_ok=True)
    link = commands(cold, "build.ninja")["lib/libtorch_cpu.so"]
    for name in chosen:
        link = link.replace(f" {name} ", " ")
    first = shlex.join([str(library), *(str(plain / name) for name in chosen)])
    seconds(link.replace(" -o lib/libtorch_cpu.so ", f" -Wl,-z,muldefs -o {first} "), cold)
    return library


def main(cold, plain, program):
    libraries = cold / "lib/libtorch_cpu.so", link_upstreams(cold, plain)
    ratios = {}
    for number in range(ROUNDS):
        times = {}
        for library in libraries[:: (-1) ** number]:
            env = {"LD_PRELOAD": library, "LD_LIBRARY_PATH": cold / "lib", "OMP_NUM_THREADS": "1"}
            lines = subprocess.check_output([program], env=env, text=True).splitlines()
            times[library] = dict(line.split("\t") for line in lines)
        for name, ours in times[libraries[0]].items():
            ratios.setdefault(name, []).append(float(ours) / float(times[libraries[1]][name]))
    print(f"ltbuild's time over upstream's: the median of {ROUNDS} rounds, and the middle half")
    for name, each in ratios.items():
        low, middle, high = statistics.quantiles(each)
        print(f"{name}: {middle:.2f} ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
