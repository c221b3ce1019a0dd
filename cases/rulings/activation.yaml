- name: Wishclaw Talisman with no wishes left
  source: 'ruling: Wishclaw Talisman (2019-10-04)'
  note: There is no counter to remove.
  board:
    battlefield:
      you: [{card: Wishclaw Talisman, id: it}]
      bob: []
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Aggravated Assault a second time
  source: 'ruling: Aggravated Assault (2004-10-04)'
  note: Nothing limits it to once a turn.
  board:
    battlefield:
      you: [{card: Aggravated Assault, id: it, activated: [1]}]
      bob: []
  ask: {can-activate: it, ability: 1}
  expect: true

- name: Koma, Cosmos Serpent alone
  source: 'ruling: Koma, Cosmos Serpent (2021-02-05)'
  note: It is no fodder for its own cost.
  board:
    battlefield:
      you: [{card: 'Koma, Cosmos Serpent', id: it}]
      bob: []
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Karn, the Great Creator stops equip
  source: 'ruling: Karn, the Great Creator (2019-05-03)'
  note: Equip is an activated ability.
  board:
    battlefield:
      you: [{card: Bonesplitter, id: it}, Grizzly Bears]
      bob: ['Karn, the Great Creator']
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Humble Defector in the upkeep
  source: 'ruling: Humble Defector (2020-11-10)'
  note: Any step of your own turn will do.
  board:
    battlefield:
      you: [{card: Humble Defector, id: it}]
      bob: []
    step: upkeep
  ask: {can-activate: it, ability: 1}
  expect: true

- name: Collector Ouphe stops a mana rock
  source: 'ruling: Collector Ouphe (2019-06-14)'
  note: Mana abilities get no exemption.
  board:
    battlefield:
      you: [{card: Sol Ring, id: it}]
      bob: [Collector Ouphe]
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Benthic Explorers with nothing to untap
  source: 'ruling: Benthic Explorers (2009-10-01)'
  note: The cost needs a tapped land across the table.
  board:
    battlefield:
      you: [{card: Benthic Explorers, id: it}]
      bob: [Forest]
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Cursed Totem stops a mana creature
  source: 'ruling: Cursed Totem (2021-06-18)'
  note: Mana abilities get no exemption.
  board:
    battlefield:
      you: [{card: Llanowar Elves, id: it}]
      bob: [Cursed Totem]
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Cursed Totem lets a land animate
  source: 'ruling: Cursed Totem (2021-06-18)'
  note: The land is not yet a creature.
  board:
    battlefield:
      you: [{card: Mutavault, id: it}]
      bob: [Cursed Totem]
  ask: {can-activate: it, ability: 2}
  expect: true

- name: Cursed Totem stops an animated land
  source: 'ruling: Cursed Totem (2021-06-18)'
  note: As a creature it is locked.
  board:
    battlefield:
      you: [{card: Mutavault, id: it}]
      bob: [Cursed Totem]
    effects: [{card: Mutavault, controller: you, ability: 2, target: it}]
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Phyrexian Revoker stops equip
  source: 'ruling: Phyrexian Revoker (2020-08-07)'
  note: A keyword can be an activated ability.
  board:
    battlefield:
      you: [{card: Bonesplitter, id: it}, Grizzly Bears]
      bob: [{card: Phyrexian Revoker, chosen: {name: Bonesplitter}}]
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Linvala, Keeper of Silence stops a mana creature
  source: 'ruling: Linvala, Keeper of Silence (2017-03-14)'
  note: An opponent's Birds cannot make mana.
  board:
    battlefield:
      you: [{card: Birds of Paradise, id: it}]
      bob: ['Linvala, Keeper of Silence']
  ask: {can-activate: it, ability: 1}
  expect: false

- name: March of the Machines makes a new rock summoning sick
  source: 'ruling: March of the Machines (2009-10-01)'
  note: As a creature it must wait a turn to tap.
  board:
    battlefield:
      you: [March of the Machines, {card: Sol Ring, id: it, entered_this_turn: true}]
      bob: []
  ask: {can-activate: it, ability: 1}
  expect: false

- name: Squandered Resources with a manaless land
  source: 'ruling: Squandered Resources (2004-10-04)'
  note: Any land pays the cost.
  board:
    battlefield:
      you: [{card: Squandered Resources, id: it}, Maze of Ith]
      bob: []
  ask: {can-activate: it, ability: 1}
  expect: true

- name: Platinum Emperion stops a cost of life
  source: 'derived: CR 119.8'
  note: A player who cannot lose life cannot pay any.
  board:
    battlefield:
      you: [Platinum Emperion, Mana Confluence]
  ask: {can-activate: Mana Confluence, ability: 1}
  expect: false
