"""A build on two real icecream workers survives losing one.

The daemons broadcast, so this runs as root in a network of its own that has only loopback.
"""

import os
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from world import World, write

PARTS = {f"parts/p{n}.cpp": f"#include <regex>\nint p{n}() {{ return {n}; }}\n" for n in range(12)}


def until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def start(root, name, *argv):
    log = root / f"{name}.log"
    env = {**os.environ, "ICECC_TESTS": "1", "ICECC_TEST_SOCKET": str(root / name)}
    with log.open("w") as stream:
        process = subprocess.Popen(
            [*argv, "-vvv"], env=env, stdout=stream, stderr=stream, start_new_session=True
        )
    process.said = log.read_text
    return process


def main(world):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    root = world.root
    root.chmod(0o777)  # the daemons give up root
    scheduler = start(root, "scheduler", "icecc-scheduler")
    daemons = {}
    for port, name, slots in (10250, "own", 0), (10251, "one", 2), (10252, "two", 2):
        argv = ["iceccd", "-s127.0.0.1", f"-p{port}", f"-N{name}", f"-m{slots}", f"-b{root}/{port}"]
        daemons[name] = start(root, name, *argv, *([] if slots else ["--no-remote"]))
    until(lambda: scheduler.said().count("login") >= len(daemons))

    del world.env["CCACHE_DISABLE"]
    world.env.update(ICECC_SCHEDULER="127.0.0.1", ICECC_TEST_SOCKET=str(root / "own"))
    write(root, {"toolchains/t.yaml": "compilers: [{c: gcc, cxx: g++}]\ndistribute: icecream\n"})
    world.pytorch(PARTS, toolchain="t")
    build = world.start("--recipe", "r")
    until(lambda: "request for job" in daemons["one"].said() or build.poll() is not None)
    os.killpg(daemons["one"].pid, signal.SIGKILL)
    said = build.communicate(timeout=600)[1]
    assert build.returncode == 0, said
    assert " -j 4 " in (world.work() / "logs/compile.log").read_text()
    for name in "one", "two":
        jobs = daemons[name].said().count("request for job")
        print(f"worker {name} was sent {jobs} files")
        assert jobs > 0


with tempfile.TemporaryDirectory() as directory, World(Path(directory)) as made:
    main(made)
