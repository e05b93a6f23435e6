"""The matrix, its steps on separate runners, the time limit, and the report."""

import json
import re
import shutil
import xml.etree.ElementTree as xml

import pytest
from world import TESTS, write

BREAKS = """
if(USE_EXTRA)
  message(FATAL_ERROR "<script>alert(1)</script> & | \\n\\n::error::forged ##[error]forged")
endif()
"""
SOURCE = {"git": "https://example.invalid/pytorch.git", "tag": "v2.6.0"}


def matrix(world, *groups, **keys):
    write(world.root, {"m.yaml": json.dumps({"jobs": groups, **keys})})


def listed(world, *flags, code=0):
    return [job["id"] for job in world.json("matrix", "m.yaml", *flags, code=code)["include"]]


def verdicts(report):
    return {job["id"]: job["verdict"] for job in report["jobs"]}


def step(world, name, *flags, code=0):
    """On a runner of its own, which has nothing but the directory `night`."""
    shutil.rmtree(world.home, ignore_errors=True)
    line = ["matrix", "m.yaml", "--results", "night", "--step", name, "--run", *flags]
    return world.json(*line, code=code)


def test_the_shipped_matrix_needs_no_network_and_covers_every_target(world):
    shipped = world.json("matrix", "--offline")
    assert list(shipped) == ["include"]
    assert {job["target"] for job in shipped["include"]} == {
        "linux-x86_64-cpu",
        "linux-x86_64-cuda",
        "macos-arm64-mps",
        "windows-x86_64-cpu",
        "windows-x86_64-cuda",
    }
    assert all(len(job["commit"]) == 40 and job["runner"] for job in shipped["include"])


def test_expansion_exclusions_runners_and_expected_failures(world):
    world.recipe(source=SOURCE)
    world.recipe("mac", source=SOURCE, target={"device": "mps", "arch": "arm64"})
    variants = {"plain": None, "extra": {"USE_EXTRA": "yes", "API_TOKEN": "hunter2"}}
    matrix(
        world,
        {"recipes": ["r", "recipes/mac.yaml"], "tags": ["v2.1.0", "v2.10.0"], "variants": variants},
        {"recipes": "r", "runner": ["self-hosted", "big"]},
        exclude=[{"recipe": "mac", "variant": "e*"}, {"ref": "v2.1.*", "variant": "plain"}],
        expect_failure=[{"recipe": "mac", "reason": "known"}],
    )
    jobs = {job["id"]: job for job in world.json("matrix", "m.yaml")["include"]}
    assert list(jobs) == [
        "r-v2.1.0-extra",
        "r-v2.10.0-plain",
        "r-v2.10.0-extra",
        "mac-v2.10.0-plain",
        "r",
    ]
    extra, mac = jobs["r-v2.1.0-extra"], jobs["mac-v2.10.0-plain"]
    assert (mac["runner"], mac["expected_failure"]) == (["macos-latest"], "known")
    assert (jobs["r"]["runner"], jobs["r"]["tag"]) == (["self-hosted", "big"], "v2.6.0")
    same = ["--tag", "v2.1.0", "--set", "USE_EXTRA=ON", "--set", "API_TOKEN=hunter2"]
    assert extra["recipe_digest"] == world.json("plan", "r", *same)["recipe_digest"]
    assert "hunter2" not in json.dumps(jobs)
    assert listed(world, "--job", "*-extra") == ["r-v2.1.0-extra", "r-v2.10.0-extra"]


MANY = json.dumps([f"v{n}" for n in range(101)])
MISTAKES = {
    "m.yaml:1: unknown key 'tag'; the nearest is 'tags'": "jobs: [{recipes: r, tag: v1}]",
    "there is no recipe 'rr'": "jobs: [{recipes: rr}]",
    "has no 'jobs'": "",
    "schema 2 is not supported": "schema: 2",
    "m.yaml:2: this rule fits no job": "jobs: [{recipes: r}]\nexclude: [{recipe: R}]",
    "a rule needs": "jobs: [{recipes: r}]\nexclude: [{reason: all}]",
    "two jobs are called r-a_b": "jobs: [{recipes: r, branches: [A/B, a_b]}]",
    "not a valid git tag": "jobs: [{recipes: r, tags: [a b]}]",
    "'variants' must be a map": "jobs: [{recipes: r, variants: [debug]}]",
    "over 10,000 jobs": f"jobs: [{{recipes: {json.dumps(['r'] * 100)}, tags: {MANY}}}]",
}


@pytest.mark.parametrize("message", MISTAKES)
def test_a_mistake_in_the_matrix_is_named(world, message):
    world.recipe(source=SOURCE)
    write(world.root, {"m.yaml": MISTAKES[message]})
    assert message in world.run("matrix", "m.yaml", code=2).stderr


def test_a_branch_is_asked_once_and_every_job_builds_that_commit(world):
    repository = world.pytorch()
    variants = {"a": {}, "b": {"GREETING": "b"}}
    matrix(world, {"recipes": "r", "branches": "main", "variants": variants})
    jobs = world.json("matrix", "m.yaml", "--results", "night")["include"]
    assert [job["commit"] for job in jobs] == [repository.head] * 2
    assert len(world.server.requests) == 1
    newer = repository.commit({"c10.cpp": "#error the branch has moved\n"})
    assert {job["revision"] for job in step(world, "build")["jobs"]} == {repository.head}
    step(world, "publish", "--to", "store")
    assert set(verdicts(world.json("report", "night")).values()) == {"passed"}

    # The drop is the branch's, whichever commit it was held at.
    world.run("install", "r", "--branch", "main", "--commit", newer, "--from", "store", code=4)
    world.run("install", "r", "--branch", "main", "--from", "store")
    world.run("prefix", "r", "--branch", "main", "--commit", repository.head)
    world.run("prefix", "r", "--branch", "main", "--commit", newer, code=1)
    assert listed(world, "--from", "store") == ["r-main-a", "r-main-b"]


def test_a_run_goes_on_past_failures_and_the_report_says_why(world):
    world.pytorch({"extra.cmake": BREAKS})
    world.recipe("mac", source=SOURCE, target={"device": "mps", "arch": "arm64"})
    variants = {"bad": {"USE_EXTRA": "ON"}, "known": {"USE_OPENMP": "ON"}, "good": {}}
    matrix(
        world,
        {"recipes": "r", "variants": variants},
        {"recipes": "r", "branches": "gone"},
        {"recipes": "mac"},
        expect_failure=[{"variant": "known", "reason": "no OpenMP here"}],
    )
    assert listed(world, code=4) == ["r-bad", "r-known", "r-good", "mac"]
    ran = world.json("matrix", "m.yaml", "--run", "--to", "store", "--results", "night", code=5)
    report = world.json("report", "night", "--out", "out", code=5)
    assert verdicts(ran) == verdicts(report)
    assert verdicts(report) == {
        "r-bad": "failed",
        "r-known": "expected-failure",
        "r-good": "passed",
        "r-gone": "failed",
        "mac": "not-run",
    }
    assert "alert(1)" in (world.root / "night/jobs/r-bad.log").read_text()
    assert len(world.json("list", "--from", "store")["sdks"]) == 1

    suites = xml.parse(world.root / "out/junit.xml").getroot()
    assert [suites.get(key) for key in ("failures", "skipped")] == ["2", "2"]
    failures = [failure.text for failure in suites.iter("failure")]
    assert "<script>alert(1)</script>" in failures[0] and "no refs/heads/gone" in failures[1]
    for name in "index.html", "summary.md":
        text = (world.root / "out" / name).read_text()
        assert "<script" not in text and "&lt;script&gt;alert(1)" in text
        assert "failed in configure" in text and "no OpenMP here" in text
    assert not re.search(r'src=|href="[^#]|url\(', (world.root / "out/index.html").read_text())

    # A night with nothing to do is green, and last night's results are not tonight's.
    assert listed(world, "--job", "r-good", "--from", "store", "--results", "night") == []
    assert verdicts(world.json("report", "night")) == {"r-good": "present"}
    assert listed(world, "--job", "r-good", "--job", "r-known", "--results", "night")
    assert set(verdicts(world.json("report", "night", code=1)).values()) == {"missing"}
    world.run("keygen", "key")
    assert listed(world, "--job", "r-good", "--from", "store", "--trust", "key.pub") == ["r-good"]


def test_a_drop_is_published_only_after_its_test_on_the_device(world):
    world.tool("nvcc", "echo 'Cuda compilation tools, release 12.4, V12.4.131'")
    world.tool("nvidia-smi", "exit 9")
    world.pytorch(target={"device": "cuda"}, options={"TORCH_CUDA_ARCH_LIST": "8.0"})
    matrix(world, {"recipes": "r", "test_runner": "gpu"})
    world.run("keygen", "key")
    world.run("matrix", "m.yaml", "--results", "night")
    step(world, "build")
    awaiting = ["--results", "night", "--step"]
    assert (listed(world, *awaiting, "test"), listed(world, *awaiting, "build")) == (["r"], [])
    (job,) = world.json("report", "night", "--out", "out", code=1)["jobs"]
    assert (job["verdict"], job["cause"]) == ("missing", "its test step never reported")
    assert "1 of 2 checks not-run" in (world.root / "out/index.html").read_text()
    assert xml.parse(world.root / "out/junit.xml").find(".//skipped").get("message") == "not-run"

    assert "no GPU" in step(world, "test", code=6)["jobs"][0]["cause"]
    assert step(world, "publish", "--to", "store")["jobs"] == []
    gpu = "case $1 in -L) echo GPU 0;; *driver*) echo 550.1;; *) echo 8.0;; esac"
    world.tool("nvidia-smi", gpu)
    step(world, "test", "--job", "r")
    world.describe("macos")  # any runner can publish any drop
    step(world, "publish", "--to", "store", "--key", "key")
    assert verdicts(world.json("report", "night")) == {"r": "passed"}
    (drop,) = world.json("list", "--from", "store")["sdks"]
    assert drop["signers"] and [check["status"] for check in drop["checks"]] == ["passed"] * 2


def test_a_runner_with_another_recipe_a_lost_store_and_a_damaged_result_are_failures(world):
    world.pytorch()
    matrix(world, {"recipes": "r"})
    world.run("matrix", "m.yaml", "--results", "night")
    world.recipe(source=SOURCE)
    assert "reads otherwise" in step(world, "build", code=2)["jobs"][0]["cause"]
    write(world.root, {"night/jobs/r.json": "{"})
    assert "cannot be read" in world.json("report", "night", code=1)["jobs"][0]["cause"]
    world.server.login = "a:b"
    assert listed(world, "--from", world.server.url + "/store", "--results", "night") == []
    assert "401" in world.json("report", "night", code=4)["jobs"][0]["cause"]
    assert "no night has been planned" in world.run("report", "served", code=1).stderr


def test_the_time_limit_ends_every_process_and_has_its_own_exit_code(world):
    files, hold, pid = world.slow_step()
    world.pytorch(files)
    assert "stopped at the time limit" in world.fail(7, "--time-limit", "0")
    world.build("--until", "configure")
    world.until_stopped_at(pid.exists, "--recipe", "r")
    assert not world.processes() and not world.prefixes()
    hold.unlink()
    assert world.build("--time-limit", "5.5h")["status"] == "built"


def test_under_github_stages_are_groups_and_a_log_cannot_give_commands(world):
    world.pytorch({"extra.cmake": BREAKS})
    output, summary = world.root / "output", world.root / "summary"
    world.env |= {"GITHUB_ACTIONS": "true", "GITHUB_OUTPUT": str(output)}
    world.env["GITHUB_STEP_SUMMARY"] = str(summary)
    matrix(world, {"recipes": "r", "variants": {"bad": {"USE_EXTRA": "ON"}}})
    world.run("matrix", "m.yaml", "--results", "night")
    outputs = world.take_outputs()
    assert outputs["jobs"] == "1" and json.loads(outputs["matrix"])["include"][0]["id"] == "r-bad"
    ran = world.run("matrix", "m.yaml", "--results", "night", "--step", "build", "--run", code=5)
    commands = re.findall(r"^\s*::(\w+)::(.*)", ran.stderr + ran.stdout, re.MULTILINE)
    assert [name for name, _ in commands] == ["group", "endgroup"] * 4 + ["error"]
    assert commands[-1][1].startswith("r-bad: failed in configure") and "%0A" in commands[-1][1]
    assert "::error::forged ## [error]" in ran.stdout
    world.run("report", "night", code=5)
    assert summary.read_text().startswith("# LibTorch: 1 failed")
    world.env["GITHUB_OUTPUT"] = str(world.root / "not mounted/output")
    assert "::warning::cannot write" in world.run("--recipe", "r").stderr


def test_a_night_and_a_report_of_format_1_open(world):
    sample = TESTS / "formats/night-1"
    report = world.json("report", sample, "--previous", sample / "report.json", code=5)
    assert report == json.loads((sample / "report.json").read_text())
