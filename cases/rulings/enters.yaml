- name: Primal Vigor doubles entering counters
  source: 'ruling: Primal Vigor (2013-10-17)'
  note: Three become six, whoever controls it.
  board:
    battlefield:
      you: []
      bob: [Primal Vigor]
  ask: {enters: Triskelion}
  expect: [{counters: {+1/+1: 6}}]

- name: Hardened Scales adds to entering counters
  source: 'ruling: Hardened Scales (2014-09-20)'
  note: X of two gives three.
  board:
    battlefield:
      you: [Hardened Scales]
      bob: []
  ask: {enters: Walking Ballista, x: 2}
  expect: [{counters: {+1/+1: 3}}]

- name: Solemnity stops entering counters
  source: 'ruling: Solemnity (2017-07-14)'
  note: The creature arrives bare.
  board:
    battlefield:
      you: []
      bob: [Solemnity]
  ask: {enters: Triskelion}
  expect: [{}]

- name: Anointed Procession doubles each kind
  source: 'ruling: Anointed Procession (2017-04-18)'
  note: All three tokens come in pairs.
  board:
    battlefield:
      you: [Anointed Procession]
      bob: []
  ask: {enters: Trostani's Summoner}
  expect: [{tokens: {Knight: 2, Centaur: 2, Rhino: 2}}]

- name: Crystalline Crawler with no mana spent
  source: 'ruling: Crystalline Crawler (2016-11-08)'
  note: No colors were paid, so no counters.
  board:
    battlefield:
      you: []
      bob: []
  ask: {enters: Crystalline Crawler}
  expect: [{}]

- name: Panharmonicon twice over
  source: 'ruling: Panharmonicon (2021-03-19)'
  note: Each adds one trigger, for three.
  board:
    battlefield:
      you: [Panharmonicon, Panharmonicon]
      bob: []
  ask: {enters: Thraben Inspector}
  expect: [{tokens: {Clue: 3}}]

- name: Yarok, the Desecrated twice over
  source: 'ruling: Yarok, the Desecrated (2019-07-12)'
  note: Each adds one trigger, for three.
  board:
    battlefield:
      you: ['Yarok, the Desecrated', 'Yarok, the Desecrated']
      bob: []
  ask: {enters: Gilded Goose}
  expect: [{tokens: {Food: 3}}]

- name: Rhythm of the Wild offers a counter or haste
  source: 'ruling: Rhythm of the Wild (2019-01-25)'
  note: The choice is made on the way in.
  board:
    battlefield:
      you: [Rhythm of the Wild]
      bob: []
  ask: {enters: Grizzly Bears}
  expect: [{}, {counters: {+1/+1: 1}}]

- name: Mycoloth on an empty board
  source: 'ruling: Mycoloth (2008-10-01)'
  note: It cannot eat itself.
  board:
    battlefield:
      you: []
      bob: []
  ask: {enters: Mycoloth}
  expect: [{}]

- name: Vorinclex, Monstrous Raider halves an opponent's entering counters
  source: 'ruling: Vorinclex, Monstrous Raider (2021-02-05)'
  note: The newcomer's controller is the one who puts them on.
  board:
    battlefield:
      you: []
      bob: ['Vorinclex, Monstrous Raider']
  ask: {enters: Triskelion}
  expect: [{counters: {+1/+1: 1}}]

- name: Master Biomancer uses its power as it is now
  source: 'derived: CR 614.1c, 616.1'
  note: The anthem makes it 3, and Hardened Scales adds one.
  board:
    battlefield:
      you: [Master Biomancer, Hardened Scales, Glorious Anthem]
  ask: {enters: Grizzly Bears}
  expect: [{counters: {'+1/+1': 4}}]
