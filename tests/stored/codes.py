"""The codes that are stored as plain text: found in the whole package's source, and in its vocabularies."""

import ast
import re
from pathlib import Path

import coema_desktop
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.words.speaker import vocabulary_of

# What a call's argument is, by the function's name and the argument's place.
# A function that passes its own parameter on to one of these is found by itself.
STORING = {
    ("Event", 0): "event",
    ("Deed", 0): "deed",
    ("Result", 0): "outcome",
    ("Roll", 1): "purpose",
    ("roll", 2): "purpose",
    ("Term", 0): "source",
    ("setting", 0): "setting",
    ("set_setting", 0): "setting",
    ("peek", 1): "setting",
    ("desk.rows", 0): "record",
    ("operation.find", 0): "record",
}
CODE = re.compile(r"[a-z][\w:.*]*")  # `*` stands for a part that is worked out


def facts():
    yield from scanned(Path(coema_desktop.__file__).parent)
    # Codes that the source builds from parts are whole only here.
    for id in SYSTEMS:
        words = vocabulary_of(id)
        for kind, codes in (("event", words.events), ("purpose", words.purposes), ("source", words.sources)):
            yield from (f"{id} {kind} {code}" for code in codes)


def scanned(folder):
    trees = [ast.parse(path.read_bytes()) for path in sorted(folder.rglob("*.py"))]
    constants = [_assignments(tree.body) for tree in trees]
    public = {name: value for table in constants for name, value in table.items() if name.isupper()}
    calls = [
        (call, function, public | own)
        for tree, own in zip(trees, constants, strict=True)
        for call, function in _calls(tree, None)
    ]
    storing, found, known = dict(STORING), set(), 0
    while known < len(storing):
        known = len(storing)
        for call, function, names in calls:
            for place, argument in enumerate(call.args):
                kind = next(filter(None, (storing.get((name, place)) for name in _names(call.func))), None)
                if not kind:
                    continue
                local = _assignments(ast.walk(function)) if function else {}
                for value in _values(argument, names | local):
                    if isinstance(value, ast.Name):
                        storing |= dict.fromkeys(_parameter(function, value.id), kind)
                    elif CODE.fullmatch(value):
                        found.add(f"{kind} {value}")
                        if kind == "event":
                            found |= {f"event {value} tells {key.arg}" for key in call.keywords if key.arg}
    return found


def _calls(node, function):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call):
            yield child, function
        yield from _calls(child, child if isinstance(child, ast.FunctionDef) else function)


def _names(callee):
    if isinstance(callee, ast.Attribute):
        return callee.attr, f"{_names(callee.value)[0]}.{callee.attr}"
    return (getattr(callee, "id", ""),)


def _assignments(nodes):
    table = {}
    for node in nodes:
        if isinstance(node, ast.Assign):
            target, value = node.targets[0], node.value
            paired = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
            for name, item in zip(target.elts, value.elts, strict=False) if paired else [(target, value)]:
                if isinstance(name, ast.Name) and list(_values(item, {})):
                    table.setdefault(name.id, []).append(item)
    return table


def _values(node, names):
    """The texts that an expression may be, and the names in it that have no known value."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)
        case ast.IfExp(_, one, other):
            yield from _values(one, names)
            yield from _values(other, names)
        case ast.Call(ast.Attribute(template, "format")):
            texts = (text for text in _values(template, names) if isinstance(text, str))
            yield from (re.sub(r"\{\w*\}", "*", text) for text in texts)
        case ast.Name(name) if name in names:
            for value in names[name]:
                yield from _values(value, {})
        case ast.Name():
            yield node


def _parameter(function, name):
    arguments = (*function.args.posonlyargs, *function.args.args) if function else ()
    names = [each.arg for each in arguments if each.arg not in ("self", "cls")]
    return [(function.name, names.index(name))] if name in names else []
