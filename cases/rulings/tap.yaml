- name: Commander's Sphere without a commander
  source: 'ruling: Commander''s Sphere (2020-11-10)'
  note: It taps, and nothing comes.
  board:
    battlefield:
      you: [{card: Commander's Sphere, id: it}]
      bob: []
  ask: {tap: it}
  expect: ['']

- name: Selvala, Heart of the Wilds with negative power
  source: 'ruling: Selvala, Heart of the Wilds (2016-08-23)'
  note: A greatest power below zero gives no mana.
  board:
    battlefield:
      you: [{card: 'Selvala, Heart of the Wilds', id: it, counters: {-1/-0: 3}}]
      bob: []
  ask: {tap: it}
  expect: ['']

- name: Mirari's Wake on a two-color land
  source: 'ruling: Mirari''s Wake (2021-06-18)'
  note: One extra mana, of either type made.
  board:
    battlefield:
      you: [Mirari's Wake, {card: Simic Growth Chamber, id: it}]
      bob: []
  ask: {tap: it}
  expect: [UUG, UGG]

- name: Heartbeat of Spring on a two-mana land
  source: 'ruling: Heartbeat of Spring (2020-08-07)'
  note: The bonus is one mana however much the land made.
  board:
    battlefield:
      you: [{card: Ancient Tomb, id: it}]
      bob: [Heartbeat of Spring]
  ask: {tap: it}
  expect: [CCC]

- name: Heraldic Banner with no color chosen
  source: 'ruling: Heraldic Banner (2019-10-04)'
  note: It does not fall back to colorless.
  board:
    battlefield:
      you: [{card: Heraldic Banner, id: it, chosen: none}]
      bob: []
  ask: {tap: it}
  expect: ['']

- name: Cryptolith Rite twice over
  source: 'ruling: Cryptolith Rite (2016-04-08)'
  note: One tap pays for one of the two abilities.
  board:
    battlefield:
      you: [Cryptolith Rite, Cryptolith Rite, {card: Grizzly Bears, id: it}]
      bob: []
  ask: {tap: it}
  expect: [W, U, B, R, G]

- name: Nyxbloom Ancient twice over
  source: 'ruling: Nyxbloom Ancient (2020-01-24)'
  note: Two triplings make nine.
  board:
    battlefield:
      you: [Nyxbloom Ancient, Nyxbloom Ancient, {card: Forest, id: it}]
      bob: []
  ask: {tap: it}
  expect: [GGGGGGGGG]

- name: Nyxbloom Ancient leaves triggered mana alone
  source: 'ruling: Nyxbloom Ancient (2020-01-24)'
  note: Three from the land and one from the Aura.
  board:
    battlefield:
      you: [Nyxbloom Ancient, {card: Forest, id: it}, {card: Wild Growth, attached_to: it}]
      bob: []
  ask: {tap: it}
  expect: [GGGG]

- name: Kinnan, Bonder Prodigy adds mana of its own
  source: 'ruling: Kinnan, Bonder Prodigy (2020-04-17)'
  note: The bonus is not the rock's mana, so it is not tripled.
  board:
    battlefield:
      you: ['Kinnan, Bonder Prodigy', Nyxbloom Ancient, {card: Mind Stone, id: it}]
      bob: []
  ask: {tap: it}
  expect: [CCCC]

- name: Heronblade Elite at zero power
  source: 'ruling: Heronblade Elite (2021-09-24)'
  note: No power, no mana.
  board:
    battlefield:
      you: [{card: Heronblade Elite, id: it, counters: {-1/-0: 1}}]
      bob: []
  ask: {tap: it}
  expect: ['']

- name: Dawn's Reflection on an opponent's land
  source: 'ruling: Dawn''s Reflection (2004-12-01)'
  note: Whoever controls the land gets the two extra mana.
  board:
    battlefield:
      you: [{card: Wastes, id: it}]
      bob: [{card: Dawn's Reflection, attached_to: it}]
  ask: {tap: it}
  expect: [WWC, WUC, WBC, WRC, WGC, UUC, UBC, URC, UGC, BBC, BRC, BGC, RRC, RGC, GGC]

- name: Springjack Pasture with no Goats
  source: 'ruling: Springjack Pasture (2008-08-01)'
  note: X must be zero.
  board:
    battlefield:
      you: [{card: Springjack Pasture, id: it}]
      bob: []
  ask: {tap: it, ability: 3}
  expect: ['']

- name: Bloom Tender counts a gold permanent twice
  source: 'ruling: Bloom Tender (2008-08-01)'
  note: One permanent may supply two colors.
  board:
    battlefield:
      you: [{card: Bloom Tender, id: it}, Tidehollow Sculler]
      bob: []
  ask: {tap: it}
  expect: [WBG]

- name: Bloom Tender skips repeats and colorless
  source: 'ruling: Bloom Tender (2008-08-01)'
  note: More green and an artifact add nothing.
  board:
    battlefield:
      you: [{card: Bloom Tender, id: it}, 2 Grizzly Bears, Sol Ring]
      bob: []
  ask: {tap: it}
  expect: [G]

- name: Faeburrow Elder tops out at five
  source: 'ruling: Faeburrow Elder (2019-10-04)'
  note: There are five colors to count.
  board:
    battlefield:
      you: [{card: Faeburrow Elder, id: it}, Fusion Elemental, Ornithopter]
      bob: []
  ask: {tap: it}
  expect: [WUBRG]

- name: Mox Amber picks one color
  source: 'ruling: Mox Amber (2018-04-27)'
  note: A two-color legend gives a choice, not both.
  board:
    battlefield:
      you: [{card: Mox Amber, id: it}, Jasmine Boreal]
      bob: []
  ask: {tap: it}
  expect: [W, G]

- name: Mox Amber with a colorless legend
  source: 'ruling: Mox Amber (2018-04-27)'
  note: There is no color to pick.
  board:
    battlefield:
      you: [{card: Mox Amber, id: it}, 'Kozilek, Butcher of Truth']
      bob: []
  ask: {tap: it}
  expect: ['']

- name: Everflowing Chalice with no counters
  source: 'ruling: Everflowing Chalice (2021-03-19)'
  note: It taps for nothing.
  board:
    battlefield:
      you: [{card: Everflowing Chalice, id: it}]
      bob: []
  ask: {tap: it}
  expect: ['']

- name: Magus of the Moon strips a land's own ability
  source: 'ruling: Magus of the Moon (2021-03-19)'
  note: Only the Mountain ability is left.
  board:
    battlefield:
      you: [{card: Ancient Tomb, id: it}]
      bob: [Magus of the Moon]
  ask: {tap: it}
  expect: [R]

- name: Imprisoned in the Moon lets a later grant through
  source: 'ruling: Imprisoned in the Moon (2016-07-13)'
  note: The Lantern came afterwards, so its ability stays.
  board:
    battlefield:
      you: [{card: Grizzly Bears, id: it}, {card: Chromatic Lantern, timestamp: 2}]
      bob: [{card: Imprisoned in the Moon, attached_to: it, timestamp: 1}]
  ask: {tap: it}
  expect: [W, U, B, R, G, C]

- name: Nimbus Maze reads subtypes
  source: 'ruling: Nimbus Maze (2017-11-17)'
  note: One dual land opens both colored abilities.
  board:
    battlefield:
      you: [{card: Nimbus Maze, id: it}, Hallowed Fountain]
      bob: []
  ask: {tap: it}
  expect: [W, U, C]
