- name: Kindred Dominance and a lone creature
  source: 'ruling: Kindred Dominance (2017-08-25)'
  note: Naming one of its types saves it; naming another does not.
  board:
    battlefield:
      you: []
      bob: [{card: Llanowar Elves, id: it}]
  ask: {destroys: Kindred Dominance}
  expect: {it: [graveyard, survives]}

- name: Bear Umbra on an indestructible creature
  source: 'ruling: Bear Umbra (2018-07-13)'
  note: Nothing is destroyed, so the Aura is not spent.
  board:
    battlefield:
      you: []
      bob: [{card: Darksteel Myr, id: it}, {card: Bear Umbra, id: aura, attached_to: it}]
  ask: {destroys: Day of Judgment}
  expect: {}

- name: Snake Umbra where regeneration is barred
  source: 'ruling: Snake Umbra (2018-07-13)'
  note: Umbra armor is a different effect.
  board:
    battlefield:
      you: []
      bob: [{card: Grizzly Bears, id: it}, {card: Snake Umbra, id: aura, attached_to: it}]
  ask: {destroys: Wrath of God}
  expect: {aura: [graveyard]}

- name: Fumigate spares the indestructible
  source: 'ruling: Fumigate (2016-09-20)'
  note: Only the Bears die.
  board:
    battlefield:
      you: []
      bob: [Darksteel Myr, {card: Grizzly Bears, id: it}]
  ask: {destroys: Fumigate}
  expect: {it: [graveyard]}

- name: Martial Coup for five
  source: 'ruling: Martial Coup (2009-02-01)'
  note: The creatures that were already there die.
  board:
    battlefield:
      you: []
      bob: [{card: Grizzly Bears, id: it}]
  ask: {destroys: Martial Coup, x: 5}
  expect: {it: [graveyard]}

- name: Blast Zone at zero hits plain tokens
  source: 'ruling: Blast Zone (2019-05-03)'
  note: A Treasure has mana value zero.
  board:
    battlefield:
      you: [{card: Blast Zone, id: zone}]
      bob: [{token: Treasure, id: it}, Sol Ring, Forest]
  ask: {destroys: zone, ability: 3}
  expect: {it: [graveyard]}

- name: Blood Money and regeneration
  source: 'ruling: Blood Money (2022-06-10)'
  note: The shield saves one creature.
  board:
    battlefield:
      you: []
      bob: [{card: Grizzly Bears, regeneration: 1}, {card: Hill Giant, id: it}]
  ask: {destroys: Blood Money}
  expect: {it: [graveyard]}

- name: Nevinyrral's Disk destroys itself
  source: 'ruling: Nevinyrral''s Disk (2020-11-10)'
  note: It is still there when its ability resolves.
  board:
    battlefield:
      you: [{card: Nevinyrral's Disk, id: it}]
      bob: [Forest]
  ask: {destroys: it}
  expect: {it: [graveyard]}

- name: Nevinyrral's Disk made indestructible
  source: 'ruling: Nevinyrral''s Disk (2020-11-10)'
  note: It is not sacrificed, so it stays.
  board:
    battlefield:
      you: [{card: Nevinyrral's Disk, id: it}, Darksteel Forge]
      bob: [{card: Sol Ring, id: ring}]
  ask: {destroys: it}
  expect: {ring: [graveyard]}

- name: Deadly Tempest and two kinds of survivor
  source: 'ruling: Deadly Tempest (2015-11-04)'
  note: Neither the shielded nor the indestructible creature dies.
  board:
    battlefield:
      you: []
      bob: [Darksteel Myr, {card: Grizzly Bears, regeneration: 1}]
  ask: {destroys: Deadly Tempest}
  expect: {}

- name: Kaya's Wrath with the graveyard shut
  source: 'ruling: Kaya''s Wrath (2019-01-25)'
  note: A destroyed creature may end up elsewhere.
  board:
    battlefield:
      you: [{card: Grizzly Bears, id: it}, Darksteel Myr]
      bob: [Rest in Peace]
  ask: {destroys: Kaya's Wrath}
  expect: {it: [exile]}

- name: Ratchet Bomb at zero hits an X cost
  source: 'ruling: Ratchet Bomb (2020-08-07)'
  note: The Ballista's counters do not raise its mana value.
  board:
    battlefield:
      you: [{card: Ratchet Bomb, id: bomb}]
      bob: [{card: Walking Ballista, id: it, counters: {+1/+1: 3}}]
  ask: {destroys: bomb, ability: 2}
  expect: {it: [graveyard]}

- name: Ratchet Bomb at zero misses a token copy
  source: 'ruling: Ratchet Bomb (2020-08-07)'
  note: The copy has a cost and the Clue has none.
  board:
    battlefield:
      you: [{card: Ratchet Bomb, id: bomb}]
      bob: [{token: Clue, id: it}, {token: true, copy_of: Sol Ring}]
  ask: {destroys: bomb, ability: 2}
  expect: {it: [graveyard]}

- name: All Is Dust ignores indestructible
  source: 'derived: CR 701.21a'
  note: A sacrifice is not destruction, and colorless permanents stay.
  board:
    battlefield:
      you: ['Avacyn, Angel of Hope', Sol Ring]
  ask: {destroys: All Is Dust}
  expect: {'you/Avacyn, Angel of Hope': [graveyard]}
