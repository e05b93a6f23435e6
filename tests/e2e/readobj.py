"""Compares ltbuild's binary readers with LLVM's. As a script: for every library in directories."""

import re
import subprocess
import sys
from pathlib import Path

from world import BUILD


def output_of(*argv):
    return subprocess.check_output(argv, text=True, errors="replace")


def as_llvm_reads(file):
    text = output_of("llvm-readobj-14", "--needed-libs", file)
    arch = re.search(r"^Arch: (\w+)", text, re.M)[1]
    facts = {f"arch {arch.replace('aarch64', 'arm64')}"}
    needed = text.partition("NeededLibraries [")[2].partition("]")[0].split()
    if "Format: elf" in text:
        table = output_of("llvm-readobj-14", "--dynamic-table", "--version-info", file)
        facts |= {f"name {name}" for name in re.findall(r"Library soname: \[(.*)\]", table)}
        for paths in re.findall(r"Library r(?:un)?path: \[(.*)\]", table):
            facts |= {f"run-path {path}" for path in paths.split(":") if path}
        wanted = table.partition("VersionRequirements [")[2]
        facts |= {f"version {name}" for name in re.findall(r" Name: (\S+)", wanted)}
        for line in output_of(
            "llvm-nm-14", "--dynamic", "--extern-only", "--format=posix", file
        ).splitlines():
            name, kind = line.split()[:2]
            if kind not in "wv":
                facts.add(f"{'import' if kind == 'U' else 'export'} {name.partition('@')[0]}")
    elif "Format: COFF" in text:
        exports = output_of("llvm-readobj-14", "--coff-exports", file)
        facts |= {f"export {name}" for name in re.findall(r"Name: (\S+)", exports)}
    else:
        needed.remove(f"@rpath/{file.name}")  # LLVM lists the library's own name too
    return facts | {f"needed {name}" for name in needed}


def differences(file):
    """Of the kinds of fact that LLVM gave."""
    theirs = as_llvm_reads(file)
    kinds = {fact.split()[0] for fact in theirs} | {"needed"}
    ours = output_of(BUILD / "read_binary", file).splitlines()
    return sorted(theirs ^ {fact for fact in ours if fact.split()[0] in kinds})


if __name__ == "__main__":
    files = [file for name in sys.argv[1:] for file in Path(name).glob("*.so*")]
    files = [
        file for file in files if not file.is_symlink() and file.open("rb").read(4) == b"\x7fELF"
    ]
    wrong = {file: found[:5] for file in files if (found := differences(file))}
    print(
        f"{len(files) - len(wrong)} of {len(files)} libraries read as LLVM reads them", wrong or ""
    )
    sys.exit(bool(wrong) or not files)
