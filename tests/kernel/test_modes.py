import os
import subprocess
import sys

import pytest

from outplay import kernel
from support import ROOT


def transcript(prelude):
    script = f"{prelude}; import runpy; runpy.run_module('support.transcript', run_name='__main__')"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests"), "PYTHONUTF8": "1"}
    return subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).splitlines()


@pytest.mark.skipif(not kernel.is_compiled(), reason="the kernel is not compiled")
def test_the_compiled_and_the_pure_kernel_give_the_same_answers_in_the_same_order():
    compiled, pure = transcript("pass"), transcript("import support.pure_kernel")
    assert (compiled[0], pure[0]) == ("compiled", "pure")
    assert len(compiled) > 1000
    assert compiled[1:] == pure[1:]
