"""Makes this process import the kernel from its Python source, even where it has been compiled."""

import sys
from importlib.util import spec_from_file_location

from support import ROOT


class _SourceFirst:
    @staticmethod
    def find_spec(name, path=None, target=None):
        source = ROOT.joinpath("engine", *name.split(".")).with_suffix(".py")
        if name.startswith("outplay.kernel.") and source.exists():
            return spec_from_file_location(name, source)
        return None


assert "outplay" not in sys.modules
sys.meta_path.insert(0, _SourceFirst)
