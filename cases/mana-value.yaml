- name: A transformed permanent counts its front face
  source: 'derived: CR 202.3b'
  note: 'Huntmaster of the Fells costs {2}{R}{G}.'
  board:
    battlefield:
      you: [{card: Ravager of the Fells, id: it}]
  ask: {mana-value: it}
  expect: 4

- name: A token copy of a transformed permanent counts nothing
  source: 'derived: CR 202.3b, 707.8a'
  note: 'The token has two faces too, but it is still a copy of a back face.'
  board:
    battlefield:
      you:
        - {card: Ravager of the Fells, id: ravager}
        - {token: true, copy_of: ravager, id: it}
  ask: {mana-value: it}
  expect: 0

- name: A modal back face counts its own cost
  source: 'derived: CR 712.8f'
  note: 'The Sword costs {1}{W}; Halvar, on the front, plays no part.'
  board:
    battlefield:
      you: [{card: Sword of the Realms, id: it}]
  ask: {mana-value: it}
  expect: 2

- name: A copy of a modal back face keeps that cost
  source: 'derived: CR 202.3b, 707.8'
  note: 'Only a copy of a nonmodal back face drops to 0.'
  board:
    battlefield:
      you:
        - {card: Sword of the Realms, id: sword}
        - {token: true, copy_of: sword, id: it}
  ask: {mana-value: it}
  expect: 2

- name: A copy of a face-down permanent counts nothing
  source: 'derived: CR 202.3a, 707.2, 708.2a'
  note: 'The Clone copies the blank 2/2, not the card beneath.'
  board:
    battlefield:
      you:
        - {card: Hill Giant, id: hidden, face_down: true}
        - {card: Clone, copy_of: hidden, id: it}
  ask: {mana-value: it}
  expect: 0

- name: A copy of a copy counts the first original
  source: 'derived: CR 707.2'
  note: 'The token copies what the Clone has become: Grizzly Bears.'
  board:
    battlefield:
      you:
        - {card: Grizzly Bears, id: bears}
        - {card: Clone, copy_of: bears, id: clone}
        - {token: true, copy_of: clone, id: it}
  ask: {mana-value: it}
  expect: 2

- name: X counts nothing beside other symbols
  source: 'derived: CR 202.3e'
  note: 'Of {X}{G}{U}, two symbols count.'
  board:
    battlefield:
      you: [{card: Hydroid Krasis, id: it, counters: {+1/+1: 4}}]
  ask: {mana-value: it}
  expect: 2

- name: A two-color hybrid symbol counts one
  source: 'derived: CR 202.3f'
  note: 'The cost is {1}{G/W}{G/W}.'
  board:
    battlefield:
      you: [{card: Kitchen Finks, id: it}]
  ask: {mana-value: it}
  expect: 3

- name: A hybrid Phyrexian symbol counts one
  source: 'derived: CR 202.3f, 202.3g'
  note: 'The cost is {2}{G}{G/U/P}{U}.'
  board:
    battlefield:
      you: [{card: 'Tamiyo, Compleated Sage', id: it}]
  ask: {mana-value: it}
  expect: 5

- name: A snow symbol counts one
  source: 'derived: CR 202.3, 107.4h'
  note: 'The cost is {S}.'
  board:
    battlefield:
      you: [{card: Arcum's Astrolabe, id: it}]
  ask: {mana-value: it}
  expect: 1
