- name: Reflecting Pool sees a replacement
  source: 'ruling: Reflecting Pool (2004-10-04)'
  note: The Forest would make black, so the Pool follows.
  board:
    battlefield:
      you: [{card: Reflecting Pool, id: it}, Forest]
      bob: [Contamination]
  ask: {could-produce: it}
  expect: [B]

- name: Reflecting Pool sees an added land type
  source: 'ruling: Reflecting Pool (2004-10-04)'
  note: Urborg's Swamp type counts even when an opponent owns Urborg.
  board:
    battlefield:
      you: [{card: Reflecting Pool, id: it}, Forest]
      bob: ['Urborg, Tomb of Yawgmoth']
  ask: {could-produce: it}
  expect: [B, G]

- name: Reflecting Pool ignores an unpayable cost
  source: 'ruling: Reflecting Pool (2008-05-01)'
  note: A tapped Crag with no counters still offers every color.
  board:
    battlefield:
      you: [{card: Reflecting Pool, id: it}, {card: Vivid Crag, tapped: true}]
      bob: []
  ask: {could-produce: it}
  expect: [W, U, B, R, G]

- name: Reflecting Pool ignores spending limits
  source: 'ruling: Reflecting Pool (2008-05-01)'
  note: Only the types matter, not what they may buy.
  board:
    battlefield:
      you: [{card: Reflecting Pool, id: it}, Pillar of the Paruns]
      bob: []
  ask: {could-produce: it}
  expect: [W, U, B, R, G]

- name: Reflecting Pool beside its twin and a manaless land
  source: 'ruling: Reflecting Pool (2008-05-01)'
  note: No land here is a real source.
  board:
    battlefield:
      you: [{card: Reflecting Pool, id: it}, Reflecting Pool, Maze of Ith]
      bob: [Forest]
  ask: {could-produce: it}
  expect: []

- name: Reflecting Pool copies colorless
  source: 'ruling: Reflecting Pool (2008-05-01)'
  note: Colorless is one of the six types.
  board:
    battlefield:
      you: [{card: Reflecting Pool, id: it}, Ancient Tomb]
      bob: []
  ask: {could-produce: it}
  expect: [C]

- name: Incubation Druid ignores an activation condition
  source: 'ruling: Incubation Druid (2019-01-25)'
  note: The Spire counts in full with no artifact around.
  board:
    battlefield:
      you: [{card: Incubation Druid, id: it}, {card: Spire of Industry, tapped: true}]
      bob: []
  ask: {could-produce: it}
  expect: [W, U, B, R, G, C]

- name: Incubation Druid sees a granted ability
  source: 'ruling: Incubation Druid (2019-01-25)'
  note: The Lantern widens what the Forest offers.
  board:
    battlefield:
      you: [{card: Incubation Druid, id: it}, Forest, Chromatic Lantern]
      bob: []
  ask: {could-produce: it}
  expect: [W, U, B, R, G]

- name: Star Compass sees a basic's second type
  source: 'ruling: Star Compass (2017-11-17)'
  note: The Plains is also a Forest.
  board:
    battlefield:
      you: [{card: Star Compass, id: it}, Plains, 'Yavimaya, Cradle of Growth']
      bob: []
  ask: {could-produce: it}
  expect: [W, G]

- name: Star Compass gets nothing from Wastes
  source: 'ruling: Star Compass (2017-11-17)'
  note: It asks for a color, and Wastes has none to offer.
  board:
    battlefield:
      you: [{card: Star Compass, id: it}, Wastes]
      bob: []
  ask: {could-produce: it}
  expect: []

- name: Arcane Signet with a colorless commander
  source: 'ruling: Arcane Signet (2020-11-10)'
  note: An empty identity does not fall back to colorless mana.
  board:
    battlefield:
      you: [{card: Arcane Signet, id: it}]
      bob: []
    players: {you: {commanders: ['Kozilek, Butcher of Truth']}}
  ask: {could-produce: it}
  expect: []

- name: Opal Palace without a commander
  source: 'ruling: Opal Palace (2020-11-10)'
  note: Only the first ability yields anything.
  board:
    battlefield:
      you: [{card: Opal Palace, id: it}]
      bob: []
  ask: {could-produce: it}
  expect: [C]

- name: Dryad of the Ilysian Grove adds five colors to a land
  source: 'ruling: Dryad of the Ilysian Grove (2020-01-24)'
  note: The Tomb keeps its own ability as well.
  board:
    battlefield:
      you: [Dryad of the Ilysian Grove, {card: Ancient Tomb, id: it}]
      bob: []
  ask: {could-produce: it}
  expect: [W, U, B, R, G, C]

- name: Stormtide Leviathan makes Islands without its abilities
  source: 'ruling: Stormtide Leviathan (2014-07-18)'
  note: Layer 4 is over before the ability goes.
  board:
    battlefield:
      you: [Stormtide Leviathan, {card: Forest, id: it}]
      bob: [Humility]
  ask: {could-produce: it}
  expect: [U, G]

- name: Paradise Plume with no color chosen
  source: 'ruling: Paradise Plume (2021-03-19)'
  note: An undefined type gives no mana.
  board:
    battlefield:
      you: [{card: Paradise Plume, id: it, chosen: none}]
      bob: []
  ask: {could-produce: it}
  expect: []
