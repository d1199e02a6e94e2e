"""A scene's Markdown as printed blocks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from markdown_it.tree import SyntaxTreeNode

from coema_desktop.sheets.blocks import Cell, paragraph, row
from coema_desktop.sheets.flow import Block, kept
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import BODY, STRONG, Span, Style, width_of
from coema_desktop.words.notes import tokens_of

_INDENT, _DEEPEST = 10, 100
_WIDEST_TABLE = 8  # columns; a wider one is printed row by row as text
_NARROW, _CELL_GAP = 50, 10  # points: a column that needs no more, such as a die's, gets no more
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
                yield from kept(self._text(node, STRONG._replace(size=10), indent))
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
            case "table":
                yield from self._table([line for part in node.children for line in part.children])
            case _:
                for child in node.children:
                    yield from self.blocks(child, indent + (_INDENT if node.type == "blockquote" else 0))

    def _table(self, rows: Sequence[SyntaxTreeNode]) -> Iterator[Block]:
        table = [[self._cell(cell) for cell in each.children] for each in rows]
        needs = [max(map(width_of, column)) + _CELL_GAP for column in zip(*table, strict=True)]
        widths = [need if need <= min(_NARROW, self._width / len(needs)) else 0 for need in needs]
        for cells in table:
            if len(cells) <= _WIDEST_TABLE:
                yield from row(self._width, *map(Cell, cells, widths))
            else:
                yield from paragraph(self._width, *(span for cell in cells for span in (*cell, BODY(" | "))))

    def _cell(self, node: SyntaxTreeNode) -> list[Span]:
        return [*filter(None, self._spans(node, STRONG if node.type == "th" else BODY))] or [BODY("")]

    def _text(self, node: SyntaxTreeNode, style: Style, indent: float, bullet: str = "") -> list[Block]:
        """It hangs from its bullet, and leaves no single line at the foot or the top of a column."""
        lines, sign = [[style("")]], style(bullet)
        for span in self._spans(node, style):
            if span:
                lines[-1].append(span)
            else:
                lines.append([style("")])
        first, *rest = (
            block for line in lines for block in paragraph(self._width, *line, indent=indent + sign.width)
        )

        def draw(pen: Pen, box: Box) -> None:
            pen.text_in(box._replace(x=box.x + indent), sign)
            first.draw(pen, box)

        blocks = [replace(first, draw=draw, keep=bool(rest)), *rest]
        return [*blocks[:-2], *kept(blocks[-2:-1]), blocks[-1]]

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
