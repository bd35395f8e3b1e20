"""Gives the time and peak memory of each input and output format, through the command and through Python.

    python python/benchmarks/formats.py [CASE ...] [--command target/release/negspec] [--megabytes 100]

It needs the wheel and python/requirements-test.txt. A case is `FORMAT-in`, which writes JSON Lines, or `FORMAT-out`, which
reads it; `jsonl-in` is there for comparison. A large table has that many megabytes of text, all of it different. A large
input of documents is a folder of that size, with 20 notes in each file. The times include starting the program.
The exit code is 1 if a run took more than 300 MB.
"""

import argparse
import html
import json
import os
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

SENTENCES = (Path(__file__).parents[2] / "benches/notes/en.txt").read_text(encoding="utf-8").splitlines()
TERMS = "fever\npneumonia\neffusion\n"
LIMIT = 300
SMALL = 0.02
NOTES_IN_DOCUMENT = 20
OUTPUTS = {"csv": "out.csv", "parquet": "out.parquet", "xlsx": "out.xlsx", "omop": "out.csv", "fhir": "out.ndjson"}
PYTHON = """import sys, negspec
source, terms, out, output = sys.argv[1:]
negspec.annotate_files(source, negspec.Detector("en", terms=terms), out, output=output)"""

# An id, a patient and a text.
Note = tuple[int, str, str]


def notes(size: int) -> Iterator[Note]:
    number = 0
    while size > 0:
        number += 1
        text = f"Visit {number}. {SENTENCES[number % len(SENTENCES)]} {SENTENCES[number // 7 % len(SENTENCES)]}"
        size -= len(text)
        yield number, f"P{number // 5}", text


def make_jsonl(path: Path, size: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps({"id": id, "patient": who, "text": text}) + "\n" for id, who, text in notes(size))


def make_parquet(path: Path, size: int) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    pq.write_table(pa.table(list(zip(*notes(size), strict=True)), names=["id", "patient", "text"]), path)


def make_xlsx(path: Path, size: int) -> None:
    import xlsxwriter

    # Like Excel, it puts all texts in one table that the sheets share.
    with xlsxwriter.Workbook(path, {"strings_to_urls": False}) as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([("id", "patient", "text"), *notes(size)]):
            sheet.write_row(row, 0, cells)


def write_pdf(path: Path, texts: list[str]) -> None:
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas(str(path), pageCompression=0)
    lines = (line for text in texts for line in [*textwrap.wrap(text, 90), ""])
    while page := list(islice(lines, 45)):
        for number, line in enumerate(page):
            canvas.drawString(50, 750 - 14 * number, line)
        canvas.showPage()
    canvas.save()


def write_docx(path: Path, texts: list[str]) -> None:
    import docx

    document = docx.Document()
    for text in texts:
        document.add_paragraph(text)
    document.save(str(path))


def write_html(path: Path, texts: list[str]) -> None:
    path.write_text("<!DOCTYPE html>" + "".join(f"<p>{html.escape(text)}</p>\n" for text in texts), encoding="utf-8")


TABLES: dict[str, Callable[[Path, int], None]] = {"jsonl": make_jsonl, "parquet": make_parquet, "xlsx": make_xlsx}
DOCUMENTS: dict[str, Callable[[Path, list[str]], None]] = {"pdf": write_pdf, "docx": write_docx, "html": write_html}
CASES = [f"{name}-in" for name in TABLES | DOCUMENTS] + [f"{name}-out" for name in OUTPUTS]


def make(path: Path, name: str, size: int) -> None:
    if name in TABLES:
        return TABLES[name](path, size)
    path.mkdir()
    first = path / f"0.{name}"
    DOCUMENTS[name](first, [text for _, _, text in islice(notes(1 << 30), NOTES_IN_DOCUMENT)])
    for number in range(1, size // first.stat().st_size):
        os.link(first, path / f"{number}.{name}")


def measure(line: list[str | Path]) -> tuple[float, float]:
    """The seconds that a program takes, and its peak memory in MB."""
    start, process = time.perf_counter(), subprocess.Popen(line)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, line)
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"by default all: {', '.join(CASES)}")
    parser.add_argument("--command", default="target/release/negspec")
    parser.add_argument("--megabytes", type=float, default=100)
    parser.add_argument("--through", nargs="+", choices=["command", "python"], default=["command", "python"])
    options = parser.parse_args()
    if unknown := set(options.cases) - set(CASES):
        parser.error(f"unknown cases: {', '.join(sorted(unknown))}")

    print(f"| case | through | small, s | small, MB | {options.megabytes:g} MB, s | {options.megabytes:g} MB, MB |")
    print("| --- | --- | ---: | ---: | ---: | ---: |")
    peak = 0.0
    # A child's peak starts from its parent's, so the inputs are made in another process.
    with tempfile.TemporaryDirectory() as temporary, ProcessPoolExecutor(1) as maker:
        folder = Path(temporary)
        (terms := folder / "terms.txt").write_text(TERMS)
        for case in options.cases or CASES:
            name, direction = case.split("-")
            reads, output = (name, "jsonl") if direction == "in" else ("jsonl", name)
            out = folder / OUTPUTS.get(output, "out.jsonl")
            for through in options.through:
                figures = []
                for megabytes in (SMALL, options.megabytes):
                    if not (source := folder / f"{megabytes}.{reads}").exists():
                        maker.submit(make, source, reads, int(megabytes * 1e6)).result()
                    lines: dict[str, list[str | Path]] = {
                        "command": [options.command, "annotate", source, "--lang=en", "--terms", terms],
                        "python": [sys.executable, "-I", "-c", PYTHON, source, terms, out, output],
                    }
                    lines["command"] += ["-o", out, "--output", output]
                    seconds, memory = measure(lines[through])
                    figures.append(f"{seconds:.2f} | {memory:.0f}")
                    peak = max(peak, memory)
                    out.unlink()
                print(f"| {case} | {through} | {' | '.join(figures)} |", flush=True)
    return int(peak > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
