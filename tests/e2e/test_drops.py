"""Packing a drop, and what `install` refuses."""

import hashlib
import io
import json
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest
from world import TESTS, World, snapshot, write


@pytest.fixture(scope="module")
def builder(tmp_path_factory):
    with World(tmp_path_factory.mktemp("builder")) as made:
        made.library = made.repository("library", {"LICENSE": "The library's licence\n"})
        submodules = {"third_party/library": (made.library.url, made.library.head)}
        made.pytorch({"LICENSE": "PyTorch's licence\n"}, submodules=submodules)
        made.prefix = Path(made.build()["prefix"])
        made.run("keygen", "key")
        yield made


def pack(builder, out, *flags):
    return Path(builder.json("pack", "r", "--out", out, *flags)["archive"])


def beside(archive, ending):
    return archive.with_name(archive.name + ending)


def describe(archive, **changes):
    description = json.loads(beside(archive, ".json").read_text())
    beside(archive, ".json").write_text(json.dumps({**description, **changes}))


def test_a_drop_has_the_official_layout_and_says_what_it_is(builder, world):
    archive = pack(builder, world.root / "out")
    assert archive.name.startswith("libtorch-2.6.0-linux-x86_64-cpu-cxx11-abi-")
    subprocess.run(["tar", "-xf", archive], cwd=world.root, check=True)
    unpacked = world.root / "libtorch"
    assert (unpacked / "build-version").read_text() == "2.6.0\n"
    assert (unpacked / "share/licenses/pytorch/third_party/library/LICENSE").exists()
    subprocess.run(
        ["sha256sum", "--quiet", "-c", beside(archive, ".sha256")], cwd=unpacked, check=True
    )
    assert json.loads(beside(archive, ".recipe.json").read_text())["source"]["tag"] == "v2.6.0"
    sbom = json.loads(beside(archive, ".spdx.json").read_text())
    versions = {package["name"]: package["versionInfo"] for package in sbom["packages"]}
    assert versions == {"libtorch": "2.6.0", "third_party/library": builder.library.head}
    with zipfile.ZipFile(pack(builder, world.root / "out", "--format", "zip")) as zipped:
        assert zipped.read("libtorch/lib/libc10.so") == (unpacked / "lib/libc10.so").read_bytes()


@pytest.mark.parametrize("form", ["tar.zst", "zip"])
def test_the_same_sdk_gives_the_same_bytes_on_another_machine(builder, world, form):
    first = pack(builder, world.root / "a", "--format", form, "--key", "key")
    world.env["TZ"] = "XYZ-13"
    installed = world.json("install", first)
    world.run(
        "pack", installed["id"], "--out", "b", "--format", form, "--key", builder.root / "key"
    )
    contents = [{f.name: f.read_bytes() for f in (world.root / d).iterdir()} for d in "ab"]
    assert contents[0] == contents[1] and len(contents[0]) == 6


def test_installing_needs_no_source_and_no_compiler_and_the_sdk_then_works(builder, world):
    archive = pack(builder, world.root / "out")
    world.home = world.root / "my hôme"
    path, world.env["PATH"] = world.env["PATH"], str(world.bin)
    installed = world.json("install", archive)
    assert (
        installed["status"] == "installed" and world.json("install", archive)["status"] == "reused"
    )
    assert "this host lacks cmake" in world.run("test", installed["id"], code=3).stderr
    world.env["PATH"] = path
    assert world.json("test", installed["id"])["sdks"][0]["checks"][0]["status"] == "passed"
    assert world.json("audit", installed["id"])["passed"]


def test_a_signature_is_ed25519_and_a_trusted_key_is_required(builder, world):
    signed = pack(builder, world.root / "signed", "--key", "key")
    (signature,) = signed.parent.glob("*.sig")
    verify = [
        "openssl",
        "pkeyutl",
        "-verify",
        "-pubin",
        "-inkey",
        builder.root / "key.pub",
        "-rawin",
    ]
    subprocess.run([*verify, "-in", beside(signed, ".json"), "-sigfile", signature], check=True)
    assert (builder.root / "key").stat().st_mode & 0o777 == 0o600
    assert "never overwritten" in builder.run("keygen", "key", code=2).stderr
    assert "not an Ed25519 public key" in world.run("trust", builder.root / "key", code=2).stderr

    world.run("trust", builder.root / "key.pub")
    assert (
        "has no signature"
        in world.run("install", pack(builder, world.root / "plain"), code=6).stderr
    )
    changed = pack(builder, world.root / "changed", "--key", "key")
    describe(changed, version="2.6.1")
    assert "is wrong" in world.run("install", changed, code=6).stderr
    assert not world.prefixes()
    assert world.json("install", signed)["status"] == "installed"


def entry(name, kind=tarfile.REGTYPE, link="", size=0):
    made = tarfile.TarInfo(name)
    made.type, made.linkname, made.size = kind, link, size
    return made


BAD_ENTRIES = {
    "leaves the directory": lambda root: [entry("libtorch/../../../../escaped")],
    "'/": lambda root: [entry(f"{root}/escaped")],
    "symlink": lambda root: [
        entry("libtorch/up", tarfile.SYMTYPE, str(root)),
        entry("libtorch/up/escaped"),
    ],
    "the link lib/up leaves the SDK": lambda root: [
        entry("libtorch/lib/up", tarfile.SYMTYPE, "../..")
    ],
    "more than its declared size": lambda root: [entry("libtorch/huge", size=5_000_000)],
    "not those of its description": lambda root: [entry("libtorch/added")],
}


@pytest.mark.parametrize("message", BAD_ENTRIES)
def test_an_archive_that_matches_its_hash_is_still_checked(builder, world, message):
    archive = pack(builder, world.root / "out")
    with tarfile.open(archive, "w") as tar:
        tar.add(builder.prefix, "libtorch")
        for bad in BAD_ENTRIES[message](world.root):
            tar.addfile(bad, io.BytesIO(bytes(bad.size)))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    describe(archive, archive_sha256=digest, unpacked_entries=1000)
    assert message in world.run("install", archive, code=6).stderr
    assert not world.prefixes() and not list(world.root.rglob("escaped"))


CUDA = "linux-x86_64-cuda"
UNFIT = {
    "it is for macOS on arm64, and this host is Linux on x86_64": ("macos-arm64-mps", {}),
    "it is for Linux on arm64, and this host is Linux on x86_64": ("linux-arm64-cpu", {}),
    "it needs glibc 2.99, and this host has 2.": ("linux-x86_64-cpu", {"glibc": "2.99"}),
    "it needs macOS 14.0, and this host has 13.6": ("macos-arm64-cpu", {"macos": "14.0"}),
    "it needs the NVIDIA driver 580, and this host has 535.104": (CUDA, {"driver": "580"}),
    "architectures 8.0, 8.6+PTX, and this host has 7.5": (CUDA, {"gpus": ["8.0", "8.6+PTX"]}),
}


@pytest.mark.parametrize("message", UNFIT)
def test_a_drop_that_this_host_cannot_run_is_refused_with_both_values(builder, world, message):
    archive = pack(builder, world.root / "out")
    describe(archive, target=UNFIT[message][0], needs=UNFIT[message][1])
    world.tool("nvidia-smi", "case $1 in *driver*) echo 535.104;; *) echo 7.5;; esac")
    world.tool("sw_vers", "echo 13.6")
    if "needs macOS" in message:
        world.describe("macos")
    assert message in world.run("install", archive, code=3).stderr
    assert not world.prefixes()


def test_an_sdk_that_changed_after_its_test_is_not_packed(builder, world):
    prefix = Path(world.json("install", pack(builder, world.root / "out"))["prefix"])
    write(prefix, {"include/added.h": ""})
    assert "have changed since" in world.run("pack", prefix.name, code=6).stderr


def test_a_foreign_sdk_is_packed_without_being_written_to_or_called_tested(builder, world):
    foreign = shutil.copytree(builder.prefix, world.root / "libtorch")
    (foreign / "ltbuild.json").unlink()
    before = snapshot(foreign)
    installed = world.json("install", world.json("pack", foreign, "--out", "out")["archive"])
    assert [check["status"] for check in installed["checks"]] == ["not-run"]
    assert snapshot(foreign) == before


def test_a_store_of_format_1_opens_whole(world):
    store = TESTS / "formats/store-1"
    world.run("trust", TESTS / "formats/store-1.pub")
    (drop,) = world.json("list", "--from", store)["sdks"]
    installed = world.json("install", drop["id"], "--from", store)
    assert [check["name"] for check in installed["checks"]] == ["answer", "added"]
    assert world.json("audit", drop["id"])["passed"]
    newer = shutil.copytree(store, world.root / "newer") / drop["archive"]
    describe(newer, format=2)
    assert "needs a newer ltbuild" in world.run("install", newer, code=6).stderr
