- name: Trinisphere comes after a reduction
  source: 'ruling: Trinisphere (2020-08-07)'
  note: The floor is applied last, so two lands fall short.
  board:
    battlefield:
      you: [2 Mountain, Goblin Electromancer]
      bob: [Trinisphere]
  ask: {pay: Lightning Strike}
  expect: false

- name: Trinisphere comes after an increase
  source: 'ruling: Trinisphere (2020-08-07)'
  note: Thalia makes it two, and the floor three, not four.
  board:
    battlefield:
      you: [3 Mountain]
      bob: [Trinisphere, 'Thalia, Guardian of Thraben']
  ask: {pay: Lightning Bolt}
  expect: true

- name: Trinisphere tapped before casting
  source: 'derived: CR 117.1d, 601.2f'
  note: Urza taps it for mana first, so no floor is left when the cost is set.
  board:
    battlefield:
      you: [Trinisphere, 'Urza, Lord High Artificer']
  ask: {pay: Sol Ring}
  expect: true

- name: Life does not count toward Trinisphere
  source: 'derived: CR 107.4f, 601.2f'
  note: Three mana are due however the Phyrexian symbols are paid.
  board:
    battlefield:
      you: [2 Swamp]
      bob: [Trinisphere]
  ask: {pay: Dismember}
  expect: false

- name: Goblin Electromancer leaves colored mana alone
  source: 'ruling: Goblin Electromancer (2018-10-05)'
  note: There is no generic mana to take off.
  board:
    battlefield:
      you: [Island, Goblin Electromancer]
  ask: {pay: Counterspell}
  expect: false

- name: Goblin Electromancer cancels Thalia
  source: 'ruling: Thalia, Guardian of Thraben (2018-03-16)'
  note: The increase comes first, which gives the reduction something to remove.
  board:
    battlefield:
      you: [Mountain, Goblin Electromancer]
      bob: ['Thalia, Guardian of Thraben']
  ask: {pay: Lightning Bolt}
  expect: true

- name: Foundry Inspector reduces X
  source: 'ruling: Foundry Inspector (2016-09-20)'
  note: 'X is chosen first: two twice, less one, is three.'
  board:
    battlefield:
      you: [3 Wastes, Foundry Inspector]
  ask: {pay: Walking Ballista, max-x: true}
  expect: 2

- name: Foundry Inspector sacrificed once the cost is locked in
  source: 'derived: CR 601.2f, 601.2g'
  note: It takes one off, and then makes the other two.
  board:
    battlefield:
      you: [Foundry Inspector, Ashnod's Altar]
  ask: {pay: Palladium Myr}
  expect: true

- name: Ghalta counts a creature that is then sacrificed
  source: 'ruling: Ghalta, Primal Hunger (2018-01-19)'
  note: Six power leaves six to pay; a Bear sacrificed afterward does not raise it.
  board:
    battlefield:
      you: [3 Grizzly Bears, Ashnod's Altar, 2 Forest]
  ask: {pay: 'Ghalta, Primal Hunger'}
  expect: true

- name: Ghalta always needs two green
  source: 'ruling: Ghalta, Primal Hunger (2018-01-19)'
  note: Spare power does not reach the colored symbols.
  board:
    battlefield:
      you: [2 Colossal Dreadmaw, Forest, Wastes]
  ask: {pay: 'Ghalta, Primal Hunger'}
  expect: false

- name: Edgewalker reduces the chosen half of a hybrid symbol
  source: 'ruling: Edgewalker (2008-08-01)'
  note: One symbol is announced as white and one as black, and both are removed.
  board:
    battlefield:
      you: [Edgewalker]
    cards:
      - {name: Cleric of the Two Roads, type_line: Creature — Cleric, mana_cost: '{W/B}{W/B}', power: '1', toughness: '1'}
  ask: {pay: Cleric of the Two Roads}
  expect: true

- name: A reduction reaches the generic half of Reaper King
  source: 'ruling: Reaper King (2008-05-01)'
  note: Green is announced as two generic, which the two Inspectors remove.
  board:
    battlefield:
      you: [Plains, Island, Swamp, Mountain, 2 Foundry Inspector]
  ask: {pay: Reaper King}
  expect: true

- name: Reaper King with one color missing
  source: 'ruling: Reaper King (2008-05-01)'
  note: The missing color takes two mana, so five lands are one short.
  board:
    battlefield:
      you: [Plains, Island, Swamp, 2 Mountain]
  ask: {pay: Reaper King}
  expect: false

- name: An Elf cannot both make mana and convoke
  source: 'ruling: Chord of Calling (2021-03-19)'
  note: Each Elf is worth one, either way.
  board:
    battlefield:
      you: [2 Llanowar Elves, 2 Forest]
  ask: {pay: Chord of Calling, max-x: true}
  expect: 1

- name: Wall of Roots both makes mana and convokes
  source: 'derived: CR 702.51a'
  note: Its mana ability leaves it untapped.
  board:
    battlefield:
      you: [Wall of Roots, Forest]
  ask: {pay: Chord of Calling, x: 0}
  expect: true

- name: Improvise pays no colored mana
  source: 'ruling: Whir of Invention (2017-02-09)'
  note: The artifacts cannot stand in for the third blue.
  board:
    battlefield:
      you: [2 Island, 3 Ornithopter]
  ask: {pay: Whir of Invention, x: 0}
  expect: false

- name: Delve pays only generic mana
  source: 'ruling: Gurmag Angler (2021-03-19)'
  note: A seventh card does not pay the black.
  board:
    battlefield:
      you: [Island]
    players: {you: {graveyard: [Forest, Forest, Forest, Forest, Forest, Forest, Forest]}}
  ask: {pay: Gurmag Angler}
  expect: false

- name: Kinnan's extra mana has no restriction
  source: 'ruling: Kinnan, Bonder Prodigy (2020-04-17)'
  note: The Engineer's mana is for artifacts, but the extra one comes from Kinnan.
  board:
    battlefield:
      you: ['Kinnan, Bonder Prodigy', Vedalken Engineer]
  ask: {pay: '{U}'}
  expect: true

- name: Nyxbloom Ancient keeps a restriction
  source: 'ruling: Nyxbloom Ancient (2020-01-24)'
  note: All nine mana are for artifact spells.
  board:
    battlefield:
      you: [Nyxbloom Ancient, Mishra's Workshop]
  ask: {pay: '{1}'}
  expect: false

- name: Two Nyxbloom Ancients leave Wild Growth alone
  source: 'ruling: Nyxbloom Ancient (2020-01-24)'
  note: Nine from the Forest and one from the trigger.
  board:
    battlefield:
      you: [2 Nyxbloom Ancient, Forest, {card: Wild Growth, attached_to: Forest}]
  ask: {pay: '{X}', max-x: true}
  expect: 10

- name: Pili-Pala must be tapped
  source: 'ruling: Pili-Pala (2008-05-01)'
  note: An untapped one cannot pay the untap symbol.
  board:
    battlefield:
      you: [Pili-Pala, 2 Wastes]
  ask: {pay: '{G}'}
  expect: false

- name: Mana Reflection does not double Pili-Pala
  source: 'ruling: Pili-Pala (2008-05-01)'
  note: Untapping for mana is not tapping for mana.
  board:
    battlefield:
      you: [{card: Pili-Pala, tapped: true}, Mana Reflection, Wastes]
  ask: {pay: '{G}{G}'}
  expect: false

- name: Jegantha pays no generic mana
  source: 'ruling: Jegantha, the Wellspring (2020-04-17)'
  note: Five mana, and none of it may pay the one.
  board:
    battlefield:
      you: ['Jegantha, the Wellspring']
  ask: {pay: Grizzly Bears}
  expect: false

- name: Training Grounds reduces X
  source: 'ruling: Training Grounds (2010-06-15)'
  note: Three lands and two off.
  board:
    battlefield:
      you: [Steel Hellkite, Training Grounds, 3 Wastes]
  ask: {pay: Steel Hellkite, ability: 2, max-x: true}
  expect: 5

- name: Snow mana from a snow filter
  source: 'derived: CR 107.4h'
  note: The Astrolabe is a snow source, though the Forest that feeds it is not.
  board:
    battlefield:
      you: [Arcum's Astrolabe, Forest]
  ask: {pay: '{S}'}
  expect: true

- name: A painland at 1 life
  source: 'derived: CR 601.2g, 704.3'
  note: The damage is no cost, and state-based actions wait until the spell is cast.
  board:
    battlefield:
      you: [Shivan Reef]
    players: {you: {life: 1}}
  ask: {pay: Lightning Bolt}
  expect: true

- name: Mana Confluence twice at 1 life
  source: 'derived: CR 119.4'
  note: The second payment finds no life left.
  board:
    battlefield:
      you: [2 Mana Confluence]
    players: {you: {life: 1}}
  ask: {pay: '{G}{G}'}
  expect: false

- name: K'rrik's life counts toward Trinisphere
  source: 'derived: CR 601.2f, 601.2h'
  note: The total stays {2}{B}. Only the way to pay it changes.
  board:
    battlefield:
      you: ["K'rrik, Son of Yawgmoth", 2 Wastes]
      bob: [Trinisphere]
  ask: {pay: Dark Ritual}
  expect: true

- name: K'rrik must still be there when the cost is paid
  source: 'derived: CR 601.2g, 601.2h'
  note: Once he is sacrificed for the generic mana, life no longer pays for black.
  board:
    battlefield:
      you: ["K'rrik, Son of Yawgmoth", Ashnod's Altar]
  ask: {pay: Night's Whisper}
  expect: false

- name: Platinum Emperion stops Phyrexian mana
  source: 'derived: CR 119.8'
  note: A player who cannot lose life cannot pay any.
  board:
    battlefield:
      you: [Platinum Emperion]
  ask: {pay: Gitaxian Probe}
  expect: false

- name: Yasharn stops a Treasure
  source: 'derived: CR 101.2'
  note: A mana ability is an activated ability, and a Treasure is no land.
  board:
    battlefield:
      you: [{token: Treasure}]
      bob: ['Yasharn, Implacable Earth']
  ask: {pay: '{R}'}
  expect: false

- name: Yasharn lets a land be sacrificed
  source: 'derived: CR 101.2'
  note: The ban spares lands.
  board:
    battlefield:
      you: [Crystal Vein]
      bob: ['Yasharn, Implacable Earth']
  ask: {pay: '{2}'}
  expect: true

- name: A reduction comes off the black-only X of Consume Spirit
  source: 'derived: CR 601.2f'
  note: One Swamp and the reduction pay for X.
  board:
    battlefield:
      you: [2 Swamp, 3 Forest, Jet Medallion]
  ask: {pay: Consume Spirit, max-x: true}
  expect: 2

- name: Crypt Rats takes only black mana for X
  source: 'derived: CR 602.2b'
  note: The Forests are no help.
  board:
    battlefield:
      you: [Crypt Rats, 2 Swamp, 3 Forest]
  ask: {pay: Crypt Rats, ability: 1, max-x: true}
  expect: 2

- name: Myr Superion refuses mana from a land
  source: 'derived: CR 601.2h'
  note: Only one of the two mana would come from a creature.
  board:
    battlefield:
      you: [Llanowar Elves, Forest]
  ask: {pay: Myr Superion}
  expect: false

- name: Myr Superion from two Elves
  source: 'derived: CR 601.2h'
  note: Both mana come from creatures.
  board:
    battlefield:
      you: [2 Llanowar Elves]
  ask: {pay: Myr Superion}
  expect: true

- name: Aluren serves every player
  source: 'derived: CR 118.9'
  note: The offer is not only for its controller.
  board:
    battlefield:
      you: []
      bob: [Aluren]
  ask: {pay: Grizzly Bears}
  expect: true
