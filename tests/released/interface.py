"""Lists the Python interface of a release: `python -m tests.released.interface CHECKOUT > release-N.txt`.

A line is a module, a name in it, and for a callable its parameters. The lists that exist never change.
"""

import ast
import sys
from pathlib import Path

PUBLIC_UI = ("coema_desktop.ui.widgets", "coema_desktop.ui.theme")


def parameters(function):
    given = function.args
    positional = [each.arg for each in (*given.posonlyargs, *given.args) if each.arg not in ("self", "cls")]
    keywords = ["*", *(each.arg for each in given.kwonlyargs)] if given.kwonlyargs else []
    return f"({','.join([*positional, *keywords])})"


def defined(body, prefix=""):
    for node in body:
        if isinstance(node, ast.FunctionDef):
            is_property = any("property" in ast.unparse(each) for each in node.decorator_list)
            if node.name == "__init__" or not node.name.startswith("_"):
                yield prefix + node.name + ("" if is_property else f" {parameters(node)}")
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield prefix + node.name
            yield from defined(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                names = [each.id for each in getattr(target, "elts", [target]) if isinstance(each, ast.Name)]
                if names == ["__all__"]:
                    yield from ast.literal_eval(node.value)
                elif (
                    not isinstance(getattr(node.value, "func", None), ast.Name)
                    or node.value.func.id != "TypeVar"
                ):
                    yield from (prefix + name for name in names if not name.startswith("_"))


def interface(checkout):
    for path in sorted(Path(checkout, "coema_desktop").rglob("*.py")):
        module = ".".join(path.relative_to(checkout).with_suffix("").parts).removesuffix(".__init__")
        if module.startswith(PUBLIC_UI) or not module.startswith(("coema_desktop.ui", "coema_desktop.__")):
            yield module
            yield from (f"{module} {line}" for line in defined(ast.parse(path.read_bytes()).body))


if __name__ == "__main__":
    print(
        *(line.removeprefix("coema_desktop.") for line in interface(sys.argv[1]) if line != "coema_desktop"),
        sep="\n",
    )
