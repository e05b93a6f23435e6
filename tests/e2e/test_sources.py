"""Fetching: git over HTTP with nested submodules, archives and patches."""

import hashlib
import io
import socket
import subprocess
import tarfile

import pytest
from world import STANDIN, Repository, write


def nested(world, by_id=True, **recipe):
    """pytorch -> onnx -> pybind, each pinned to a commit that is no longer its tip."""
    pybind, onnx = Repository(world, "pybind", by_id), Repository(world, "onnx", by_id)
    pybind.commit({"name": "older"})
    pybind.pinned = pybind.commit({"name": "pybind pinned"})
    pybind.tip = pybind.commit({"name": "pybind tip"})
    pinned = onnx.commit({"name": "onnx pinned"}, submodules={"bind": ("../pybind", pybind.pinned)})
    onnx.commit({"name": "onnx tip"})
    return world.pytorch(submodules={"third_party/onnx": (onnx.url, pinned)}, **recipe), pybind


@pytest.mark.parametrize("by_id", [True, False])
def test_nested_submodules_come_at_their_pins_without_a_git_process(world, by_id):
    _, pybind = nested(world, by_id)
    world.tool("git", f"touch {world.root}/git-ran")
    source = world.checkout()
    assert (source / "third_party/onnx/name").read_text() == "onnx pinned"
    assert (source / "third_party/onnx/bind/name").read_text() == "pybind pinned"
    assert not (world.root / "git-ran").exists()
    count = ["git", "-C", world.home / "git" / pybind.pinned, "rev-list", "--count", pybind.pinned]
    assert int(subprocess.check_output(count)) == (1 if by_id else 2)


def test_objects_are_fetched_once_and_serve_offline_builds(world):
    nested(world)
    assert "--offline was given" in world.fail(4, "--offline")
    assert world.server.requests == []
    assert len(world.json("fetch", "r")["fetched"][0]["submodules"]) == 2
    world.server.requests.clear()
    assert world.checkout("--offline") != world.checkout("--set", "USE_EXTRA=ON")
    assert world.server.requests == []


def test_submodules_are_fetched_in_parallel(world):
    repositories = {name: Repository(world, name) for name in "abc"}
    world.pytorch(submodules={n: (r.url, r.commit({"name": n})) for n, r in repositories.items()})
    world.server.pause = 1
    world.run("fetch", "r")
    spans = world.server.spans
    assert any(a[0] < b[0] < a[1] for a in spans for b in spans)


def test_skip_and_override(world):
    pytorch, pybind = nested(world, source={"submodules": {"skip": ["third_party/onnx/"]}})
    assert not list((world.checkout() / "third_party/onnx").iterdir())
    assert not any("onnx" in request for request in world.server.requests)

    def override(path):
        other = {path: {"git": pybind.url, "commit": pybind.tip}}
        world.recipe(source={"git": pytorch.url, "submodules": {"override": other}})

    override("third_party/onnx/bind")
    assert (world.checkout() / "third_party/onnx/bind/name").read_text() == "pybind tip"
    override("third_party/onx")
    assert "The nearest is 'third_party/onnx'" in world.fail(2)


def test_refs(world):
    repository = world.pytorch()
    world.recipe("nightly", extends="r", source={"branch": "main"})

    def revision(*arguments):
        return world.json("fetch", *arguments)["fetched"][0]["revision"]

    assert revision("r") == revision("nightly") == repository.head
    moved = repository.commit({"new": ""}, tag="v2.6.0")
    assert revision("r") == revision("nightly", "--offline") == repository.head
    assert revision("nightly") == revision("r", "--commit", moved) == moved
    assert "The nearest is refs/tags/v2.6.0" in world.fail(4, "--tag", "v2.6.9")
    assert "has no commit" in world.fail(4, "--commit", "1" * 40)


def test_a_moved_tag_is_refused(world):
    repository = world.pytorch()
    moved = repository.commit({"new": ""}, tag="v2.6.0")
    error = world.fail(6, "--tag", "v2.6.0", "--commit", repository.head)
    assert "has moved" in error and repository.head in error and moved in error


def test_a_local_repository_is_copied_at_depth_one(world):
    repository, _ = nested(world)
    tip = repository.commit({"new": "yes"})
    world.recipe(source={"git": "../served/pytorch", "branch": "main"})
    assert (world.checkout() / "third_party/onnx/bind/name").exists()
    count = ["git", "-C", world.home / "git" / tip, "rev-list", "--count", tip]
    assert int(subprocess.check_output(count)) == 1


def test_a_busy_server_is_tried_again_and_a_missing_repository_is_not(world):
    world.pytorch()
    world.server.failures = 2
    assert world.run("fetch", "r").stderr.count("again") == 2
    world.recipe(source={"git": world.server.url + "/absent"})
    world.server.requests.clear()
    assert "404" in world.fail(4) and len(world.server.requests) == 1


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"localhost:{held.getsockname()[1]}"


@pytest.mark.parametrize("in_environment", [False, True])
def test_mirrors(world, closed_port, in_environment):
    repository = world.pytorch(source={"git": f"http://{closed_port}/pytorch"})
    key, value = f"url.{world.server.url}/.insteadOf", f"http://{closed_port}/"
    if in_environment:
        world.env.update(GIT_CONFIG_COUNT="1", GIT_CONFIG_KEY_0=key, GIT_CONFIG_VALUE_0=value)
    else:
        repository.git("config", "--global", key, value)
    assert (world.checkout() / "c10.cpp").exists()


@pytest.mark.parametrize("in_environment", [False, True])
def test_https_through_a_proxy_with_a_private_authority(world, closed_port, in_environment):
    repository = world.pytorch(source={"git": f"https://{closed_port}/pytorch"})
    pem = world.server.certificate = world.root / "localhost.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split()
    subprocess.run([*request, "-keyout", pem, "-out", pem], check=True, capture_output=True)
    if in_environment:
        world.env["https_proxy"] = world.server.url
    else:
        repository.git("config", "--global", "http.proxy", world.server.url)
    assert "certificate" in world.fail(4)
    repository.git("config", "--global", "http.sslCAInfo", str(pem))
    assert (world.checkout() / "c10.cpp").exists()
    assert f"CONNECT {closed_port}" in world.server.requests


def test_logins_come_from_the_credential_helper_and_are_never_stored(world):
    repository = world.pytorch()
    world.server.login = "builder:hunter2"
    assert "credential helper" in world.fail(4)
    helper = "!printf 'username=builder\\npassword=hunter2\\n' #"
    repository.git("config", "--global", "credential.helper", helper)
    assert (world.checkout() / "c10.cpp").exists() and not world.files_holding("hunter2")


def test_a_password_in_a_url_is_never_shown_or_stored(world):
    url = world.server.url.replace("//", "//builder:hunter2@") + "/pytorch"
    world.pytorch(source={"git": url})
    world.server.login = "builder:hunter2"
    shown = world.run("--recipe", "r").stderr + world.run("plan", "r").stdout
    assert "hunter2" not in shown + world.fail(4, "--tag", "v2.6.9")
    assert not world.files_holding("hunter2")


def serve_archive(world, files, links=(), sha256=None):
    path = world.served / "pytorch-v2.6.1.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        for name, target in links:
            link = tarfile.TarInfo(name)
            link.type, link.linkname = tarfile.SYMTYPE, target
            archive.addfile(link)
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    sha256 = sha256 or hashlib.sha256(path.read_bytes()).hexdigest()
    world.recipe(source={"archive": f"{world.server.url}/{path.name}", "sha256": sha256})


def test_an_archive_builds_with_the_version_in_its_name(world):
    serve_archive(world, {f"top/{name}": text for name, text in {**STANDIN, "é.txt": "x"}.items()})
    world.server.failures = 1
    world.run("fetch", "r")
    assert world.build("--offline")["version"] == "2.6.1"
    assert (world.work() / "src/é.txt").read_text() == "x"


def test_a_bad_archive_is_refused(world):
    serve_archive(world, STANDIN, sha256="0" * 64)
    assert "but the recipe says 0000" in world.fail(6)
    serve_archive(world, {"../../../../escaped": ""})
    assert "leaves the directory" in world.fail(4)
    serve_archive(world, {"link/escaped": ""}, links=[("link", str(world.root))])
    assert "cannot unpack" in world.fail(4)
    assert not (world.root / "escaped").exists()


@pytest.mark.parametrize("saved", [lambda p: p, lambda p: "\ufeff" + p.replace("\n", "\r\n")])
def test_a_patch_from_git_applies_even_when_its_lines_have_moved(world, saved):
    text = "".join(f"line {n}\n" for n in range(20))
    repository = world.pytorch({"é.txt": text, "gone": "x\n"}, source={"patches": ["fix.patch"]})
    write(repository.path, {"é.txt": text.replace("line 9", "nine") + "end", "new/file": "y\n"})
    (repository.path / "gone").unlink()
    repository.git("add", "-A")
    write(world.root, {"recipes/fix.patch": saved(repository.git("diff", "--cached") + "\n")})
    repository.git("reset", "--hard")
    repository.commit({"é.txt": "above\n" + text}, tag="v2.6.0")
    source = world.checkout()
    assert (source / "é.txt").read_bytes().decode() == f"above\n{text}end".replace("line 9", "nine")
    assert (source / "new/file").read_text() == "y\n" and not (source / "gone").exists()


@pytest.mark.parametrize(
    ("patch", "code", "message"),
    [
        ("--- a/c10.cpp\n+++ b/c10.cpp\n@@ -1 +1 @@\n-other\n+text\n", 4, "matches nowhere"),
        ("--- /dev/null\n+++ b/../out\n@@ -0,0 +1 @@\n+text\n", 2, "leaves the checkout"),
        ("--- a/c10.cpp\n+++ b/c10.cpp\n@@ -1,3 +1,3 @@\n x\n", 2, "ends inside a hunk"),
        ("diff --git a/x b/x\nBinary files a/x and b/x differ\n", 2, "only changes to text"),
        ("--- /dev/null\n+++ b/c10.cpp\0x\n@@ -0,0 +1 @@\n+text\n", 2, "holds a NUL"),
        ("--- /dev/null\n+++ b/c10.cpp/x\n@@ -0,0 +1 @@\n+text\n", 4, "Not a directory"),
        ("just words\n", 2, "not a unified diff"),
    ],
)
def test_a_bad_patch_is_refused_every_time(world, patch, code, message):
    world.pytorch(source={"patches": ["fix.patch"]})
    write(world.root, {"recipes/fix.patch": patch})
    world.cap()
    assert message in world.fail(code) and message in world.fail(code)
    assert (code == 2) != any("POST" in request for request in world.server.requests)


@pytest.mark.parametrize("path", ["../out", "/out", "a/../../out"])
def test_a_submodule_path_that_leaves_the_checkout_is_refused(world, path):
    world.pytorch({".gitmodules": f'[submodule "x"]\npath = {path}\nurl = ../x\n'})
    world.cap()
    assert "leaves the checkout" in world.fail(4)
    assert not list(world.root.rglob("out"))
