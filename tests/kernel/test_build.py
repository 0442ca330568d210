import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from outplay import kernel
from outplay.kernel import modules
from support import ROOT


def test_every_module_is_compiled_or_none_is():
    assert set(modules.typed().values()) == {kernel.is_compiled()}


@pytest.mark.skipif(not kernel.is_compiled(), reason="the kernel is not compiled")
def test_an_installation_that_has_lost_a_module_says_which(tmp_path):
    lost = shutil.ignore_patterns(*(f"tricks{suffix}" for suffix in EXTENSION_SUFFIXES), "__pycache__")
    shutil.copytree(ROOT / "engine/outplay", tmp_path / "outplay", ignore=lost)
    done = subprocess.run(
        [sys.executable, "-c", "import outplay"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stderr.splitlines()[-1] == (
        "ImportError: Outplay's compiled kernel lacks outplay.kernel.deal.tricks; install Outplay again"
    )
