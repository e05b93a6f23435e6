"""Times `ltbuild --until fetch` against git, on 40 submodules with history and a slow link."""

import random
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from world import STANDIN, Repository, World

SUBMODULES, FILES, COMMITS, DELAY, RUNS = 40, 100, 300, 0.05, 3


def with_history(world, name):
    """Each commit after the first rewrites three files of 4 kB."""
    repository, generator, stream = Repository(world, name), random.Random(name), []
    for number in range(COMMITS):
        stream.append("commit refs/heads/main\ncommitter test <test@localhost> 0 +0000\ndata 0\n")
        for file in generator.sample(range(FILES), 3 if number else FILES):
            text = generator.randbytes(2000).hex("\n", 40)
            stream.append(f"M 644 inline {file % 10}/{file}.txt\ndata {len(text)}\n{text}\n")
    import_history = ["git", "-C", repository.path, "fast-import", "--quiet"]
    subprocess.run(import_history, input="".join(stream).encode(), check=True)
    repository.git("reset", "-q", "--hard")
    return repository


def main(world):
    parts = [with_history(world, f"part-{number}") for number in range(SUBMODULES)]
    top = with_history(world, "top")
    pins = {f"parts/{part.path.name}": (part.url, part.git("rev-parse", "HEAD")) for part in parts}
    top.commit(STANDIN, "v2.6.0", pins)
    world.recipe(source={"git": top.url, "tag": "v2.6.0"})
    world.server.delay = DELAY

    def clone(*flags):
        argv = ["git", "-c", "advice.detachedHead=false", "clone", "-q", "--recursive", "-bv2.6.0"]
        subprocess.run([*argv, *flags, top.url, world.home], env=world.env, check=True)

    ways = {
        "ltbuild": world.checkout,
        "git clone --recursive": clone,
        "git clone --recursive --depth 1 --shallow-submodules --jobs 8": lambda: clone(
            "--depth=1", "--shallow-submodules", "--jobs=8"
        ),
    }
    times = {name: [] for name in ways}
    for name in list(ways) * RUNS:
        start = time.monotonic()
        ways[name]()
        times[name].append(time.monotonic() - start)
        assert len(list(world.home.glob("**/parts/*/*/*.txt"))) == SUBMODULES * FILES
        shutil.rmtree(world.home)
    for name, seconds in times.items():
        median = statistics.median(seconds)
        print(f"{median:6.1f} s  {median / statistics.median(times['ltbuild']):4.1f} x  {name}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory, World(Path(directory)) as made:
        main(made)
