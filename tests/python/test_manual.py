"""The examples of the manual and the docstrings, the docstrings themselves, and the stubs."""
import ast
import doctest
import inspect
from pathlib import Path

import lightsout as lo
from lightsout import _core

ROOT = Path(__file__).parents[2]


def test_the_examples_print_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = ROOT / "README.md", ROOT / "docs/python.md"
    for text in lo.__doc__, *(page.read_text().replace("```", "") for page in pages):
        examples = doctest.DocTestParser().get_doctest(text, {}, "example", None, 0)
        failed, attempted = doctest.DocTestRunner().run(examples)
        assert failed == 0 and attempted > 0


def public_names(value):
    return {name for name in vars(value) if not name.startswith("_")}


def test_all_that_is_public_has_a_docstring():
    for name in lo.__all__:
        value = getattr(lo, name)
        assert inspect.getdoc(value), name
        for member in public_names(value) if inspect.isclass(value) else ():
            if isinstance(vars(value)[member], (staticmethod, property)) or inspect.isfunction(
                    vars(value)[member]):
                assert inspect.getdoc(getattr(value, member)), f"{name}.{member}"


def test_the_stubs_list_just_what_the_module_has():
    def declared(body):
        names = {node.target.id if isinstance(node, ast.AnnAssign) else getattr(node, "name", "_")
                 for node in body}
        return {name for name in names if not name.startswith("_")}

    stubs = ast.parse(Path(_core.__file__).with_name("_core.pyi").read_text()).body
    assert declared(stubs) == public_names(_core)
    for node in stubs:
        if isinstance(node, ast.ClassDef):
            assert declared(node.body) == public_names(getattr(_core, node.name)), node.name


def test_every_file_names_one_release(program):
    assert f"lightsout {lo.__version__} " in program("--version")
    assert f"\nversion: {lo.__version__}\n" in (ROOT / "CITATION.cff").read_text()
