"""The `outplay` command: its arguments, and how it ends."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import outplay
from outplay import kernel
from outplay.messages import printable, quoted
from outplay.phrases import suggestion

UNUSABLE = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized arguments") and " -" not in message:
            message += " (put quotes around a hand that has spaces; moves takes its table after --over)"
        super().error(printable(message[:300]))


def build_parser() -> tuple[argparse.ArgumentParser, list[str]]:
    """The parser, and the names of its commands."""
    parser = _Parser(
        prog="outplay",
        description="Climbing card games as data.",
        epilog="Exit status: 0 for yes or clean, 1 for no or findings, 2 for input that cannot be used.",
        allow_abbrev=False,
    )
    mode = "compiled kernel" if kernel.is_compiled() else "pure Python kernel"
    parser.add_argument("--version", action="version", version=f"outplay {outplay.__version__} ({mode})")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: str, summary: str, hands: bool = False, reports: bool = True
    ) -> argparse.ArgumentParser:
        """`run` is a function in `commands`, which is imported only when it is needed."""
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(run=run)
        if reports:
            added.add_argument("--json", action="store_true", help="write the result as JSON")
        if hands:
            added.add_argument("rules", metavar="RULES", help="a bundled name, or the path of a ruleset")
            added.add_argument("--dialect", metavar="NAME", help="write cards as rlcard or douzero does")
            settings(added)
        return added

    def settings(added: argparse.ArgumentParser, flag: str = "--set", whose: str = "the ruleset") -> None:
        added.add_argument(
            flag, action="append", default=[], metavar="KEY=VALUE", help=f"set an option of {whose}"
        )

    added = command("eval", "hands.evaluate", "say what some cards are", hands=True)
    added.add_argument("hand", metavar="HAND", help='cards, such as 3334 or "5S TS KS"')

    added = command("beats", "hands.beats", "say whether a play beats the table, and why", hands=True)
    added.add_argument("hand", metavar="HAND", help="the cards that are played")
    added.add_argument("table", metavar="TABLE", help="the play to beat")

    added = command("moves", "hands.moves", "list the legal moves of a hand", hands=True)
    added.add_argument("hand", metavar="HAND", help="the cards that are held")
    added.add_argument("--over", metavar="TABLE", help="the play to beat; without it, list the leads")
    added.add_argument("--brief", action="store_true", help="one move for each combination, ranks and key")

    added = command(
        "judge", "judge.judge", "for each pair of hands: has the first an unbeatable play?", hands=True
    )
    added.add_argument(
        "file", metavar="FILE", nargs="?", default="-", help="the cases; standard input without it"
    )

    added = command("new", "new.new_variant", "start a house variant", reports=False)
    added.add_argument("name", metavar="NAME", help="its name; the file is NAME.yaml")
    added.add_argument(
        "--from", dest="parent", metavar="RULES", required=True, help="the rules to start from"
    )

    added = command("lint", "lint.lint_rulesets", "find mistakes and contradictions in rulesets")
    added.add_argument("rules", metavar="RULES", nargs="+", help="files, folders or bundled names")
    added.add_argument("--format", choices=("text", "json", "github"), default="text", help="how to write it")
    added.add_argument("--strict", action="store_true", help="exit with 1 for warnings too")
    settings(added)

    added = command("diff", "diff.diff_rulesets", "say what changes at the table between two rulesets")
    added.add_argument("before", metavar="BEFORE", help="a bundled name, or the path of a ruleset")
    added.add_argument("after", metavar="AFTER", help="the same")
    settings(added, whose="both rulesets")
    settings(added, "--set-before", "the first")
    settings(added, "--set-after", "the second")

    added = command("sheet", "sheet.print_sheet", "print the rules for the people at the table")
    added.add_argument("rules", metavar="RULES", help="a bundled name, or the path of a ruleset")
    added.add_argument("--format", choices=("markdown", "html"), default="markdown", help="how to write it")
    settings(added)

    added = command("play", "play.play_game", "play a deal or a match against bots", reports=False)
    added.add_argument("rules", metavar="RULES", nargs="?", help="a bundled name, or the path of a ruleset")
    added.add_argument(
        "--seat", type=int, metavar="N", help="your seat (default: 0; to resume, the one to move)"
    )
    added.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    added.add_argument("--match", action="store_true", help="play deal after deal, and add up the scores")
    added.add_argument("--deals", type=int, metavar="N", help="the most deals of the match")
    added.add_argument("--record", metavar="FILE", help="a new file for the record (default: NAME-1.txt)")
    added.add_argument("--resume", metavar="RECORD", help="go on from a record")
    settings(added)

    added = command("referee", "referee.referee", "check and score a recorded deal or match")
    added.add_argument("record", metavar="RECORD", help="the file of the record")
    added.add_argument("--rules", metavar="RULES", help="use these in place of the rules that it names")
    settings(added, whose="--rules")

    added = command("simulate", "simulate.simulate", "have bots play many deals, and report the balance")
    added.add_argument("rules", metavar="RULES", nargs="+", help="any others are compared with the first")
    added.add_argument("--games", type=int, default=1000, metavar="N", help="deals to play (default: 1000)")
    added.add_argument(
        "--bot",
        action="append",
        metavar="BOT",
        help="random, greedy (the default), search or MODULE:CALLABLE; once, or once for each seat",
    )
    added.add_argument("--seed", type=int, default=0, metavar="N", help="decides every figure (default: 0)")
    settings(added, whose="every ruleset")
    added.add_argument(
        "--set-for",
        action="append",
        default=[],
        nargs=2,
        metavar=("N", "KEY=VALUE"),
        help="set an option of the Nth ruleset alone, counting from 1",
    )
    added.add_argument("--format", choices=("text", "json", "csv"), default="text", help="how to write it")
    added.add_argument("--plot", metavar="FILE", help="also draw a chart, as .png, .svg or .pdf")
    where = added.add_mutually_exclusive_group()
    where.add_argument("--workers", type=int, metavar="N", help="processes (default: one for each core)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="play on the Dask cluster at this address")

    added = command("playground", "playground.serve_page", "edit and try rules in the browser", reports=False)
    added.add_argument("file", metavar="FILE", nargs="?", help="the ruleset to edit, or a bundled name")
    added.add_argument(
        "--port", type=int, default=8510, metavar="N", help="default: 8510; 0 takes any free one"
    )

    added = command("solve", "solve.solve_position", "say who wins with all hands open", hands=True)
    added.add_argument("hands", metavar="HAND", nargs="+", help="two for a duel, or one for each seat")
    added.add_argument("--table", metavar="CARDS", help="the play to beat")
    added.add_argument("--all", action="store_true", help="list every winning move")
    added.add_argument("--by", choices=("going-out", "score"), help="what decides (default: by the rules)")
    added.add_argument("--duel", action="store_true", help="the plays alone, also in a game for two")
    for flag, about in (
        ("--turn", "the seat to move (default: 0)"),
        ("--played-by", "the seat that played the table (default: the one before)"),
        ("--declarer", "the declarer's seat (default: 0)"),
        ("--partner", "the seat of the declarer's secret partner"),
        ("--bid", "the winning bid (default: the lowest)"),
        ("--nodes", "give up after so many positions"),
    ):
        added.add_argument(flag, type=int, metavar="N", help=about)
    added.add_argument("--seconds", type=float, metavar="N", help="give up after so long")
    added.add_argument(
        "--memory", type=int, default=512, metavar="MIB", help="the most to use (default: 512)"
    )

    command("list", "catalogue.list_rulesets", "list the bundled rulesets")
    return parser, list(commands.choices)


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return UNUSABLE
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes standard output once more as it exits, and that must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        print(f"outplay: {error.strerror}", file=sys.stderr)
        return UNUSABLE
    return status


def _run(argv: list[str]) -> int:
    parser, names = build_parser()
    if not argv:
        parser.print_help(sys.stderr)
        return UNUSABLE
    if not argv[0].startswith("-") and argv[0] not in names:
        parser.error(f"unknown command {quoted(argv[0])}; {suggestion(argv[0], names, 'commands')}")
    args = parser.parse_args(argv)
    module, function = args.run.split(".")
    try:
        status: int = getattr(import_module(f".commands.{module}", __package__), function)(args)
    except outplay.OutplayError as error:
        sys.stdout.flush()
        print(f"outplay: {error}", file=sys.stderr)
        return UNUSABLE
    return status
