- name: A tapped land cannot be tapped for mana
  source: 'derived: CR 107.5'
  note: The cost cannot be paid a second time.
  board:
    battlefield:
      you: [{card: Forest, tapped: true}]
  ask: {tap: Forest}
  expect: []

- name: A creature that just arrived cannot be tapped for mana
  source: 'derived: CR 107.5, 302.6'
  note: The Elves were not yours when your turn began.
  board:
    battlefield:
      you: [{card: Llanowar Elves, entered_this_turn: true}]
  ask: {tap: Llanowar Elves}
  expect: []

- name: An artifact that just arrived can be tapped for mana
  source: 'derived: CR 107.5, 302.6'
  note: Only creatures have to wait.
  board:
    battlefield:
      you: [{card: Sol Ring, entered_this_turn: true}]
  ask: {tap: Sol Ring}
  expect: [CC]

- name: A summoning-sick land creature still feeds Reflecting Pool
  source: 'derived: CR 106.7, 107.5'
  note: The Arbor cannot pay its own cost, but the Pool does not ask about costs.
  board:
    battlefield:
      you: [{card: Dryad Arbor, summoning_sick: true}, Reflecting Pool]
  ask: {tap: Reflecting Pool}
  expect: [G]

- name: Untapping for mana is not tapping for mana
  source: 'derived: CR 106.12, 107.6'
  note: Pili-Pala pays with the untap symbol, so it has no way to be tapped for mana.
  board:
    battlefield:
      you: [Pili-Pala]
  ask: {tap: Pili-Pala}
  expect: []

- name: An untapped Pili-Pala could produce every color
  source: 'derived: CR 106.7, 107.6'
  note: It cannot be untapped again, which makes no difference to what it could produce.
  board:
    battlefield:
      you: [Pili-Pala]
  ask: {could-produce: Pili-Pala}
  expect: [W, U, B, R, G]

- name: Ritual of Subdual misses mana that comes without tapping
  source: 'derived: CR 106.7, 106.12, 106.12b'
  note: The colors come from the Vestige's enters trigger, and the Ritual changes only tapping for mana.
  board:
    battlefield:
      you: [Crumbling Vestige, Ritual of Subdual]
  ask: {could-produce: Crumbling Vestige}
  expect: [W, U, B, R, G, C]

- name: Steel Hellkite can destroy itself
  source: 'derived: CR 202.3; ruling: Steel Hellkite'
  note: Bob took the Hellkite after it hit him, so he is a damaged player with a permanent of mana value 6.
  board:
    battlefield:
      you: []
      bob: [{card: Steel Hellkite, id: hellkite, owner: you, damaged: [bob]}]
  ask: {destroys: hellkite, x: 6}
  expect: {hellkite: [graveyard]}

- name: Steel Hellkite ignores an alternative cost
  source: 'ruling: Steel Hellkite'
  note: Mulldrifter can be evoked for three mana, but X=3 takes only the Ogre.
  board:
    battlefield:
      you: [{card: Steel Hellkite, id: hellkite, damaged: [bob]}]
      bob: [{card: Mulldrifter, id: drifter, entered_this_turn: true}, {card: Gray Ogre, id: ogre}]
  ask: {destroys: hellkite, x: 3}
  expect: {ogre: [graveyard]}

- name: Steel Hellkite for zero takes a card with no mana cost
  source: 'ruling: Steel Hellkite'
  note: Lotus Bloom has no cost and the face-down Giant shows none; the Arbor has none either but is a land.
  board:
    battlefield:
      you: [{card: Steel Hellkite, id: hellkite, damaged: [bob]}]
      bob:
        - {card: Lotus Bloom, id: bloom}
        - {card: Hill Giant, id: hidden, face_down: true}
        - {card: Dryad Arbor, id: arbor}
  ask: {destroys: hellkite, x: 0}
  expect: {bloom: [graveyard], hidden: [graveyard]}

- name: Steel Hellkite tells a transformed card from its copy
  source: 'derived: CR 202.3b; ruling: Steel Hellkite'
  note: The Ravager counts its front face, 4; the Clone has only the back face, 0.
  board:
    battlefield:
      you: [{card: Steel Hellkite, id: hellkite, damaged: [bob]}]
      bob: [{card: Ravager of the Fells, id: ravager}, {card: Clone, id: clone, copy_of: ravager}]
  ask: {destroys: hellkite, x: 4}
  expect: {ravager: [graveyard]}

- name: An untapped permanent cannot pay the untap symbol
  source: 'derived: CR 107.6'
  note: Pili-Pala has been here all along, but it is already untapped.
  board:
    battlefield:
      you: [Pili-Pala]
  ask: {can-activate: Pili-Pala, ability: 1}
  expect: false

- name: A tapped permanent can pay the untap symbol
  source: 'derived: CR 107.6'
  note: Being tapped is what this cost needs.
  board:
    battlefield:
      you: [{card: Pili-Pala, tapped: true}]
  ask: {can-activate: Pili-Pala, ability: 1}
  expect: true
