"""Check the built site in _docs: pages, signatures, internal links, commands in the search, and width on a phone."""

import ast
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urldefrag

from playwright.sync_api import sync_playwright

from fifa_nb.cli import make_parser

ROOT = Path(__file__).resolve().parent.parent
SOURCE, SITE, PHONE = ROOT / "nbs", ROOT / "_docs", 390
READ_PAGE = """() => [
    [...document.querySelectorAll('pre.python')].map(each => each.textContent),
    [...document.querySelectorAll('a[href], [src], link[href]')].map(each => each.href || each.src),
    [...document.querySelectorAll('[id]')].map(each => each.id),
    document.documentElement.scrollWidth,
]"""


class Page(NamedTuple):
    code: list[str]
    links: list[str]
    anchors: list[str]
    width: int


def read_pages() -> dict[Path, Page]:
    "Each page as a phone shows it, from files alone."
    with sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=quiet, chromium_sandbox=os.geteuid() != 0
        )
        tab, pages = browser.new_page(viewport={"width": PHONE, "height": 844}, offline=True), {}
        for path in sorted(SITE.rglob("*.html")):
            tab.goto(path.as_uri())
            pages[path] = Page(*tab.evaluate(READ_PAGE))
    return pages


def declarations(nodes: list[ast.stmt], in_class: bool = False) -> Iterator[str]:
    "The public signatures and fields in some code, in one spelling."
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and (node.name[0] != "_" or node.name.endswith("__")):
            yield f"def {node.name}({ast.unparse(node.args)}) -> {node.returns and ast.unparse(node.returns)}"
        elif isinstance(node, ast.ClassDef) and node.name[0] != "_":
            yield f"class {node.name}({', '.join(map(ast.unparse, node.bases))})"
            yield from declarations(node.body, in_class=True)
        elif in_class and isinstance(node, ast.AnnAssign) and ast.unparse(node)[0] != "_":
            yield ast.unparse(node)


def missing_code(notebook: Path, page: Page) -> Iterator[str]:
    "Exported signatures, and the source of `exports` cells, that a page does not show as they are written."
    trees = []
    for block in page.code:
        with suppress(SyntaxError):
            trees.append(ast.parse(block))
    shown, whole = {each for tree in trees for each in declarations(tree.body)}, set(map(ast.dump, trees))
    for cell in json.loads(notebook.read_text(encoding="utf-8"))["cells"]:
        source = "".join(cell["source"])
        marks = re.findall(r"(?m)^#\| (\w+)$", source)
        if cell["cell_type"] == "code" and {"export", "exports"} & {*marks} and "hide" not in marks:
            tree = ast.parse(source)
            yield from (f"does not show {each}" for each in declarations(tree.body) if each not in shown)
            if "exports" in marks and ast.dump(tree) not in whole:
                yield f"does not show the source of cell {cell['id']}"


def broken_links(page: Page, pages: dict[Path, Page]) -> Iterator[str]:
    for link in sorted({link for link in page.links if link.startswith("file://")}):
        address, anchor = map(unquote, urldefrag(link))
        target = Path(address.removeprefix("file://"))
        if not target.is_file() or not target.is_relative_to(SITE) or target.suffix == ".ipynb":
            yield f"links to {os.path.relpath(target, SITE)}, which is no part of the site"
        elif anchor and target in pages and anchor not in pages[target].anchors:
            yield f"links to {target.relative_to(SITE)}#{anchor}, which that page lacks"


def problems(pages: dict[Path, Page]) -> Iterator[str]:
    notebooks = {
        SITE / path.parent.relative_to(SOURCE) / re.sub(r"^\d+_", "", f"{path.stem}.html"): path
        for path in SOURCE.rglob("*.ipynb")
        if not any(part == "released" or part[0] in "._" for part in path.relative_to(SOURCE).parts)
    }
    linked = {link for page in pages.values() for link in page.links}
    for path in sorted({*pages, *notebooks}):
        if path in pages and path in notebooks:
            found = [*missing_code(notebooks[path], pages[path]), *broken_links(pages[path], pages)]
            found += [f"is {pages[path].width} pixels wide at {PHONE}"] * (pages[path].width > PHONE)
            found += ["has no link to it"] * (path.as_uri() not in linked)
        else:
            found = ["should not be a page" if path in pages else "was not built"]
        yield from (f"{path.relative_to(SITE)}: {each}" for each in found)
    sections = {entry["section"] for entry in json.loads((SITE / "search.json").read_text(encoding="utf-8"))}
    for command in re.findall(r"(?m)^    (\w+)", make_parser().format_help()):
        if f"fifa {command}" not in sections:
            yield f"search.json: has no section for `fifa {command}`"


if __name__ == "__main__":
    pages = read_pages()
    found = list(problems(pages))
    print(*found, f"{len(pages)} pages, {len(found)} problems", sep="\n")
    sys.exit(bool(found))
