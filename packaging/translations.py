"""Keeps the Chinese translation in step with the sources. See "Translating" in docs/architecture.md.

translations.py update [ANSWERS.json]   refreshes both files, and prints what is untranslated as JSON
translations.py check                   fails on whatever is missing, empty, stale or has other places
"""

import itertools
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
WINDOW_FILE = ROOT / "translations/paralens_zh_CN.ts"
CORE_FILE = ROOT / "translations/core_zh_CN.json"
LUPDATE = "/usr/lib/qt6/bin/lupdate"
NOTICE = "Translated by a language model. No person has checked it."

# Their text is English by design: the grammar, the prompts, and what is exported.
ENGLISH = re.compile(
    r"core/(language/forms/|language/grammar/(?!link_parser|wordnet)|store/detail/migrations/"
    r"|reports/(?!quoted_figures)|demo/(report|detail/case_html)|workflows/probe/weak_evidence)"
)
SQL = re.compile(r"\b(SELECT|INTO|UPDATE|DELETE|PRAGMA|BEGIN|WHERE|FROM|ORDER BY)\b")
PROSE = re.compile(r"[A-Za-z]{2}[,:;.]? | [(]?[A-Za-z]{2}|^[A-Z][a-z]{3,}\.?$")
TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|^\#[^\n]*|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\])*"|\d[\w.']*|'(?:\\.|[^'\\])+'"""
    r"|\w+|::|->|\+\+|[-+=!<>]=|<<|&&|\|\||\S",
    re.DOTALL | re.MULTILINE,
)
BOUNDS = {",", ";", "=", "+=", "<<", "return", "throw", "else"}
PLACE = "\0"
WORD = re.compile(r"[a-z]{2,}")
NUMBERED_PLACE = re.compile(r"%[1-9n]")

# The patterns that are found in the sources, and those added by hand for what core joins as it runs.
CORE_PARTS = ("found", "added")

Key = tuple[str, str, str]  # a class or one of CORE_PARTS, the English, and tr()'s disambiguation
Translations = dict[Key, str | None]  # None for a text of core that the window never shows


@dataclass
class Brackets:
    opening: str
    inside: list["Node"]


Node = str | Brackets


def nested(tokens: Iterator[str]) -> list[Node]:
    nodes: list[Node] = []
    for token in tokens:
        if token in ")]}":
            break
        nodes.append(Brackets(token, nested(tokens)) if token in "([{" else token)
    return nodes


def split(nodes: list[Node], bounds: set[str]) -> list[list[Node]]:
    runs = itertools.groupby(nodes, lambda node: isinstance(node, str) and node in bounds)
    return [list(run) for is_bound, run in runs if not is_bound]


def text_of(literal: str) -> str:
    if literal[0] == "R":
        return literal[literal.index("(") + 1 : literal.rindex(")")]
    return re.sub(r"\\(.)", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), literal[1:-1])


def readings(expression: list[Node], found: list[str]) -> list[str]:
    """Each text that an expression can make. Those of the expressions inside its places go to `found`."""
    if "?" in expression:
        mark = expression.index("?")
        collect(expression[:mark], found)
        return [text for branch in split(expression[mark + 1 :], {":"}) for text in readings(branch, found)]
    match expression:
        case _ if "+" in expression:
            parts = split(expression, {"+"})
        case ["concat", Brackets("(", inside)] | ["std", "::", "string", Brackets("(", inside)]:
            parts = split(inside, {","})
        case [Brackets("(", inside)]:
            parts = [inside]
        case _:
            literals = [text_of(node) for node in expression if isinstance(node, str) and node[-1] in "\"'"]
            if len(literals) == len(expression):
                return ["".join(literals)]
            found += literals
            for node in expression:
                if isinstance(node, Brackets):
                    collect(node.inside, found)
            return [PLACE]
    return ["".join(texts) for texts in itertools.product(*(readings(part, found) for part in parts))]


def collect(nodes: list[Node], found: list[str]) -> None:
    for expression in split(nodes, BOUNDS):
        found += readings(expression, found)


def pattern_of(text: str) -> str:
    """A text that begins or ends in mid-sentence is joined to another there, which gets a place."""
    text = re.sub(r"^(?=[ ,;:]|\. )|(?<=[ \n])\Z", PLACE, text)
    numbers = itertools.count(1)
    return re.sub(f"{PLACE}+", lambda _: f"%{next(numbers)}", text)


def core_texts() -> list[str]:
    """Every text that core makes, and those of the errors that the window throws, as patterns."""
    sources = [
        file.read_text("utf-8")
        for file in sorted(ROOT.glob("core/**/*"))
        if file.suffix in (".cpp", ".h") and not ENGLISH.match(file.relative_to(ROOT).as_posix())
    ]
    for file in sorted(ROOT.glob("widgets/**/*.cpp")):
        sources += re.findall(r"throw Error\(.*?\);$", file.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    found: list[str] = []
    for source in sources:
        tokens = (token[0] for token in TOKEN.finditer(source))
        collect(nested(token for token in tokens if not token.startswith(("//", "/*", "#"))), found)
    return [pattern_of(text) for text in found if not SQL.search(text)]


def window_sources() -> ElementTree.Element:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, WINDOW_FILE.name)
        command: list[str | Path] = [LUPDATE, "-I", ".", "-locations", "none", "widgets", "app", "-ts", file]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
        if result.stderr:  # such as a class without Q_OBJECT, whose translations would never be found
            sys.exit(result.stderr)
        return ElementTree.parse(file).getroot()


def slots_of(tree: ElementTree.Element) -> dict[Key, ElementTree.Element]:
    """Chinese has one plural form, so each message has one element for its translation."""
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): slot
        for context in tree.iter("context")
        for message in context.iter("message")
        for slot in message.findall("translation/numerusform") or message.findall("translation")
    }


def write_window(tree: ElementTree.Element, translations: Translations) -> None:
    for key, slot in slots_of(tree).items():
        slot.text = translations[key]
    for translation in tree.iter("translation"):
        if "".join(translation.itertext()).strip():
            translation.attrib.clear()
    heading = f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n<!-- {NOTICE} -->\n'
    WINDOW_FILE.write_text(heading + ElementTree.tostring(tree, "unicode") + "\n", "utf-8")


def write_core(translations: Translations) -> None:
    parts = {
        part: {source: text for (own, source, _), text in sorted(translations.items()) if own == part}
        for part in CORE_PARTS
    }
    CORE_FILE.write_text(json.dumps({"notice": NOTICE} | parts, ensure_ascii=False, indent=2) + "\n", "utf-8")


def stored_translations() -> Translations:
    core = json.loads(CORE_FILE.read_text("utf-8"))
    window = slots_of(ElementTree.parse(WINDOW_FILE).getroot())
    return {(part, source, ""): text for part in CORE_PARTS for source, text in core[part].items()} | {
        key: slot.text or "" for key, slot in window.items()
    }


def wanted_keys(tree: ElementTree.Element, stored: Translations) -> list[Key]:
    """An added pattern is wanted for as long as core has all its words."""
    texts = core_texts()
    words = {*WORD.findall("\n".join(texts))}
    added = [key for key in stored if key[0] == "added" and words.issuperset(WORD.findall(key[1]))]
    return [*slots_of(tree), *(("found", text, "") for text in texts if PROSE.search(text)), *added]


def faults_of(wanted: list[Key], stored: Translations) -> Iterator[str]:
    for key in sorted({*wanted, *stored}):
        text = stored.get(key)
        if key not in stored or key not in wanted or text == "":
            fault = "missing" if key not in stored else "stale" if key not in wanted else "empty"
            yield f"{fault}: {key[0]}: {key[1]!r}"
        elif text is not None and {*NUMBERED_PLACE.findall(text)} != {*NUMBERED_PLACE.findall(key[1])}:
            yield f"other places: {key[0]}: {key[1]!r}"


def update(answers: dict[str, str | None]) -> None:
    tree, stored = window_sources(), stored_translations()
    # A string that moves to another class, or is used in one more, keeps its translation.
    known = {key[1]: text for key, text in stored.items() if key[0] not in CORE_PARTS and text}
    translations: Translations = {}
    for key in wanted_keys(tree, stored):
        if key[0] in CORE_PARTS:
            translations[key] = answers.get(key[1], "") if stored.get(key, "") == "" else stored[key]
        else:
            translations[key] = stored.get(key) or answers.get(key[1]) or known.get(key[1], "")
    write_window(tree, translations)
    write_core(translations)
    empty = {key[1]: "" for key, text in translations.items() if text == ""}
    print(json.dumps(empty, ensure_ascii=False, indent=2))


def main() -> str | None:
    match sys.argv[1:]:
        case ["update"]:
            update({})
        case ["update", file]:
            update(json.loads(Path(file).read_text("utf-8")))
        case ["check"]:
            stored = stored_translations()
            if faults := list(faults_of(wanted_keys(window_sources(), stored), stored)):
                return "\n".join(
                    [*faults, "Run packaging/translations.py update, and translate what it lists."]
                )
        case _:
            return __doc__
    return None


if __name__ == "__main__":
    sys.exit(main())
