"""A scene's Markdown as printed blocks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from markdown_it.tree import SyntaxTreeNode

from coema_desktop.sheets.blocks import Cell, paragraph, row
from coema_desktop.sheets.flow import Block
from coema_desktop.sheets.text import BODY, STRONG, Span, Style
from coema_desktop.words.notes import tokens_of

_INDENT, _DEEPEST = 10, 100
_WIDEST_TABLE = 8  # columns; a wider one is printed row by row as text
_GAP = Block(4)


def note_blocks(notes: str, game: str, names: Mapping[str, str], width: float) -> list[Block]:
    """`names` gives the present name of whatever an `@name` stands for."""
    tree = SyntaxTreeNode(tokens_of(notes, game, names))
    return [block for node in tree.children for block in (*_Printer(names, width).blocks(node), _GAP)]


class _Printer:
    def __init__(self, names: Mapping[str, str], width: float) -> None:
        self._names, self._width = names, width

    def blocks(self, node: SyntaxTreeNode, indent: float = 0, bullet: str = "") -> Iterator[Block]:
        indent = min(indent, _DEEPEST)
        match node.type:
            case "heading":
                yield from (
                    replace(each, keep=True) for each in self._text(node, STRONG._replace(size=10), indent)
                )
            case "paragraph":
                yield from self._text(node, BODY, indent, bullet)
            case "fence" | "code_block":
                for line in node.content.splitlines():
                    yield from paragraph(self._width, BODY(line), indent=indent + _INDENT)
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    sign = "• " if node.type == "bullet_list" else f"{number}. "
                    for place, child in enumerate(item.children):
                        yield from self.blocks(child, indent + _INDENT, "" if place else sign)
            case "tr":
                yield from self._row(node)
            case _:
                for child in node.children:
                    yield from self.blocks(child, indent + (_INDENT if node.type == "blockquote" else 0))

    def _row(self, node: SyntaxTreeNode) -> Sequence[Block]:
        cells = [
            [*filter(None, self._spans(cell, STRONG if cell.type == "th" else BODY))]
            for cell in node.children
        ]
        if len(cells) <= _WIDEST_TABLE:
            return row(self._width, *(Cell(spans or [BODY("")]) for spans in cells))
        return paragraph(self._width, *(span for spans in cells for span in (*spans, BODY(" | "))))

    def _text(self, node: SyntaxTreeNode, style: Style, indent: float, bullet: str = "") -> Iterator[Block]:
        lines = [[style(bullet)]]
        for span in self._spans(node, style):
            if span:
                lines[-1].append(span)
            else:
                lines.append([style("")])
        for line in lines:
            yield from paragraph(self._width, *line, indent=indent)

    def _spans(self, node: SyntaxTreeNode, style: Style) -> Iterator[Span | None]:
        """None is a line break."""
        if node.type in ("softbreak", "hardbreak"):
            yield None
        elif node.type == "mark":
            yield style._replace(face="bold")(self._names.get(node.content, node.content))
        elif node.type in ("text", "code_inline"):
            yield style(node.content)
        elif node.type in ("strong", "em"):
            style = style._replace(face="bold" if node.type == "strong" else "italic")
        for child in node.children:
            yield from self._spans(child, style)
