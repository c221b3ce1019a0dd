- name: Reality Shift leaves a face-down card at zero
  source: 'ruling: Reality Shift (2014-11-24)'
  note: Face down, it has no cost.
  board:
    battlefield:
      you: [{card: Serra Angel, id: it, face_down: true}]
      bob: []
  ask: {mana-value: it}
  expect: 0

- name: Bala Ged Recovery land side up
  source: 'ruling: Bala Ged Recovery // Bala Ged Sanctuary (2020-09-25)'
  note: A modal back face does not borrow the front's cost.
  board:
    battlefield:
      you: [{card: Bala Ged Sanctuary, id: it}]
      bob: []
  ask: {mana-value: it}
  expect: 0

- name: Phyrexian Metamorph counts its Phyrexian symbol
  source: 'ruling: Phyrexian Metamorph (2011-06-01)'
  note: The symbol adds one.
  board:
    battlefield:
      you: [{card: Phyrexian Metamorph, id: it, counters: {+1/+1: 1}}]
      bob: []
  ask: {mana-value: it}
  expect: 4

- name: Abrupt Decay and a token copy
  source: 'ruling: Abrupt Decay (2021-03-19)'
  note: The token takes the original's cost.
  board:
    battlefield:
      you: [{token: true, copy_of: Serra Angel, id: it}]
      bob: []
  ask: {mana-value: it}
  expect: 5

- name: Murderous Rider on the battlefield
  source: 'ruling: Murderous Rider // Swift End (2019-10-04)'
  note: The Adventure's cost is left out.
  board:
    battlefield:
      you: [{card: Murderous Rider, id: it}]
      bob: []
  ask: {mana-value: it}
  expect: 3

- name: Monster Manual on the battlefield
  source: 'ruling: Monster Manual // Zoological Study (2022-06-10)'
  note: Only the artifact's cost counts.
  board:
    battlefield:
      you: [{card: Monster Manual, id: it}]
      bob: []
  ask: {mana-value: it}
  expect: 4

- name: Birthing Pod and a creature with X
  source: 'ruling: Birthing Pod (2011-06-01)'
  note: X is zero off the stack.
  board:
    battlefield:
      you: [{card: Hydroid Krasis, id: it, counters: {+1/+1: 4}}]
      bob: []
  ask: {mana-value: it}
  expect: 2

- name: Llanowar Mentor makes a token named like a card
  source: 'ruling: Llanowar Mentor (2021-03-19)'
  note: Sharing a name gives it no cost.
  board:
    battlefield:
      you:
        - {token: {name: Llanowar Elves, type_line: Creature — Elf Druid, power: 1, toughness: 1, colors: [G]}, id: it}
      bob: []
  ask: {mana-value: it}
  expect: 0

- name: Tolaria West has no cost
  source: 'ruling: Tolaria West (2021-03-19)'
  note: No cost counts as zero.
  board:
    battlefield:
      you: [{card: Tolaria West, id: it}]
      bob: []
  ask: {mana-value: it}
  expect: 0
