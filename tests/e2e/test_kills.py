"""SIGKILL at seeded moments of every stage. KILLS says how many; SEED gives other moments."""

import collections
import contextlib
import os
import random
import shutil
import signal
import time

from test_extensions import CODE, with_code
from world import wait_for

STAGES = ["resolve", "preflight", "fetch", "configure", "compile", "install", "extensions"]
STAGES += ["relocate", "audit", "smoke", "commit"]

# A compiler that ignores TERM, as a wrapper script or a stuck one may.
STUBBORN = """case "$*" in *" -c "*src/*.cpp) trap '' TERM; sleep "${CCACHE_LINGER:-0}";; esac
exec /usr/bin/g++ "$@"
"""


def stages_of(run):
    yield "resolve"
    for line in run.stderr:
        if line.startswith("==> "):
            yield line.split()[1]


def time_stages(world):
    with world.start("--recipe", "r") as run:
        starts = [time.monotonic() for _ in stages_of(run)] + [time.monotonic()]
    assert run.returncode == 0 and len(starts) == len(STAGES) + 1
    return {stage: starts[n + 1] - starts[n] for n, stage in enumerate(STAGES)}


def files_of(prefix):
    return sorted(path.relative_to(prefix) for path in prefix.rglob("*"))


def kill_in(world, stage, after, mark, with_all_it_started):
    """Whether the run was still going."""
    world.env |= dict([mark.split("=")], CCACHE_LINGER="0.2")
    with world.start("--recipe", "r") as run:
        assert stage in stages_of(run)
        time.sleep(after)
        for victim in [run.pid, *(world.processes(mark) if with_all_it_started else [])]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(victim, signal.SIGKILL)
        while with_all_it_started and (forked_meanwhile := world.processes(mark)):
            with contextlib.suppress(ProcessLookupError):
                os.kill(forked_meanwhile[0], signal.SIGKILL)
    del world.env["CCACHE_RUN"], world.env["CCACHE_LINGER"]
    return run.returncode == -signal.SIGKILL


def test_a_killed_run_leaves_no_partial_prefix_and_no_compiler_and_the_next_finishes(world):
    world.pytorch()
    with_code(world, CODE)
    world.tool("g++", STUBBORN)
    world.env["CCACHE_LINGER"] = "0.2"
    lengths = time_stages(world)
    whole = files_of(*world.prefixes())
    moments = random.Random(os.environ.get("SEED", "1"))
    kills = collections.Counter()
    while (number := kills.total()) < int(os.environ.get("KILLS", 2 * len(STAGES))):
        stage, mark = STAGES[number % len(STAGES)], f"CCACHE_RUN={world.root.name}-{number}"
        shutil.rmtree(world.home)
        kills[stage] += kill_in(world, stage, moments.uniform(0, lengths[stage]), mark, number % 2)
        assert [files_of(prefix) for prefix in world.prefixes()] in ([], [whole]), (number, stage)
        with world.start("--recipe", "r") as run:
            for reached in stages_of(run):
                assert reached != "fetch" or not world.processes(mark), (number, stage)
        assert run.returncode == 0, (number, stage)
        assert [files_of(prefix) for prefix in world.prefixes()] == [whole]
        world.run("pack", "r", "--out", world.home / "out")  # checks every file's hash
    print(f"\n{kills.total()} kills: {dict(kills)}")


def test_the_next_run_waits_until_a_killed_runs_compilers_have_ended(world):
    files, hold, pid = world.slow_step()
    world.pytorch(files)
    with world.start("--recipe", "r") as run:
        wait_for(lambda: pid.exists() and pid.read_text())
        run.kill()
    world.build("--until", "fetch")
    left = world.processes()
    hold.unlink()
    assert not left
