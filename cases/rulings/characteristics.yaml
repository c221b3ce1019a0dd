- name: Kenrith's Transformation on a legendary artifact creature
  source: 'ruling: Kenrith''s Transformation (2019-10-04)'
  note: Legendary stays and artifact goes.
  board:
    battlefield:
      you:
        - {card: 'Karn, Silver Golem', id: it}
        - {card: Kenrith's Transformation, id: aura, attached_to: it}
      bob: []
  ask: {characteristics: it}
  expect: {supertypes: [Legendary], types: [Creature], subtypes: [Elk], colors: [G], power: 3, toughness: 3}

- name: Darksteel Mutation beats a defining ability
  source: 'ruling: Darksteel Mutation (2013-10-17)'
  note: The set size applies after the star is worked out.
  board:
    battlefield:
      you: [{card: Nightmare, id: it}, 4 Swamp, {card: Darksteel Mutation, id: aura, attached_to: it}]
      bob: []
  ask: {characteristics: it}
  expect: {power: 0, toughness: 1, keywords: [indestructible]}

- name: Darksteel Mutation yields to a later size
  source: 'ruling: Darksteel Mutation (2013-10-17)'
  note: The newer Aura sets the size.
  board:
    battlefield:
      you:
        - {card: Grizzly Bears, id: it}
        - {card: Darksteel Mutation, attached_to: it, timestamp: 1}
        - {card: Lignify, attached_to: it, timestamp: 2}
      bob: []
  ask: {characteristics: it}
  expect: {power: 0, toughness: 4}

- name: Imprisoned in the Moon keeps a legend legendary
  source: 'ruling: Imprisoned in the Moon (2016-07-13)'
  note: Supertypes are untouched.
  board:
    battlefield:
      you:
        - {card: 'Isamaru, Hound of Konda', id: it}
        - {card: Imprisoned in the Moon, id: aura, attached_to: it}
      bob: []
  ask: {characteristics: it}
  expect: {supertypes: [Legendary], types: [Land], colors: []}

- name: Vesuva copies a copy
  source: 'ruling: Vesuva (2021-03-19)'
  note: It becomes what the other land is copying.
  board:
    battlefield:
      you: [{card: Vesuva, id: it, copy_of: stage}, {card: Thespian's Stage, id: stage, copy_of: Forest}]
      bob: []
  ask: {characteristics: it}
  expect: {supertypes: [Basic], subtypes: [Forest]}

- name: Oko, Thief of Crowns makes a legendary Elk
  source: 'ruling: Oko, Thief of Crowns (2019-10-04)'
  note: The artifact type goes and the supertype stays.
  board:
    battlefield:
      you: [{card: Mox Amber, id: it}]
      bob: []
    effects: [{card: 'Oko, Thief of Crowns', controller: bob, ability: 2, target: it}]
  ask: {characteristics: it}
  expect: {supertypes: [Legendary], types: [Creature], subtypes: [Elk], colors: [G], power: 3}

- name: Allosaurus Shepherd overrides an older size
  source: 'ruling: Allosaurus Shepherd (2020-06-23)'
  note: Its 5/5 is newer than Humility's 1/1.
  board:
    battlefield:
      you: [{card: Llanowar Elves, id: it}]
      bob: [{card: Humility, timestamp: 1}]
    effects: [{card: Allosaurus Shepherd, controller: you, timestamp: 2}]
  ask: {characteristics: it}
  expect: {power: 5, toughness: 5}

- name: Imposter Mech drops creature types
  source: 'ruling: Imposter Mech (2022-02-18)'
  note: They go with the creature card type.
  board:
    battlefield:
      you: [{card: Imposter Mech, id: it, copy_of: bob/Grizzly Bears}]
      bob: [Grizzly Bears]
  ask: {characteristics: it}
  expect: {types: [Artifact], subtypes: [Vehicle]}

- name: Sudden Spoiling leaves counters working
  source: 'ruling: Sudden Spoiling (2021-03-19)'
  note: Counters add to the new 0/2.
  board:
    battlefield:
      you: [{card: Serra Angel, id: it, counters: {+1/+1: 2}}]
      bob: []
    effects: [{card: Sudden Spoiling, controller: bob, target: you}]
  ask: {characteristics: it}
  expect: {power: 2, toughness: 4, keywords: []}

- name: Lignify lets a later ability through
  source: 'ruling: Lignify (2007-10-01)'
  note: Flight arrived after the loss.
  board:
    battlefield:
      you:
        - {card: Serra Angel, id: it}
        - {card: Lignify, attached_to: it, timestamp: 1}
        - {card: Flight, attached_to: it, timestamp: 2}
      bob: []
  ask: {characteristics: it}
  expect: {keywords: [flying], subtypes: [Treefolk]}

- name: Dress Down lets a later ability through
  source: 'ruling: Dress Down (2021-06-18)'
  note: The Angel loses its own and keeps the new one.
  board:
    battlefield:
      you: [{card: Serra Angel, id: it}, {card: Dress Down, timestamp: 1}, {card: Fervor, timestamp: 2}]
      bob: []
  ask: {characteristics: it}
  expect: {keywords: [haste]}

- name: Magus of the Moon leaves supertypes
  source: 'ruling: Magus of the Moon (2021-03-19)'
  note: The land is still legendary and still not basic.
  board:
    battlefield:
      you: [{card: Gaea's Cradle, id: it}]
      bob: [Magus of the Moon]
  ask: {characteristics: it}
  expect: {supertypes: [Legendary], subtypes: [Mountain]}

- name: Sludge Monster spares a Horror
  source: 'ruling: Sludge Monster (2021-09-24)'
  note: A changeling is a Horror, so the slime does nothing.
  board:
    battlefield:
      you: [{card: Chameleon Colossus, id: it, counters: {slime: 1}}]
      bob: [Sludge Monster]
  ask: {characteristics: it}
  expect: {power: 4, toughness: 4}

- name: Copy Artifact stops being blue
  source: 'ruling: Copy Artifact (2004-10-04)'
  note: Color is among the copied values.
  board:
    battlefield:
      you: [{card: Copy Artifact, id: it, copy_of: Sol Ring}]
      bob: []
  ask: {characteristics: it}
  expect: {colors: [], types: [Artifact, Enchantment]}

- name: Frogify keeps a Vehicle a creature
  source: 'ruling: Frogify (2020-08-07)'
  note: The Aura itself supplies the creature type.
  board:
    battlefield:
      you: [{card: Smuggler's Copter, id: it}, {card: Frogify, id: aura, attached_to: it}]
      bob: []
  ask: {characteristics: it}
  expect: {types: [Creature], colors: [U], power: 1, toughness: 1}

- name: Polymorphist's Jest keeps other card types
  source: 'ruling: Polymorphist''s Jest (2014-07-18)'
  note: The Frog is still a legendary artifact.
  board:
    battlefield:
      you: [{card: 'Karn, Silver Golem', id: it}]
      bob: []
    effects: [{card: Polymorphist's Jest, controller: bob, target: you}]
  ask: {characteristics: it}
  expect: {supertypes: [Legendary], types: [Artifact, Creature], subtypes: [Frog], colors: [U]}

- name: Opalescence older than Humility
  source: 'ruling: Opalescence (2009-10-01)'
  note: Humility still shrinks Worship after losing its ability.
  board:
    battlefield:
      you: [{card: Opalescence, timestamp: 1}, {card: Humility, timestamp: 2}, {card: Worship, id: it}]
      bob: []
  ask: {characteristics: it}
  expect: {types: [Creature, Enchantment], power: 1, toughness: 1}

- name: March of the Machines on an artifact land
  source: 'ruling: March of the Machines (2004-12-01)'
  note: It stays a land and has size zero.
  board:
    battlefield:
      you: [March of the Machines, {card: Seat of the Synod, id: it}]
      bob: []
  ask: {characteristics: it}
  expect: {types: [Artifact, Creature, Land], power: 0, toughness: 0}

- name: Twisted Image switches last
  source: 'ruling: Twisted Image (2013-04-15)'
  note: 'A later bonus is swapped too: 4/2 becomes 2/4.'
  board:
    battlefield:
      you: [{card: Grizzly Bears, id: it}, {card: Bonesplitter, attached_to: it, timestamp: 2}]
      bob: []
    effects: [{card: Twisted Image, controller: you, target: it, timestamp: 1}]
  ask: {characteristics: it}
  expect: {power: 2, toughness: 4}

- name: Twisted Image twice over
  source: 'ruling: Twisted Image (2013-04-15)'
  note: Two swaps cancel.
  board:
    battlefield:
      you: [{card: Giant Spider, id: it}]
      bob: []
    effects: [{card: Twisted Image, controller: you, target: it}, {card: Twisted Image, controller: you, target: it}]
  ask: {characteristics: it}
  expect: {power: 2, toughness: 4}

- name: Archetype of Imagination on both sides
  source: 'ruling: Archetype of Imagination (2014-02-01)'
  note: Each denies what the other grants.
  board:
    battlefield:
      you: [Archetype of Imagination, {card: Grizzly Bears, id: it}]
      bob: [Archetype of Imagination]
  ask: {characteristics: it}
  expect: {keywords: []}

- name: Doran, the Siege Tower leaves power alone
  source: 'ruling: Doran, the Siege Tower (2007-10-01)'
  note: Only damage assignment changes.
  board:
    battlefield:
      you: ['Doran, the Siege Tower', {card: Giant Spider, id: it}]
      bob: []
  ask: {characteristics: it}
  expect: {power: 2, toughness: 4}

- name: Thousand-Year Elixir grants no haste
  source: 'ruling: Thousand-Year Elixir (2007-10-01)'
  note: It is a permission, not a keyword.
  board:
    battlefield:
      you: [Thousand-Year Elixir, {card: Llanowar Elves, id: it}]
      bob: []
  ask: {characteristics: it}
  expect: {keywords: []}
