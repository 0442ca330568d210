"""The `play` section in sentences, for the rule sheet and for diff."""

import re

from outplay.document.options import Option
from outplay.evaluate.compiled import CompiledRules
from outplay.formulas.meanings import uses
from outplay.kernel.codes import NO_SUIT
from outplay.language import words
from outplay.messages import (
    Capitalized,
    Joined,
    Local,
    Message,
    MessageIn,
    Phrase,
    Plural,
    Spaced,
    card_count,
    listed,
    sentences,
)
from outplay.model.play import Auction, Formula, Holder, PlayRules

from .cards import cards_named, value_title
from .faces import card_title, one
from .figures import signed
from .formulas import condition
from .moments import before_the_play, draws_during_the_play, while_dealing
from .seats import declarer_of, is_in_pairs, seat_from_one, sit_opposite, team_title

_PASSING = {
    "binding": Message(
        "The leader makes any play and may not pass. The others in turn beat the table or pass, and a pass lasts "
        "until the trick ends. When all the others have passed, the last to play wins the trick and leads."
    ),
    "free": Message(
        "The leader makes any play and may not pass. The others in turn beat the table or pass, and may play "
        "again after a pass. When all the others have passed, the last to play wins the trick and leads."
    ),
}
_OWN_PLAY = {
    "in-turn": Message(
        "When all the others have passed, the last to play may beat their own play, and wins the trick only by passing."
    ),
    "out-of-turn": Message("A play out of turn may beat its player's own."),
}
_HEIRS = {
    "next": Message("If that player is out, the next player still in leads."),
    "partner": Message("If that player is out, the next partner still in, or else the next player, leads."),
}
_ENDS = {
    "first-out": Message(
        "The deal ends as soon as one player has no cards left. The last play takes its trick."
    ),
    "team-out": Message(
        "The deal ends as soon as a whole team has no cards left. The last play takes its trick."
    ),
    "one-left": Message("The deal ends when only one player has cards left. The last play takes its trick."),
}
_ENDS_BY_GOING_OUT = {
    "first-out": Message("The deal ends as soon as one player goes out. The last play takes its trick."),
    "team-out": Message("The deal ends as soon as a whole team has gone out. The last play takes its trick."),
    "one-left": Message("The deal ends when only one player is still in. The last play takes its trick."),
}
"""For rules in which a player with no cards may stay in."""
_NO_SHUFFLE = Message(
    "In a match, the cards are not shuffled for a later deal. They are gathered in the order played, then hand "
    "by hand, and cut."
)
_SHOWN_CARD = Message(
    "A declarer without a bid shows a card that has a suit. Whoever else holds one like it is the declarer's "
    "partner, in secret until it is played. A declarer who holds them all plays alone."
)


def play_sentences(rules: CompiledRules, play: PlayRules, first_seat: int = 0) -> dict[str, Phrase]:
    """A paragraph for each key of `play` that has something to say. Seats are numbered from `first_seat`, 0 or 1."""
    found = {
        "deal": _deal(rules, play, first_seat),
        "own": _own(rules, play) if play.own else None,
        "stock": _stock(play) if play.stock else None,
        "packets": Message("The cards are dealt {count} at a time.", count=play.packets)
        if play.packets > 1
        else None,
        "no-shuffle": None if play.shuffles else _NO_SHUFFLE,
        "teams": _teams(rules, play, first_seat),
        "first": _first(rules, play, first_seat),
        "auction": _auction(rules, play.auction) if play.auction else None,
        "redeal-if": play.redeal_if
        and Message(
            "If you spoke first and nobody bids, the cards are dealt again in any case if {condition}.",
            condition=condition(rules, play.redeal_if),
        ),
        "partner": _partner(play) if play.shows_card else None,
        "drawn": _drawn(rules, play),
        "passing": _PASSING[play.passing],
        "heir": None if play.ends == "first-out" else _heir(play),
        "binds-if": play.binds_if
        and Message(
            "As an exception, your pass lasts until the trick ends if {condition}.",
            condition=condition(rules, play.binds_if),
        ),
        "out-of-turn": _out_of_turn(rules, play),
        "own-play": _OWN_PLAY.get(play.own_play),
        "goes-out": play.goes_out
        and Message(
            "With no cards left, you go out only once {condition}, and are passed over until then.",
            condition=condition(rules, play.goes_out),
        ),
        "points": _points(rules, play) if play.points else None,
        "ends": (_ENDS_BY_GOING_OUT if play.goes_out else _ENDS)[play.ends],
    }
    return {key: Spaced(paragraph) for key, paragraph in found.items() if paragraph}


def _team_with(play: PlayRules, seats: str) -> str | None:
    """The name of the team whose seats are "declarer" or "others"."""
    return next((team.name for team in play.teams if team.seats == seats), None)


def _heir(play: PlayRules) -> Phrase:
    if play.heir == "partner" and sit_opposite(play):
        return Message(
            "If that player is out, their partner leads or, failing that, the next player still in."
        )
    return _HEIRS[play.heir]


def _deal(rules: CompiledRules, play: PlayRules, first_seat: int) -> Phrase:
    last = first_seat + play.players - 1
    seats = {"count": play.players, "first": first_seat, "last": last}
    said: list[Phrase] = [
        MessageIn("counted from 1", "There are {count} players, in seats {first} to {last}.", **seats)
        if first_seat
        else Message("There are {count} players, in seats {first} to {last}.", **seats)
    ]
    shares = [share - len(play.own[0] if play.own else b"") for share in play.shares]
    if not any(shares):
        said.append(Message("They are dealt no cards at first."))
    elif len(set(shares)) == 1:
        said.append(Message("They are dealt {cards} each.", cards=card_count(shares[0])))
    else:
        said.append(Message("They are dealt {counts} cards.", counts=listed(map(str, shares))))
    if play.kitty:
        said.append(_kitty(rules, play))
    if play.aside:
        said.append(
            Plural("{count:,} card stays out of play.", "{count:,} cards stay out of play.", play.aside)
        )
    return sentences(said)


def _own(rules: CompiledRules, play: PlayRules) -> Phrase:
    """Where the seats get different suits, only the ranks are named."""
    cards = [card if all(card in own for own in play.own) else card | NO_SUIT for card in play.own[0]]
    return Message(
        "Each player also gets {cards}, face up. These are taken out before the shuffle.",
        cards=listed(one(card_title(rules, card)) for card in cards),
    )


def _stock(play: PlayRules) -> Phrase:
    if any("draw" in trigger.clauses for trigger in while_dealing(play)) and not draws_during_the_play(play):
        return Message(
            "The deal goes on in stages, as the rules below say, from a stock of {cards}.",
            cards=card_count(play.stock),
        )
    return Plural(
        "{count:,} card lies face down as a stock to draw from.",
        "{count:,} cards lie face down as a stock to draw from, for as long as they last.",
        play.stock,
    )


def _partner(play: PlayRules) -> Phrase:
    if play.shown_cards == 1:
        return _SHOWN_CARD
    demand = Message(
        "The declarer must hold {count} copies of that card, and with no such card plays alone.",
        count=play.shown_cards,
    )
    return sentences([_SHOWN_CARD, demand])


def _kitty(rules: CompiledRules, play: PlayRules) -> Phrase:
    cards, declarer = card_count(play.kitty), declarer_of(rules.ruleset)
    if play.show_kitty:
        return Message(
            "There is a kitty of {cards}, which {declarer} shows and takes.", cards=cards, declarer=declarer
        )
    return Message(
        "There is a kitty of {cards}, which {declarer} takes, without showing them.",
        cards=cards,
        declarer=declarer,
    )


def _teams(rules: CompiledRules, play: PlayRules, first_seat: int) -> Phrase:
    ruleset, others, declarers = rules.ruleset, _team_with(play, "others"), _team_with(play, "declarer")
    if not play.teams:
        return Message("Each plays alone.")
    if others is None:
        return _fixed_teams(rules, play, first_seat)
    if declarers is None:
        return _changing_teams(rules, play, others)
    if play.shows_card:
        return Message(
            "The declarer and any partner are the {team}, and the others are the {others}.",
            team=team_title(ruleset, declarers),
            others=team_title(ruleset, others),
        )
    return Message(
        "One player, {declarer}, plays against the others, the {others}.",
        declarer=declarer_of(ruleset),
        others=team_title(ruleset, others),
    )


def _fixed_teams(rules: CompiledRules, play: PlayRules, first_seat: int) -> Phrase:
    """A team's name is given only if another rule mentions it."""
    mentioned = {word for formula in rules.ruleset.formulas for word in re.findall(r"[\w-]+", formula.text)}
    teams: list[Phrase] = []
    for name, seats in play.teams:
        if isinstance(seats, tuple):
            numbers = listed(str(first_seat + seat) for seat in seats)
            team: Phrase = Plural("seat {seats}", "seats {seats}", len(seats), seats=numbers)
            if first_seat:
                team = Local(team, listed(seat_from_one(seat) for seat in seats))
            if name in mentioned:
                team = Message('{seats} ("{team}")', seats=team, team=team_title(rules.ruleset, name))
            teams.append(team)
    sides = Joined(Message(" against "), teams)
    if is_in_pairs(play):
        return Message("Each player has a partner: {sides}.", sides=sides)
    return Message("They play in teams: {sides}.", sides=sides)


def _changing_teams(rules: CompiledRules, play: PlayRules, others: str) -> Phrase:
    said = [Message("The teams are settled as the play begins.")]
    for name, seats in play.teams:
        team = team_title(rules.ruleset, name)
        if isinstance(seats, frozenset):
            said.append(
                Message(
                    'Whoever holds any {cards} is in the team "{team}", in secret until all those cards are played.',
                    cards=cards_named(rules, seats),
                    team=team,
                )
            )
        elif isinstance(seats, Formula) and said[1:]:
            test = condition(rules, seats)
            said.append(
                Message(
                    'Failing that, you are in the team "{team}" if {condition}.', team=team, condition=test
                )
            )
        elif isinstance(seats, Formula):
            test = condition(rules, seats)
            said.append(Message('You are in the team "{team}" if {condition}.', team=team, condition=test))
    rest = Message('All the others are the team "{team}".', team=team_title(rules.ruleset, others))
    return sentences([*said, rest])


def _first(rules: CompiledRules, play: PlayRules, first_seat: int) -> Phrase:
    first = _first_by_the_deal(rules, play, _first_player(rules, play, first_seat))
    if any("lead" in trigger.clauses for trigger in before_the_play(play)):
        return sentences([first, Message("A rule below may give that turn to another player.")])
    return first


def _first_by_the_deal(rules: CompiledRules, play: PlayRules, player: Phrase) -> Phrase:
    if play.auction:
        return Message("{player} bids first.", player=player)
    if play.kitty or _team_with(play, "declarer") or uses(rules.ruleset, [words.DECLARER]):
        return Message(
            "{player} is {declarer} and leads.", player=player, declarer=declarer_of(rules.ruleset)
        )
    return Message("{player} leads.", player=player)


def _first_player(rules: CompiledRules, play: PlayRules, first_seat: int) -> Phrase:
    """The player who acts first, as the subject of a sentence."""
    first = play.first
    if first is None:
        return Message("A player chosen at random")
    if not isinstance(first, Holder):
        return Capitalized(seat_from_one(first)) if first_seat else Message("Seat {seat}", seat=first)
    if first.card is None:
        return Message("The holder of the lowest card")
    card = card_title(rules, first.card)
    if rules.deck.supply[first.card] <= 1:
        holder = Message("The holder of {card}", card=card)
    elif first.tie == "first-dealt":
        holder = Message("The holder of {card} (of several, the first to be dealt one)", card=card)
    else:
        holder = Message("The holder of {card} (of several, the earliest seat)", card=card)
    if sum(play.shares) < len(rules.deck.cards()):
        return Message("{holder}, or else of the lowest card,", holder=holder)
    return holder


def _auction(rules: CompiledRules, auction: Auction) -> Phrase:
    declarer = declarer_of(rules.ruleset)
    rounds = {
        "free": Message("all the others have passed in a row"),
        "one-each": Message("everyone has spoken once"),
        "one-each-then-opener": Message("everyone has spoken once"),
    }
    all_pass = {
        "redeal": Message("If nobody bids, the cards are dealt again."),
        "first-bidder": Message("If nobody bids, the first bidder wins at {bid}.", bid=auction.bids.low),
        "no-bid": Message(
            "If nobody bids, the first to speak is {declarer}, without a bid.", declarer=declarer
        ),
    }
    said = [_bidding(auction, rounds[auction.turns])]
    if auction.turns == "one-each-then-opener":
        said.append(Message("Whoever bid first may then speak again, if outbid."))
    said += [Message("The winner is {declarer}, and leads.", declarer=declarer), all_pass[auction.all_pass]]
    return sentences(said)


def _bidding(auction: Auction, rounds_end: Phrase) -> Phrase:
    bids = auction.bids
    if auction.calls == "numbers":
        return Message(
            "Each in turn passes or bids {bids}, always higher, until a bid of {highest} or until {rounds_end}.",
            bids=bids.phrase,
            highest=bids.high,
            rounds_end=rounds_end,
        )
    if bids.varies:
        return Message(
            "Each in turn passes, calls for a bid of {lowest}, or after a call grabs for one more, "
            "until a bid of {highest} or until {rounds_end}.",
            lowest=bids.low,
            highest=bids.high,
            rounds_end=rounds_end,
        )
    return Message(
        "Each in turn passes or calls, which is a bid of {bid}, until a call or until {rounds_end}.",
        bid=bids.low,
        rounds_end=rounds_end,
    )


def when_shown(play: PlayRules, option: Option) -> Phrase:
    """When the players learn what a deal has drawn for an option."""
    if play.auction and not option.is_shown_at_once:
        return Message("after the auction")
    if any(trigger.at is words.AT_DEALING for trigger in play.triggers) and not option.is_shown_at_once:
        return Message("once the dealing is over")
    return Message("at once")


def _drawn(rules: CompiledRules, play: PlayRules) -> Phrase | None:
    said = []
    for name, option in rules.ruleset.drawn.items():
        if name not in rules.recipe.undrawn:
            continue
        said.append(
            Message(
                'Each deal draws "{option}" at random from {values}, and it is shown {when}.',
                option=rules.ruleset.glossary.title("options", name),
                values=listed(value_title(rules, name, value) for value in option.values),
                when=when_shown(play, option),
            )
        )
        if option.unlike:
            other = rules.ruleset.glossary.title("options", option.unlike)
            said.append(Message('It is never the same as "{other}".', other=other))
    return sentences(said) if said else None


def _out_of_turn(rules: CompiledRules, play: PlayRules) -> Phrase | None:
    if play.out_of_turn is None:
        return None
    return Message(
        "You may beat the table out of turn, even after a pass, if {condition}.",
        condition=condition(rules, play.out_of_turn),
    )


def _points(rules: CompiledRules, play: PlayRules) -> Phrase:
    points = [
        Message(
            "{points} for each {cards}",
            cards=cards_named(rules, [card for card, worth in play.points if worth == each]),
            points=signed(each),
        )
        for each in dict.fromkeys(worth for _, worth in play.points)
    ]
    return Message("A trick's winner takes its points: {points}.", points=Joined(Message("; "), points))
