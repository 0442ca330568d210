"""Tries a few commands of an installed Outplay, on any system. It needs no extra.

    python smoke.py compiled
    python smoke.py "pure Python"

The argument is the kernel that the installation must have.
"""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

COMMAND = Path(sysconfig.get_path("scripts"), "outplay")
ENVIRONMENT = {**os.environ, "PYTHONIOENCODING": "utf-8", "OUTPLAY_LANG": "en"}


def check(kernel: str, folder: str) -> None:
    def expect(words: str, *arguments: str, typed: str = "") -> None:
        done = subprocess.run(
            [COMMAND, *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=folder,
            env=ENVIRONMENT,
        )
        if done.returncode or words not in done.stdout:
            print(done.stdout, done.stderr, sep="")
            sys.exit(f"{arguments} should say {words!r} and exit with 0. It exited with {done.returncode}.")

    expect(f"{kernel} kernel", "--version")
    expect("yes: ", "beats", "poker-fart", "5♠ 10♠ K♠", "5♥ 10♥ K♥")
    expect("是：", "beats", "斗地主", "对四", "对三", "--lang", "zh")
    expect("Yes\nNo\n", "judge", "landlords", typed="2\n33A 2\n33A 22\n")
    Path(folder, "我家.yaml").write_bytes(
        b"extends: doudizhu\r\ncombinations: {solo-chain: {length: 4..}}\r\n"
    )
    expect("solo-chain", "eval", "我家.yaml", "3456")
    expect("", "lint", "--strict", "我家.yaml")
    expect("<html", "sheet", "我家.yaml", "--format", "html")
    expect("seat 0 wins", "solve", "doudizhu", "33A", "2")
    expect("10 deals", "simulate", "我家.yaml", "--games", "10", "--workers", "2")
    expect("", "play", "doudizhu", "--seed", "1", "--record", "game.txt")
    expect("legal: ", "referee", "game.txt")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        check(sys.argv[1], scratch)
    print(f"The commands work, with the {sys.argv[1]} kernel.")
