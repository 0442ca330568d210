"""Builds the playground as a static site. It needs micromamba, and keeps its toolchain in build/site-cache."""

import argparse
from pathlib import Path

from .build import build
from .steps import BuildError


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m outplay.tools.site", description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty one, or an earlier build")
    folder = parser.parse_args().folder
    try:
        files = build(folder)
    except (BuildError, OSError) as error:
        parser.exit(2, f"The site was not built: {error}\n")
    print(f"{folder} holds the site: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
