from hypothesis import given
from hypothesis import strategies as st

from coema_desktop.sheets.flow import Block, Section, paginate
from coema_desktop.sheets.pen import Box

AREA = Box(0, 0, 220, 100)
HEADING = Block(10, keep=True)


@given(st.lists(st.lists(st.tuples(st.integers(1, 80), st.booleans()), min_size=1), min_size=1, max_size=5))
def test_every_block_is_placed_once_in_order_and_on_its_page(shapes):
    lists = [[Block(height, object(), keep) for height, keep in shape] for shape in shapes]
    pages = paginate([Section(blocks, [HEADING], [HEADING]) for blocks in lists], AREA, ())
    wanted = [block.draw for blocks in lists for block in blocks]
    assert [block.draw for page in pages for block, _box in page if block.draw in wanted] == wanted
    assert all(box.bottom <= AREA.bottom + 1e-6 for page in pages for _block, box in page)


def test_blocks_kept_together_move_to_the_next_column():
    (page,) = paginate([Section([Block(50), Block(30, keep=True), Block(30)])], AREA, ())
    assert [(box.x, box.y) for _block, box in page] == [(0, 0), (120, 0), (120, 30)]
