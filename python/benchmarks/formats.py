"""Gives the time and peak memory of each input and output format, through the command and through Python.

    python python/benchmarks/formats.py [CASE ...] [--command target/release/negspec] [--megabytes 100]

It needs the wheel and python/requirements-test.txt. A case is `FORMAT-in`, which writes JSON Lines, or `FORMAT-out`, which
reads it; `jsonl-in` is there for comparison. `patients-out` is `--group-by`, with five notes for each patient, and
`mentions-out` is Python's list of rows. A large table has that many megabytes of text, all of it different. A large input
of documents is a folder of that size, with 20 notes in each file. `terms-in` loads a list of 500 or of 500,000 terms.
Times are seconds of CPU on all cores, and include starting the program. The exit code is 1 if a run that streams took
more than 300 MB.
"""

import argparse
import html
import json
import os
import random
import string
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product
from pathlib import Path

SENTENCES = (Path(__file__).parents[2] / "benches/notes/en.txt").read_text(encoding="utf-8").splitlines()
TERMS = "fever\npneumonia\neffusion\n"
LIMIT = 300
HELD_WHOLE = {"mentions-out", "terms-in"}
SMALL = 0.02
NOTES_IN_DOCUMENT = 20
SMALL_LIST, LARGE_LIST = 500, 500_000
# Each output's file and options.
OUTPUTS: dict[str, tuple[str, dict[str, str]]] = {
    "csv": ("out.csv", {}),
    "parquet": ("out.parquet", {}),
    "xlsx": ("out.xlsx", {}),
    "omop": ("out.csv", {"output": "omop"}),
    "fhir": ("out.ndjson", {"output": "fhir"}),
    "chexpert": ("out.csv", {"output": "chexpert"}),
    "patients": ("out.csv", {"group_by": "patient"}),
    "mentions": ("", {}),
}
PYTHON = """import json, pathlib, sys, negspec
source, out, finding, writing = json.loads(sys.argv[1])
detector = negspec.Detector("en", **finding)
if out:
    negspec.annotate_files(source, detector, out, **writing)
else:
    negspec.mentions(pathlib.Path(source), detector)"""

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


def make_terms(path: Path, count: int) -> None:
    """Terms of one to five words, from a vocabulary of 30,000."""
    chance = random.Random(0)
    words = ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(3, 12))) for _ in range(30_000)]
    terms: dict[str, None] = {}
    while len(terms) < count:
        terms[" ".join(chance.choices(words, k=chance.randint(1, 5)))] = None
    path.write_text("\n".join(terms))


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
CASES = [f"{name}-in" for name in [*TABLES, *DOCUMENTS, "terms"]] + [f"{name}-out" for name in OUTPUTS]


def make(path: Path, name: str, size: int) -> None:
    if name in TABLES:
        return TABLES[name](path, size)
    if name == "terms":
        return make_terms(path, size)
    path.mkdir()
    first = path / f"0.{name}"
    DOCUMENTS[name](first, [text for _, _, text in islice(notes(1 << 30), NOTES_IN_DOCUMENT)])
    for number in range(1, size // first.stat().st_size):
        os.link(first, path / f"{number}.{name}")


def made(folder: Path, name: str, size: int) -> str:
    """The path of an input. A child's peak memory starts from its parent's, so it is made in another process."""
    if not (path := folder / f"{size}.{name}").exists():
        with ProcessPoolExecutor(1) as maker:
            maker.submit(make, path, name, size).result()
    return str(path)


def command_line(case: str, command: str | None, folder: Path, megabytes: float) -> list[str]:
    """What runs a case through the command or, without one, through Python."""
    name, direction = case.split("-")
    reads, (file, writing) = (name, ("out.jsonl", {})) if direction == "in" else ("jsonl", OUTPUTS[name])
    finding = {"term_set": "chest-xray"} if name == "chexpert" else {"terms": str(folder / "terms.txt")}
    if name == "terms":
        finding = {"terms": made(folder, name, SMALL_LIST if megabytes == SMALL else LARGE_LIST)}
        reads, megabytes = "jsonl", SMALL
    source, out = made(folder, reads, int(megabytes * 1e6)), file and str(folder / file)
    if command is None:
        return [sys.executable, "-I", "-c", PYTHON, json.dumps([source, out, finding, writing])]
    flags = [f"--{option.replace('_', '-')}={value}" for option, value in (finding | writing).items()]
    return [command, "annotate", source, "--lang=en", "-o", out, *flags]


def measure(line: list[str]) -> tuple[float, float]:
    """The seconds of CPU that a program takes, and its peak memory in MB."""
    process = subprocess.Popen(line)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, line)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"by default all: {', '.join(CASES)}")
    parser.add_argument("--command", default="target/release/negspec")
    parser.add_argument("--megabytes", type=float, default=100)
    parser.add_argument("--through", nargs="+", choices=["command", "python"], default=["command", "python"])
    options = parser.parse_args()
    if unknown := set(options.cases) - set(CASES):
        parser.error(f"unknown cases: {', '.join(sorted(unknown))}")

    print("| case | through | small, s | small, MB | large, s | large, MB |")
    print("| --- | --- | ---: | ---: | ---: | ---: |")
    peak = 0.0
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "terms.txt").write_text(TERMS)
        for case, through in product(options.cases or CASES, options.through):
            if (case, through) == ("mentions-out", "command"):
                continue
            command = options.command if through == "command" else None
            small, large = (measure(command_line(case, command, folder, size)) for size in (SMALL, options.megabytes))
            peak = max(peak, 0 if case in HELD_WHOLE else large[1])
            figures = (f"{seconds:.2f} | {memory:.0f}" for seconds, memory in (small, large))
            print(f"| {case} | {through} | {' | '.join(figures)} |", flush=True)
    return int(peak > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
