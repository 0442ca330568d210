# A made-up game. With its variant it uses every key that format 1 gained after the first release.
# Neither file may ever be edited.
format: 1
name: later-keys

options:
  sky: {default: 3, values: 3 4 5, drawn: {shown: at-once}}
  earth: {default: 4, values: 3 4 5, drawn: {unlike: sky}}

deck:
  ranks: 3 4 5 6 7 8 9 T J
  suits: D C H S
  colours: {red: D H, black: C S}
  no-suit: J
  counts: {6 7: 2, J: 4}

orders: {run: 3..T}

wilds: {cards: $skyH $earthS}

combinations:
  single: {same: 1, ranks: 3..T}
  lone-jack: {cards: J}
  pair: {same: 2}
  stairs: {same: 2..3, length: 2..3, uneven: true, wilds: none}
  jack: {cards: J J J}

beats:
  half-step: {by: lone-jack, just-over: {combination: single, ranks: 7..9}}
  jacks-win: {by: jack, over: others}

play:
  players: 4
  deal: {each: 6, stock: rest, packets: 2, shuffle: false}
  auction: {bids: 1..2, all-pass: first-bidder, redeal-if: not doubled(all)}
  teams: {reds: {holders: TH TD}, blacks: others}
  passing: {binding: not beaten(opposite)}
  own-play: in-turn
  goes-out: stock = 0
  points: {5: 5}
  must: {granted: holds(wish)}
  triggers:
    doubling: {at: deal, ask: doubled, together: true}
    takeover: {at: deal, if: in-hand(9S), lead: me}
    refill: {at: trick, who: all, draw: 5 - cards}
    gift: {give: holds(7), to: next, optional: true}
    burn: {discard: holds(T), of: 3..6, optional: true}
    jump: {skip: holds(8)}
    spoils: {at: trick, if: is(stairs), trick-to: opponents}
    wishing: {ask: wish, ranks: 3..9, times: holds(9), optional: true}
    reseating: {if: is(pair) and holds(6), seats: cards}

score:
  total: taken(team) + doubled + (if won then bid else 0)

match:
  deals: 3
  exchanges:
    tribute: {from: previous-place >= 3, to: previous-place <= 2, pairing: takers-choose}
  winners: won

translations:
  zh:
    combinations: {stairs: {title: 楼梯, also: [台阶]}}
