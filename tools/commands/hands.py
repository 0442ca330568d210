"""The commands that ask about one hand: `eval`, `beats` and `moves`."""

import sys
from argparse import Namespace

import outplay
from outplay import inner

from .common import as_json, coloured, load_rules, move_fields


def evaluate(args: Namespace) -> int:
    rules = load_rules(args)
    readings = rules.readings(args.hand)
    reason = None
    try:
        rules.move(readings[0] if readings else args.hand)
    except outplay.NoCombinationError as error:
        reason = str(error)
    if args.json:
        print(as_json({"readings": [move_fields(move) for move in readings], "reason": reason}))
    else:
        print(
            reason or "\n".join(f"{move}: {move.combination}{_restriction(rules, move)}" for move in readings)
        )
    return 0 if readings else 1


def _restriction(rules: outplay.Rules, move: outplay.Move) -> str:
    core = inner.compiled(rules).patterns[inner.core_of(move)].core
    demands = ["in answer"] * (not core.leads) + ["as a player's last cards"] * core.last_only
    return f" (only {', and '.join(demands)})" if demands else ""


def beats(args: Namespace) -> int:
    verdict = load_rules(args).explain(args.hand, args.table)
    if args.json:
        fields = {
            "beats": bool(verdict),
            "reason": verdict.reason,
            "file": verdict.file,
            "line": verdict.line,
        }
        print(as_json(fields | {"move": move_fields(verdict.move), "table": move_fields(verdict.table)}))
    else:
        print(f"{coloured('yes', 'green') if verdict else coloured('no', 'red')}: {verdict}")
    return 0 if verdict else 1


def moves(args: Namespace) -> int:
    found = load_rules(args).moves(args.hand, args.over, brief=args.brief)
    if args.json:
        print(as_json({"moves": [move_fields(move) for move in found]}))
    else:
        sys.stdout.writelines(f"{move}\n" for move in found)
        if not found:
            print("outplay: this hand has no legal move", file=sys.stderr)
    return 0
