"""registrations.py SOURCE PLAN DUMP: fails unless a CPU SDK has registered what its source declares.

That is native_functions.yaml, both ways, and what the plan's merged files register by a literal
name and under no #if. DUMP is what tests/real/dispatcher.cpp prints.
"""

import json
import re
import sys
from pathlib import Path

import yaml

# Older names of dispatch keys, and those that the dispatcher prints for them.
ALIASES = {
    "Autocast": "AutocastCUDA",
    "CatchAll": "CompositeImplicitAutograd",
    "DefaultBackend": "CompositeExplicitAutograd",
}


def registered(dump):
    """Pairs of an operator and a dispatch key, or "schema"."""
    pairs, name = set(), None
    for key, rest in re.findall(r"^(\w+)(?:\[alias\])?: (.*)", dump, re.MULTILINE):
        name = rest if key == "name" else name
        if rest != "(none)":
            pairs.add((name, key))
    return pairs


def native(source):
    pairs = set()
    for entry in yaml.safe_load(
        (source / "aten/src/ATen/native/native_functions.yaml").read_text()
    ):
        name = "aten::" + entry["func"].partition("(")[0]
        keys = [key for keys in entry.get("dispatch", {}) for key in keys.split(", ")]
        if not {"dispatch", "structured_delegate", "manual_kernel_registration"} & set(entry):
            keys = ["CompositeImplicitAutograd"]
        keys += ["CPU"] if "ufunc_inner_loop" in entry else []
        pairs |= {(name, key) for key in keys if re.search("CPU|Meta|Composite|ZeroTensor", key)}
        made = ["aten::" + other for other in entry.get("autogen", "").split(", ") if other]
        if keys == ["CompositeImplicitAutograd"] and "core" not in entry.get("tags", []):
            made = []  # PyTorch's generator passes over these
        pairs |= {(each, "schema") for each in [name, *made]}
    return pairs


def unconditional(text):
    depth, lines = 0, []
    for line in re.sub(r"/\*.*?\*/|//[^\n]*", "", text, flags=re.DOTALL).splitlines():
        depth += bool(re.match(r"\s*#\s*if", line)) - bool(re.match(r"\s*#\s*endif", line))
        lines += [] if depth else [line]
    return "\n".join(lines)


def by_hand(source, plan):
    pairs = set()
    files = [source / name for group in plan["groups"] for name in group["files"]]
    files.append(source / "aten/src/ATen/templates/RegisterSchema.cpp")
    for file in filter(Path.exists, files):
        text = unconditional(file.read_text())
        block = r"^TORCH_LIBRARY(?:_FRAGMENT)?\((\w+), m\) \{(.*?)^\}"
        for space, body in re.findall(block, text, re.S | re.M):
            for name in re.findall(r'm\.def\(\s*(?:TORCH_SELECTIVE_SCHEMA\(\s*)?"([\w:.]+)', body):
                pairs.add((name if "::" in name else f"{space}::{name}", "schema"))
        block = r"^TORCH_LIBRARY_IMPL\((\w+), (\w+), m\) \{(.*?)^\}"
        for space, key, body in re.findall(block, text, re.S | re.M):
            for name in re.findall(r'm\.impl\(\s*(?:TORCH_SELECTIVE_NAME\(\s*)?"([\w:.]+)"', body):
                pairs.add((name if "::" in name else f"{space}::{name}", key))
    return {(name, ALIASES.get(key, key)) for name, key in pairs}


def main(source, plan, dump):
    found, generated = registered(dump.read_text()), native(source)
    written = by_hand(source, json.loads(plan.read_text()))
    operators = {pair for pair in found if pair[1] == "schema" and pair[0].startswith("aten::")}
    missing, surplus = (generated | written) - found, operators - generated - written
    print(f"{len(operators)} operators of aten; {len(generated - operators)} generated kernels;")
    print(f"{len(written)} schemas and kernels that are written by hand")
    if missing or surplus:
        sys.exit(f"not registered: {sorted(missing)}\nnot declared: {sorted(surplus)}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
