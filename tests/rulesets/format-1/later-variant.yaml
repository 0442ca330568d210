extends: later-keys.yaml
play:
  deal: {own: J, shuffle: null, packets: null}
  teams: {reds: declarer}
  auction: {all-pass: no-bid, redeal-if: null}
  partner: {shown-cards: 2}
