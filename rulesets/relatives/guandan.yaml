# yaml-language-server: $schema=../schema.json
format: 1
name: guandan
title: Guandan
note: >-
  掼蛋, from gambiter.com/cards/climbing/guan_dan.html and github.com/Choysang/rlcard-guandan. A deal's score is
  the levels that a team rises. Assumed: a match is won only in a deal played at the winners' own level A.
  Left out: announcing a short hand, and counting an undeclared wild low.

options:
  level: {default: 2, values: 2 3 4 5 6 7 8 9 T J Q K A, note: "The level of a deal, or the first of a match."}
  return-any-card:
    default: false
    note: Whether any card may go back for a tribute. If not, it is a 10 or lower, and not of the level.
    when: {true: {match: {exchanges: {tribute: {return: null, return-except: null}}}}}
  three-failures:
    default: false
    note: Whether three failures at A send a team back to 2.
    when:
      true:
        variables: {failures: {start: 0, lasts: match}}
        match:
          set:
            failures: if at-ace and failures = 2 then 0 else failures + at-ace
            team-level: if at-ace and failures = 2 then 2 else min(team-level + total, 14)

deck:
  ranks: 2 3 4 5 6 7 8 9 T J Q K A
  suits: D C H S
  jokers: X Y
  copies: 2

orders:
  rank: {lift: $level}
  run:  A 2..A

wilds:
  cards: $levelH

combinations:
  single:         {same: 1, local-name: 单张}
  pair:           {same: 2, local-name: 对子}
  trio:           {same: 3, local-name: 三同张}
  full-house:     {same: 3, kickers: {count: 1, same: 2}, local-name: 三带二}
  straight:       {same: 1, length: 5, suits: mixed, local-name: 顺子}
  pair-run:       {same: 2, length: 3, local-name: 三连对}
  trio-run:       {same: 3, length: 2, local-name: 钢板}
  bomb:           {same: 4..10, local-name: 炸弹}
  straight-flush: {same: 1, length: 5, suits: same, local-name: 同花顺}
  four-jokers:    {cards: X X Y Y, local-name: 天王炸}

ladders:
  bombs: [{combination: bomb, size: 4..5}, straight-flush, {combination: bomb, size: 6..}, four-jokers]

beats:
  bombs-win: {by: bombs, over: others}

variables:
  team-level: {option: level, note: "The team's level, from 2 up to 14 for A."}
  hosts:      {start: 1, lasts: match, note: The deal is played at this team's level.}

play:
  players: 4
  deal: {each: 27}
  teams: {even: [0, 2], odd: [1, 3]}
  first: random
  heir: partner
  ends: team-out

score:
  terms:
    first-out: place = 1
    at-ace: hosts and team-level = 14
  total: if first-out(team) then 6 - place(team) else 0

match:
  first: previous-place = 1
  exchanges:
    tribute:                     # from the last or, after a 1-2 finish, from both losers
      from: previous-place = 4 or (previous-place = 3 and previous-place(team) = 6)
      to: previous-place <= 2
      except: $levelH
      return: 2..T
      return-except: $level
      unless-they-hold: Y Y
      giver-leads: true
  show-exchanges: true
  set:
    team-level: min(team-level + total, 14)
    hosts: total > 0
  ends: at-ace and total >= 2

examples:
  - {hand: 7S, beats: A, with: {level: 7}}
  - {hand: 7H, does-not-beat: 7S, with: {level: 7}}
  - {hand: 5S 6D 7S 8S 9S, does-not-beat: 6S 7D 8D 9D TD, with: {level: 7}}
  - {hand: 777888, does-not-beat: KKKAAA, with: {level: 7}}
  - {hand: AS 2D 3D 4D 5D, is: straight, with: {level: 7}}
  - {hand: 2S 3C 4C 5C 6C, beats: AS 2D 3D 4D 5D, with: {level: 7}}
  - {hand: 223344, beats: AA2233, with: {level: 7}}
  - {hand: 222333, beats: AAA222, with: {level: 7}}
  - {hand: JQKA2, is: nothing, with: {level: 7}}
  - {hand: 3S 4S 5S 6S 7H*, beats: AAAAA, with: {level: 7}}
  - {hand: 3S 4S 5S 6S 7H*, does-not-beat: 222222, with: {level: 7}}
  - {hand: 88 99 7H=9, beats: 888 33, with: {level: 7}}
  - {hand: 88 99 7H=8, does-not-beat: 888 33, with: {level: 7}}
  - {hand: X 7H*, is: nothing, with: {level: 7}}
  - {hand: XY, is: nothing}
  - {hand: 999XX, is: full-house}
  - {hand: 66666666 7H* 7H*, beats: 77777777, with: {level: 7}}
  - {hand: XXYY, beats: 66666666 7H* 7H*, with: {level: 7}}
  - {hands: [3S, 4S, 5S, 6S], turns: [3S, pass, pass, pass, 5S], scores: [3, 0, 3, 0], why: The partner leads.}
  - {hands: [3S, 4S, 5S, 6S], turns: [3S, 4S, 5S], scores: [2, 0, 2, 0]}
  - {hands: [3S, 4S, 5S, 6S], turns: [3S, 4S, pass, 6S], scores: [1, 0, 1, 0]}

translations:
  en:
    variables: {hosts: team whose level is played, failures: failures at A}
    teams: {even: team A, odd: team B}
    terms: {at-ace: playing at A}
  zh:
    title: 掼蛋
    note: >-
      四人两副牌，对家一伙，从 2 打到 A，红桃级牌是逢人配。一局的得分就是升的级数。
      假定：只有打本方的 A 时才能赢下整场。未收入：报牌，以及逢人配不说明就按小的算。
    options:
      level: {title: 级牌, also: 打几, note: 这一局打几。打整场时是第一局打几。}
      return-any-card: {title: 还贡不限, note: 还贡是否可以还任意一张。否则只能还 10 及以下、不是级牌的牌。}
      three-failures: {title: 三次不过退回2, note: 打 A 三次不过，是否退回 2 重打。}
    combinations:
      single:      {also: 单牌}
      trio:        {also: [三张, 三不带]}
      full-house:  {also: [三带对, 夯]}
      straight:    {also: 杂顺}
      pair-run:    {also: [木板, 连对]}
      trio-run:    {also: [三同连张, 二连三]}
      bomb:        {also: 炸}
      straight-flush: {also: 火箭}
      four-jokers: {also: [四大天王, 四王, 王炸]}
    ladders: {bombs: 炸弹类}
    beats: {bombs-win: 炸弹管普通牌}
    variables:
      team-level: {title: 级数, note: 本方打到几，从 2 起，A 算 14。}
      hosts: {title: 打本方的级, note: 这一局打的是这一方的级。}
      failures: 打A不过次数
    teams: {even: 甲方, odd: 乙方}
    terms: {first-out: 头游, at-ace: 正在打A}
    exchanges: {tribute: 进贡}
