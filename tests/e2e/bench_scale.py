"""Times `list` and `prefix` with 100 and with 1,000 SDKs, in a home and in a store."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from world import World, write

RUNS = 15


def grow(world, sdk, archive, numbers):
    """Adds copies of one SDK's manifest and one drop's description, each of another recipe."""
    manifest = json.loads((Path(sdk["prefix"]) / "ltbuild.json").read_text())
    drop = json.loads((world.root / f"store/{archive}.json").read_text())
    for number in numbers:
        other = {"id": f"r-{number:012}", "recipe_digest": f"{number:08}" * 8}
        name = archive.replace(sdk["recipe_digest"][:8], f"{number:08}")
        write(world.home, {f"sdks/2.6.0/{other['id']}/ltbuild.json": json.dumps(manifest | other)})
        write(world.root, {f"store/{name}.json": json.dumps(drop | other)})


def milliseconds(world, line):
    times = []
    for _ in range(RUNS):
        start = time.monotonic()
        world.run(*line.split())
        times.append(1000 * (time.monotonic() - start))
    return statistics.median(times)


def main():
    lines = ["list", "prefix r", "list --from store", "install r --from store"]
    with tempfile.TemporaryDirectory() as root, World(Path(root)) as world:
        world.pytorch()
        sdk = world.build()
        archive = world.json("publish", "r", "--to", "store")["archive"]
        times = []
        for first, count in (1, 100), (100, 1000):
            grow(world, sdk, archive, range(first, count))
            assert len(world.json("list")["sdks"]) == count
            assert len(world.json("list", "--from", "store")["sdks"]) == count
            times.append([milliseconds(world, line) for line in lines])
    for line, few, many in zip(lines, *times, strict=True):
        print(f"{line}: {few:.0f} ms with 100, {many:.0f} ms with 1,000, {many / few:.1f} x")


if __name__ == "__main__":
    main()
