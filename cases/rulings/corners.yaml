- name: Sasaya, Orochi Ascendant with four Forests
  source: 'ruling: Sasaya, Orochi Ascendant // Sasaya''s Essence (2005-06-01)'
  note: Each of the other three adds one.
  board:
    battlefield:
      you:
      - Sasaya's Essence
      - {card: Forest, id: it}
      - 3 Forest
      bob: []
  ask: {tap: it}
  expect: [GGGG]

- name: Solemnity makes a counter cost unpayable
  source: 'ruling: Solemnity (2017-07-14)'
  note: The Druid cannot take its -1/-1 counter.
  board:
    battlefield:
      you:
      - {card: Devoted Druid, id: it, tapped: true}
      bob: [Solemnity]
  ask: {can-activate: it, ability: 2}
  expect: false

- name: Break the Ice on a tapped land
  source: 'ruling: Break the Ice (2021-06-18)'
  note: Being tapped does not change what it could make.
  board:
    battlefield:
      you: []
      bob:
      - {card: Wastes, id: it, tapped: true}
      - Forest
  ask: {destroys: Break the Ice}
  expect:
    it: [graveyard]

- name: Carpet of Flowers could produce any color if an opponent has an Island
  source: 'derived: CR 106.7'
  note: Its ability would add mana if it resolved with that opponent as its target.
  board:
    battlefield:
      you: [Carpet of Flowers]
      bob: [Island]
  ask: {could-produce: Carpet of Flowers}
  expect: [W, U, B, R, G]

- name: A chosen opponent is never its controller
  source: 'derived: CR 102.2'
  note: With one opponent there is no choice to leave unsaid.
  board:
    battlefield:
      you: [Nyxathid]
      bob: []
    players:
      bob:
        hand: [Forest, Island]
  ask: {characteristics: Nyxathid}
  expect: {power: 5}
