"""What only Windows itself can confirm."""

import ctypes
import subprocess
import sys

import pytest

from coema_desktop.ui.kit.outside import without_the_bundle

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="it asks Windows")


def dll_folder():
    answer = ctypes.create_unicode_buffer(1000)
    ctypes.windll.kernel32.GetDllDirectoryW(len(answer), answer)
    return answer.value


def test_a_viewer_does_not_inherit_the_bundles_dll_folder(monkeypatch, tmp_path, request):
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    request.addfinalizer(lambda: ctypes.windll.kernel32.SetDllDirectoryW(None))
    ctypes.windll.kernel32.SetDllDirectoryW(str(tmp_path))
    with without_the_bundle():
        assert dll_folder() == ""
    assert dll_folder() == str(tmp_path)


def test_a_forecasts_worker_gives_way_to_the_window():
    script = """
import ctypes
from coema_desktop.play.forecast import worker
worker.start(yielding=True)
print(ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1)))
"""
    priority = subprocess.check_output([sys.executable, "-c", script], stdin=subprocess.DEVNULL)
    assert int(priority) == subprocess.BELOW_NORMAL_PRIORITY_CLASS
