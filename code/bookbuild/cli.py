"""The `bookbuild` command, run from the book's top folder."""

import argparse
import base64
import json
import subprocess
import sys
from pathlib import Path

from bookbuild.classroom import workspace

BUILD = Path("_build")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bookbuild")
    commands = parser.add_subparsers(required=True, dest="command")
    for name, text in [
        ("lab", "copy the notebooks to your own folder and open JupyterLab there"),
        ("copy", "copy the notebooks to your own folder"),
    ]:
        command = commands.add_parser(name, help=text)
        command.add_argument("folder", nargs="?", type=Path, default=workspace.DEFAULT)
    show = commands.add_parser(
        "show", help="run one page, and print it with its results"
    )
    show.add_argument("page", type=Path)
    commands.add_parser("run", help="run every page and its claims, but write no site")
    commands.add_parser("kit", help="write the instructor kit from the built site")
    mark = commands.add_parser(
        "mark", help="run and mark a folder of handed-in notebooks"
    )
    mark.add_argument("folder", type=Path)
    mark.add_argument("--output", type=Path, default=Path("marks.csv"))
    mark.add_argument(
        "--seconds", type=float, default=300, help="the limit for each notebook"
    )
    arguments = parser.parse_args()
    if not Path("_config.yml").exists():
        sys.exit("Run this in the book's top folder, where _config.yml is.")

    if arguments.command == "show":
        _show(arguments.page)
    elif arguments.command == "run":
        _run()
    elif arguments.command == "kit":
        from bookbuild.kit.make import make

        make(Path.cwd(), print)
    elif arguments.command == "mark":
        from bookbuild.classroom import marking

        marking.mark(
            arguments.folder, arguments.output, Path.cwd(), arguments.seconds, print
        )
    else:
        folder = arguments.folder.expanduser().resolve()
        print(*workspace.fill(folder, BUILD.resolve()), sep="\n")
        if arguments.command == "lab":
            sys.exit(subprocess.call([sys.executable, "-m", "jupyterlab"], cwd=folder))


def _run() -> None:
    from bookbuild import build
    from bookbuild.model import toc

    root = Path.cwd()
    made = build.prepare(root, root / BUILD, toc.names(root), print)
    warnings = [
        f"{name}.md:{line}: WARNING: {warning}"
        for name, results in made.results.items()
        for line, warning in results.warnings
    ]
    print(*warnings, sep="\n", file=sys.stderr)
    made.exit_if_failed()
    if warnings:
        sys.exit("Every page ran, but some gave warnings.")


def _show(file: Path) -> None:
    from bookbuild import build

    root = Path.cwd()
    if file.suffix != ".md" or not file.is_file() or root not in file.resolve().parents:
        sys.exit(f"{file} is not a page of this book.")
    name = file.resolve().relative_to(root).with_suffix("").as_posix()
    made = build.prepare(root, root / BUILD, [name], print)
    made.exit_if_failed()
    for number, cell in enumerate(json.loads(made.expanded[name])["cells"]):
        print(f"\n{cell['source']}")
        for output in cell.get("outputs", []):
            data = output.get("data", {"text/plain": output.get("text")})
            text = data.get("text/plain", "")
            if "image/png" in data:
                text = BUILD / "figures" / f"{file.stem}-{number}.png"
                text.parent.mkdir(exist_ok=True)
                text.write_bytes(base64.b64decode(data["image/png"]))
            print(f"--- output\n{str(text).rstrip()}\n---")
    for line, warning in made.results[name].warnings:
        print(f"{file}:{line}: WARNING: {warning}", file=sys.stderr)
