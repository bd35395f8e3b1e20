"""Fails if two sibling modules of the crate import each other, directly or through others.

A name counts as coming from the module that defines it, whoever exports it again. A module and its own children are one.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"
USE = re.compile(r"\buse ([^;]+);")
Name = tuple[str, ...]


def sources() -> Iterator[tuple[Name, str]]:
    for path in sorted(SOURCE.rglob("*.rs")):
        parts = path.relative_to(SOURCE).with_suffix("").parts
        code = path.read_text(encoding="utf-8").split("#[cfg(test)]\nmod tests")[0]
        if parts[-1] not in ("main", "tests"):
            yield parts[:-1] if parts[-1] in ("mod", "lib") else parts, re.sub(r"//.*|pub\(in [^)]+\)", "", code)


def without_braces(use: str) -> list[str]:
    """`a::{b, c::{d, e}}` as three paths."""
    while group := re.search(r"([\w:]*)\{([^{}]*)\}", use):
        items = (group[1] + item.strip() for item in group[2].split(",") if item.strip())
        use = use[: group.start()] + ",".join(items) + use[group.end() :]
    return [path.strip() for path in use.split(",")]


class Crate:
    def __init__(self) -> None:
        self.code = dict(sources())
        self.imports = {module: self.imported(module) for module in self.code}

    def absolute(self, module: Name, path: str) -> Name:
        """Empty for a path into another crate."""
        parts = tuple(part for part in path.split("::") if part != "self")
        if parts[0] == "crate":
            return parts[1:]
        ups = parts.count("super")
        return module[: len(module) - ups] + parts[ups:] if ups or (*module, parts[0]) in self.code else ()

    def imported(self, module: Name) -> list[Name]:
        used = [path.split(" as ")[0] for use in USE.findall(self.code[module]) for path in without_braces(use)]
        inline = re.findall(r"\b(?:crate|super)(?:::\w+)+", USE.sub("", self.code[module]))
        return [name for path in used + inline if (name := self.absolute(module, path))]

    def home(self, name: Name, seen: tuple[Name, ...] = ()) -> Name:
        """The module that defines a name."""
        depth = max(depth for depth in range(len(name) + 1) if name[:depth] in self.code)
        module, item = name[:depth], name[depth : depth + 1]
        origins = [own for own in self.imports[module] if own[-1:] == item != ("*",) and own not in seen]
        return self.home(origins[0], (*seen, name)) if origins else module


def main() -> int:
    crate = Crate()
    siblings: defaultdict[Name, set[Name]] = defaultdict(set)
    for module, names in crate.imports.items():
        for home in map(crate.home, names):
            parting = next(
                (at for at, (own, other) in enumerate(zip(module, home, strict=False)) if own != other), None
            )
            if parting is not None:
                siblings[module[: parting + 1]].add(home[: parting + 1])
    try:
        TopologicalSorter(siblings).prepare()
    except CycleError as error:
        print("these modules import each other:", " <- ".join("::".join(module) for module in error.args[1]))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
