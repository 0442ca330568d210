"""The `play` section in sentences, for the rule sheet and for diff."""

from outplay.evaluate.compiled import CompiledRules
from outplay.model.play import Holder, PlayRules
from outplay.phrases import counted, listed

from .faces import card_name, rank_name
from .formulas import condition


def sentences(rules: CompiledRules, play: PlayRules) -> dict[str, str]:
    """One for each key of `play` that has something to say."""
    points = listed(f"{rank_name(rules, rank)} counts {worth}" for rank, worth in play.points)
    heirs = {
        "next": "the next player still in",
        "partner": "the next partner still in, or else the next player,",
    }
    ends = {
        "first-out": "as soon as one player has no cards left",
        "team-out": "as soon as a whole team has no cards left",
        "one-left": "when only one player has cards left",
    }
    found = {
        "deal": _deal(play),
        "teams": _teams(play),
        "first": _first(rules, play),
        "auction": _auction(play),
        "partner": _partner(play),
        "drawn": _drawn(rules, play),
        "passing": "The leader makes any play and may not pass. The others in turn beat the table or pass, and "
        + (
            "a pass lasts until the trick ends."
            if play.passing == "binding"
            else "may play again after a pass."
        )
        + " When all the others have passed, the last to play wins the trick and leads.",
        "out-of-turn": _out_of_turn(rules, play),
        "heir": f"If that player is out, {heirs[play.heir]} leads." * (play.ends != "first-out"),
        "points": f"A trick's winner takes its points: {points}." * bool(play.points),
        "ends": f"The deal ends {ends[play.ends]}. The last play takes its trick.",
    }
    return {key: sentence for key, sentence in found.items() if sentence}


def _declarer(play: PlayRules) -> str:
    return "the declarer" if play.shows_card else f"the {_declarers(play)}"


def _declarers(play: PlayRules) -> str:
    return next((team.name for team in play.teams if team.seats == "declarer"), "declarer")


def _deal(play: PlayRules) -> str:
    shares = (
        f"{play.shares[0]} cards each"
        if len(set(play.shares)) == 1
        else f"{listed(map(str, play.shares))} cards"
    )
    words = f"There are {play.players} players, in seats 0 to {play.players - 1}. They are dealt {shares}."
    if play.kitty:
        how = "shows and takes" if play.show_kitty else "takes, without showing them"
        words += f" There is a kitty of {counted(play.kitty, 'card')}, which {_declarer(play)} {how}."
    return words + f" {counted(play.aside, 'card')} stay out of play." * bool(play.aside)


def _teams(play: PlayRules) -> str:
    if not play.teams:
        return "Each plays alone."
    if others := [team.name for team in play.teams if team.seats == "others"]:
        if play.shows_card:
            return f"The declarer and any partner are the {_declarers(play)}, and the others are the {others[0]}."
        return f"One player, {_declarer(play)}, plays against the others, the {others[0]}."
    return (
        f"The teams are {listed(f'{name} (seats {listed(map(str, seats))})' for name, seats in play.teams)}."
    )


def _first(rules: CompiledRules, play: PlayRules) -> str:
    first = play.first
    if isinstance(first, Holder):
        who = "The holder of the lowest card"
        if first.card is not None:
            tie = "the first to be dealt one" if first.tie == "first-dealt" else "the lowest seat"
            who = f"The holder of {card_name(rules, first.card)}"
            who += f" (of several, {tie})" * (rules.deck.supply[first.card] > 1)
            who += ", or else of the lowest card," * (sum(play.shares) < len(rules.deck.cards()))
    else:
        who = "A player chosen at random" if first is None else f"Seat {first}"
    has_role = play.kitty or any(team.seats == "declarer" for team in play.teams)
    return (
        f"{who} bids first."
        if play.auction
        else f"{who} {f'is {_declarer(play)} and ' * bool(has_role)}leads."
    )


def _auction(play: PlayRules) -> str:
    if not play.auction:
        return ""
    bids, all_pass, calls, turns = play.auction
    if calls == "numbers":
        offer, most = f"passes or bids {bids}, always higher", f"a bid of {bids.high}"
    elif bids.varies:
        offer = f"passes, calls for a bid of {bids.low}, or after a call grabs for one more"
        most = f"a bid of {bids.high}"
    else:
        offer, most = f"passes or calls, which is a bid of {bids.low}", "a call"
    rounds = {
        "free": "all the others have passed in a row.",
        "one-each": "everyone has spoken once.",
        "one-each-then-opener": "everyone has spoken once. Whoever bid first may then speak again, if outbid.",
    }
    nobody = {
        "redeal": "the cards are dealt again",
        "first-bidder": f"the first bidder wins at {bids.low}",
        "no-bid": f"the first to speak is {_declarer(play)}, without a bid",
    }
    return (
        f"Each in turn {offer}, until {most} or until {rounds[turns]} "
        f"The winner is {_declarer(play)}, and leads. If nobody bids, {nobody[all_pass]}."
    )


def _partner(play: PlayRules) -> str:
    return (
        "A declarer without a bid shows a card that has a suit. Whoever else holds one like it is the declarer's "
        "partner, in secret until it is played. A declarer who holds them all plays alone."
    ) * play.shows_card


def _drawn(rules: CompiledRules, play: PlayRules) -> str:
    shown = "after the auction" if play.auction else "at once"
    return " ".join(
        f"Each deal draws its {name} at random from {listed(values)}, and it is shown {shown}."
        for name, values in rules.ruleset.drawn
        if name in rules.recipe.undrawn
    )


def _out_of_turn(rules: CompiledRules, play: PlayRules) -> str:
    if play.out_of_turn is None:
        return ""
    return f"An answer may be played out of turn, even after a pass, if {condition(rules, play.out_of_turn)}."
