#!/usr/bin/env python3
"""Counts how often the intervals of `negspec eval` on a sheet hold the figures of all the gold that it was drawn from.

For each seed, `negspec sample` draws a sheet from the gold's targets, and the gold stands in for the reviewer.
"""

import argparse
import csv
import gzip
import json
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean, median
from typing import Any

FIELDS = ["negated", "uncertain", "historical", "hypothetical", "other_experiencer"]

Targets = dict[tuple[str, int, str], dict[str, Any]]


def read_targets(gold: Path) -> Targets:
    """By the record's id, the start, and the words without their spaces."""
    with gzip.open(gold, "rt", encoding="utf-8") if gold.suffix == ".gz" else gold.open(encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    return {
        (str(record["id"]), target["span"][0], "".join(record["text"][slice(*target["span"])].split())): target
        for record in records
        for target in record.get("targets", [])
    }


def review(drawn: Path, sheet: Path, targets: Targets) -> None:
    """Fills in the statuses that the gold has, and deletes the columns of the others."""
    fields = [name for name in FIELDS if all(name in target for target in targets.values())]
    with drawn.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with sheet.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, ["reviewed", *fields, "lang", "key", "context"], extrasaction="ignore")
        table.writeheader()
        for row in rows:
            words = "".join(row["sentence"].partition("{{")[2].partition("}}")[0].split())
            table.writerow(row | targets[row["id"], int(row["target_start"]), words] | {"reviewed": "yes"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path, help="JSON Lines with `id`, `lang` and `targets`")
    parser.add_argument("-n", type=int, default=200, help="the rows of a sheet")
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--negspec", default="negspec", help="the command")
    options = parser.parse_args()

    def run(*arguments: object) -> bytes:
        return subprocess.run([options.negspec, *map(str, arguments)], check=True, capture_output=True).stdout

    def figures(path: Path) -> dict[str, dict[str, Any]]:
        report = json.loads(run("eval", path, "--by-label", "--json"))
        return {figure["status"]: figure for figure in report["figures"] if figure["label"] is None}

    targets, truth = read_targets(options.gold), figures(options.gold)
    estimates = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        drawn, sheet = Path(folder, "drawn.csv"), Path(folder, "sheet.csv")
        for seed in range(options.seeds):
            run("sample", options.gold, "-n", options.n, "--seed", seed, "-o", drawn)
            review(drawn, sheet, targets)
            for status, figure in figures(sheet).items():
                for name in ("precision", "recall"):
                    if figure[name] is not None:
                        estimates[status, name].append([figure[name + end] for end in ("", "_low", "_high")])

    print(f"{len(targets)} mentions\n{'':30}true  mean  held     median width")
    for (status, name), drawn_figures in estimates.items():
        true = truth[status][name]
        held = sum(low <= true <= high for _, low, high in drawn_figures)
        average = mean(value for value, _, _ in drawn_figures)
        width = median(high - low for _, low, high in drawn_figures)
        print(f"{status + ' ' + name:29}{true:5.1f} {average:5.1f}  {held:3}/{len(drawn_figures):<3}  {width:5.1f}")


if __name__ == "__main__":
    main()
