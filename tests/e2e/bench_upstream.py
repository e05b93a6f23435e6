"""bench_upstream.py COLD SECONDS PLAIN: ltbuild's cold build against three other ways to build.

COLD is the build tree of that build, which took SECONDS with a job for each core. PLAIN is that of
the same recipe without a merge plan, with its sources generated. The hours of the other ways are
estimated from a seeded sample of the files, which is compiled each way.
"""

import os
import random
import re
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compiles import TUNED, objects, seconds

UPSTREAM, THEIR_HEADERS, NO_PLAN = WAYS = (
    "upstream's commands",
    "those with USE_PRECOMPILED_HEADERS=ON",
    "ltbuild without a plan",
)
# A pattern for the object, and how many to sample. A file is in the first stratum that fits. Those
# that ltbuild compiled alone are weighed by their time in its build.
ALONE = {
    "kernels": (r"\.cpp\.\w+\.cpp\.o", 5),
    "generated": (r"ATen/(Register|Operators)|generated/", 2),
}
MERGED = {
    "small": (r"^c10/|\.c\.o$|perfkernels|third_party", 6),
    "ATen": (r"/aten/", 12),
    "C++ API": (r"/csrc/api/", 3),
    "JIT and others": (r"", 12),
}
JOBS = len(os.sched_getaffinity(0))


def steps_of(build):
    rows = (line.split("\t") for line in (build / ".ninja_log").read_text().splitlines()[1:])
    return {row[3]: (int(row[1]) - int(row[0])) / 1000 for row in rows}


def ways_of(plain):
    def configure(value):
        argv = ["cmake", f"-DUSE_PRECOMPILED_HEADERS={value}", plain]
        subprocess.run(argv, check=True, capture_output=True)
        return objects(plain, "build.ninja")

    ours = {name: TUNED + line for name, line in objects(plain, "ltbuild.ninja").items()}
    return {THEIR_HEADERS: configure("ON"), UPSTREAM: configure("OFF"), NO_PLAN: ours}


def strata_of(names, cold):
    strata = {name: [] for name in (*ALONE, *MERGED)}
    for name in names:
        kinds = {**ALONE, **MERGED} if name in cold else MERGED
        strata[next(kind for kind in kinds if re.search(kinds[kind][0], name))].append(name)
    return {kind: names for kind, names in strata.items() if names}


def sample_of(strata, chance):
    """Evenly spread over each stratum. In a merged one, every third is compiled the other ways."""
    sample = []
    for kind, names in strata.items():
        count, start = min({**ALONE, **MERGED}[kind][1], len(names)), chance.random()
        for number in range(count):
            name = names[int((start + number) * len(names) / count)]
            ways = WAYS if kind in ALONE or number % 3 == 0 else (UPSTREAM,)
            sample.append((kind, name, chance.sample(ways, len(ways))))
    return sample


def header_seconds(commands, sampled, plain):
    """Precompiles the headers that the sample needs. The others count as much on average."""
    headers = [name for name in commands if name.endswith((".gch", ".pch"))]
    used = [name for name in headers if any(name[:-4] + " " in commands[each] for each in sampled)]
    with ThreadPoolExecutor(JOBS) as pool:
        times = list(pool.map(lambda name: seconds(commands[name], plain), used))
    return len(headers) * statistics.mean(times or [0])


def ratio(rows, above, below):
    rows = [row for row in rows if above in row and below in row]
    return sum(row[above] for row in rows) / sum(row[below] for row in rows) if rows else 1


def estimate(way, rows, strata, cold):
    """Seconds of compiling for each stratum, at the pace that the machine had in the cold build."""
    alone = [row for kind in ALONE for row in rows.get(kind, [])]
    merged = [row for kind in MERGED for row in rows.get(kind, [])]
    scale = ratio(alone, "cold", NO_PLAN) * ratio(merged, way, UPSTREAM)
    return {
        kind: sum(cold[name] for name in names) * ratio(rows[kind], way, NO_PLAN)
        if kind in ALONE
        else len(names) * statistics.mean(row[UPSTREAM] for row in rows[kind]) * scale
        for kind, names in strata.items()
    }


def main(cold_build, cold_seconds, plain):
    cold = {
        name: time for name, time in steps_of(cold_build).items() if name.endswith((".o", "ch"))
    }
    ways = ways_of(plain)
    strata = strata_of(ways[UPSTREAM], cold)
    chance = random.Random(int(os.environ.get("SEED", 1)))
    sample = sample_of(strata, chance)
    fixed = {
        way: header_seconds(ways[way], [name for _, name, done in sample if way in done], plain)
        for way in WAYS
    }

    def measure(item):
        kind, name, order = item
        row = {way: seconds(ways[way][name], plain) for way in order}
        print(name.split("/")[-1], *(f"{row[way]:.1f}" for way in WAYS if way in row), flush=True)
        return kind, {**row, "cold": cold.get(name)}

    rows = {kind: [] for kind in strata}
    with ThreadPoolExecutor(JOBS) as pool:
        for kind, row in pool.map(measure, sample):
            rows[kind].append(row)

    def whole(way, rows):
        """Fetching, configuring, generating and linking take as long each way."""
        work = sum(estimate(way, rows, strata, cold).values()) + fixed[way]
        return cold_seconds + (work - sum(cold.values())) / JOBS

    redrawn = [
        {kind: chance.choices(some, k=len(some)) for kind, some in rows.items()}
        for _ in range(2000)
    ]
    print(
        f"ltbuild: {cold_seconds / 60:.1f} minutes, with {sum(cold.values()) / 60:.1f} of compiling"
    )
    for kind, work in estimate(UPSTREAM, rows, strata, cold).items():
        print(f"upstream, {kind}: {len(strata[kind])} files, {work / 60:.1f} minutes of compiling")
    for way in WAYS:
        low, *_, high = statistics.quantiles((whole(way, each) for each in redrawn), n=40)
        print(
            f"{way}: {whole(way, rows) / 60:.0f} minutes, {whole(way, rows) / cold_seconds:.2f} x"
            f" (95%: {low / cold_seconds:.2f} to {high / cold_seconds:.2f})"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]), Path(sys.argv[3]))
