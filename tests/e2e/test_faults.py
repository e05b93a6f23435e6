"""Full disks, bad servers, damage, crowds and odd homes."""

import hashlib
import os
import random
import shutil
from pathlib import Path

import pytest
from world import STANDIN, write

NOISE = {"noise.bin": random.Random(1).randbytes(300_000)}


def test_a_disk_that_fills_in_any_stage_leaves_no_prefix_and_the_build_resumes(world):
    world.pytorch(NOISE)
    for stage in "fetch", "configure", "compile", "install", "smoke":
        with world.small_disk(world.home, 50e6) as disk:
            before = {"fetch": "preflight", "configure": "fetch", "compile": "configure"}
            world.build("--until", before.get(stage, "compile"))
            disk.fill(leaving={"smoke": 150_000}.get(stage, 20_000))
            run = world.start("--recipe", "r")
            said = run.communicate(timeout=120)[1]
            assert run.returncode in (1, 4, 5, 6), said
            assert "space" in said.lower(), said
            assert world.json("list")["sdks"] == []
            disk.grow()
            assert world.build()["status"] == "built"


def test_a_read_only_home_serves_its_sdks_and_names_itself_for_a_build(world):
    world.pytorch()
    with world.small_disk(world.home, 50e6) as disk:
        prefix = world.build()["prefix"]
        disk.remount("ro")
        assert world.build()["status"] == "reused" and len(world.json("list")["sdks"]) == 1
        assert world.run("prefix", "r").stdout == prefix + "\n"
        world.run("audit", "r")
        said = world.fail(1, "--set", "GREETING=new")
        assert "Read-only file system" in said and str(world.home) in said


@pytest.mark.parametrize("stalls", [False, True], ids=["cuts", "stalls"])
@pytest.mark.parametrize("kind", ["git", "archive"])
def test_a_server_that_breaks_off_is_tried_again_and_at_last_named(world, kind, stalls):
    world.pytorch(NOISE)
    if kind == "archive":
        write(world.root / "tree/top", {**STANDIN, **NOISE})
        file = Path(shutil.make_archive(world.served / "p", "gztar", world.root / "tree"))
        sha256 = hashlib.sha256(file.read_bytes()).hexdigest()
        world.recipe(source={"archive": f"{world.server.url}/{file.name}", "sha256": sha256})
    world.env["LTBUILD_STALL_SECONDS"] = "1"
    server = world.server
    server.stalls, server.breaks_at = stalls, "/git-upload-pack" if kind == "git" else ".tar.gz"
    server.breaks = 100
    assert f"cannot reach {server.url}" in world.fail(4, "--until", "fetch")
    server.breaks = 1
    assert (world.checkout() / "noise.bin").read_bytes() == NOISE["noise.bin"]


def flip(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.chmod(0o644)
    file.write_bytes(data)


DAMAGE = {
    "a flipped bit": lambda store: flip(next(store.rglob("*.pack"))),
    "a cut pack": lambda store: os.truncate(next(store.rglob("*.pack")), 100),
    "no index": lambda store: next(store.rglob("*.idx")).unlink(),
    "no repository": lambda store: (store / "HEAD").unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_object_store_is_fetched_again(world, damage):
    part = world.repository("part", NOISE)
    world.pytorch(submodules={"third_party/part": (part.url, part.head)})
    world.run("fetch", "r")
    DAMAGE[damage](world.home / "git" / part.head)
    assert "is damaged" in world.fail(4, "--offline")
    assert (world.checkout() / "third_party/part/noise.bin").read_bytes() == NOISE["noise.bin"]


@pytest.mark.parametrize("text", ["", "{", "[]", '{"format": 1}', '{"format": 9}'])
def test_a_damaged_manifest_is_named_and_never_deleted_unasked(world, text):
    world.pytorch()
    sdk = world.build()
    write(Path(sdk["prefix"]), {"ltbuild.json": text})
    way_out = f"ltbuild remove {sdk['id']}"
    assert way_out in world.run("list").stderr and way_out in world.fail(1)
    world.run("prefix", "r", code=1)
    assert (Path(sdk["prefix"]) / "lib/libtorch.so").exists()
    world.run("remove", sdk["id"])
    assert world.build()["id"] == sdk["id"]


def test_eight_runs_at_once_build_each_sdk_once(world):
    world.pytorch()
    runs = [world.start("--recipe", "r", "--set", f"GREETING=g{n % 2}") for n in range(8)]
    ends = [run.communicate(timeout=240) for run in runs]
    assert [run.returncode for run in runs] == [0] * 8, ends
    assert {out.strip() for out, _ in ends} == set(map(str, world.prefixes()))
    assert sum("==> compile" in said for _, said in ends) == len(world.prefixes()) == 2


@pytest.mark.parametrize("name", ["my home", "hômé 家", "it's (mine) & #1"])
def test_an_odd_home_gives_the_same_sdk(world, name):
    world.pytorch()
    plain = world.build()
    world.home = world.root / name
    odd = world.build()
    assert (odd["id"], odd["checks"]) == (plain["id"], plain["checks"])


def test_a_home_with_a_semicolon_is_refused_by_name(world):
    world.pytorch()
    world.home = world.root / "a;b"
    assert "has the character ;" in world.fail(3)
