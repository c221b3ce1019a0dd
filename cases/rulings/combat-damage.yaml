- name: Fiery Emancipation triples after trample
  source: 'ruling: Fiery Emancipation (2020-06-23)'
  note: Only one real point can spill over.
  board:
    battlefield:
      you: [Fiery Emancipation, {card: War Mammoth, id: it, attacking: bob}]
      bob: [{card: Grizzly Bears, blocking: it}]
  ask: {combat-damage: bob}
  expect: [0, 3]

- name: Torbran, Thane of Red Fell adds after trample
  source: 'ruling: Torbran, Thane of Red Fell (2019-10-04)'
  note: Up to four points spill over, and any spill gains two.
  board:
    battlefield:
      you: ['Torbran, Thane of Red Fell', {card: Quartzwood Crasher, id: it, attacking: bob}]
      bob: [{card: Grizzly Bears, blocking: it}]
  ask: {combat-damage: bob}
  expect: [0, 3, 4, 5, 6]

- name: Temple Altisaur does not hinder trample
  source: 'ruling: Temple Altisaur (2018-01-19)'
  note: Lethal damage is judged before prevention.
  board:
    battlefield:
      you: [{card: Colossal Dreadmaw, id: it, attacking: bob}]
      bob: [Temple Altisaur, {card: Orazca Raptor, blocking: it}]
  ask: {combat-damage: bob}
  expect: [0, 1, 2]

- name: Inquisitor's Flail twice over
  source: 'ruling: Inquisitor''s Flail (2011-09-22)'
  note: Two Flails quadruple the Bears' two.
  board:
    battlefield:
      you:
        - {card: Grizzly Bears, id: it, attacking: bob}
        - {card: Inquisitor's Flail, attached_to: it}
        - {card: Inquisitor's Flail, attached_to: it}
      bob: []
  ask: {combat-damage: bob}
  expect: [8]

- name: Calamity Bearer doubles after trample
  source: 'ruling: Calamity Bearer (2021-02-05)'
  note: The 5/3 Giant can spill up to three before doubling.
  board:
    battlefield:
      you: [Calamity Bearer, {card: Hill Giant, id: it, attacking: bob}, {card: Rancor, attached_to: it}]
      bob: [{card: Grizzly Bears, blocking: it}]
  ask: {combat-damage: bob}
  expect: [0, 2, 4, 6]

- name: Djeru, With Eyes Open against two attackers
  source: 'ruling: Djeru, With Eyes Open (2017-07-14)'
  note: Each source loses a point.
  board:
    battlefield:
      you: [{card: Grizzly Bears, attacking: it}, {card: Hill Giant, attacking: it}]
      bob: ['Djeru, With Eyes Open', {card: Jace Beleren, id: it}]
  ask: {combat-damage: it}
  expect: [3]

- name: Drana, Liberator of Malakir grows the slower attackers
  source: 'ruling: Drana, Liberator of Malakir (2015-08-25)'
  note: First 2 and 2, then the Bears for 3.
  board:
    battlefield:
      you:
        - {card: 'Drana, Liberator of Malakir', attacking: bob}
        - {card: White Knight, attacking: bob}
        - {card: Grizzly Bears, attacking: bob}
      bob: []
  ask: {combat-damage: bob}
  expect: [7]

- name: Fog Bank against trample
  source: 'ruling: Fog Bank (2017-11-17)'
  note: Two must go to the wall and the rest may pass.
  board:
    battlefield:
      you: [{card: Colossal Dreadmaw, id: it, attacking: bob}]
      bob: [{card: Fog Bank, blocking: it}]
  ask: {combat-damage: bob}
  expect: [0, 1, 2, 3, 4]

- name: Phytohydra grows before it strikes back
  source: 'ruling: Phytohydra (2005-10-01)'
  note: Two first-strike damage makes it a 3/3.
  board:
    battlefield:
      you: [{card: Youthful Knight, id: it, attacking: bob}]
      bob: [{card: Phytohydra, blocking: it}]
  ask: {combat-damage: it}
  expect: [3]

- name: Doran, the Siege Tower affects an opponent's attacker
  source: 'ruling: Doran, the Siege Tower (2007-10-01)'
  note: The 2/4 hits for four.
  board:
    battlefield:
      you: [{card: Giant Spider, attacking: bob}]
      bob: ['Doran, the Siege Tower']
  ask: {combat-damage: bob}
  expect: [4]

- name: Vizier of Remedies does not lessen infect damage
  source: 'ruling: Vizier of Remedies (2017-04-18)'
  note: Only the counters shrink.
  board:
    battlefield:
      you: [{card: Blight Mamba, id: it, attacking: bob}]
      bob: [{card: Vizier of Remedies, id: vizier, blocking: it}]
  ask: {combat-damage: vizier}
  expect: [1]
