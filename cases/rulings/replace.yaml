- name: Fiery Emancipation ordered with a bonus
  source: 'ruling: Fiery Emancipation (2020-06-23)'
  note: The victim picks 3x3+2 or (3+2)x3.
  board:
    battlefield:
      you: [Fiery Emancipation, 'Torbran, Thane of Red Fell']
      bob: []
  ask: {replace: damage, source: Lightning Bolt, to: bob, amount: 3}
  expect: [11, 15]

- name: Torbran, Thane of Red Fell after full prevention
  source: 'ruling: Torbran, Thane of Red Fell (2019-10-04)'
  note: Preventing the single point first leaves nothing to raise.
  board:
    battlefield:
      you: ['Torbran, Thane of Red Fell']
      bob: [Urza's Armor]
  ask: {replace: damage, source: Gut Shot, to: bob, amount: 1}
  expect: [0, 2]

- name: Gisela, Blade of Goldnight on both sides
  source: 'ruling: Gisela, Blade of Goldnight (2018-03-16)'
  note: Halving first gives 2 and doubling first gives 3.
  board:
    battlefield:
      you: ['Gisela, Blade of Goldnight']
      bob: ['Gisela, Blade of Goldnight']
  ask: {replace: damage, source: Lightning Bolt, to: bob, amount: 3}
  expect: [2, 3]

- name: Angrath's Marauders three times over
  source: 'ruling: Angrath''s Marauders (2017-09-29)'
  note: Three doublings make eight.
  board:
    battlefield:
      you: [Angrath's Marauders, Angrath's Marauders, Angrath's Marauders]
      bob: []
  ask: {replace: damage, source: Lightning Bolt, to: bob, amount: 3}
  expect: [24]

- name: Dictate of the Twin Gods on both sides
  source: 'ruling: Dictate of the Twin Gods (2014-04-26)'
  note: Each doubles, whoever controls it.
  board:
    battlefield:
      you: [Dictate of the Twin Gods]
      bob: [Dictate of the Twin Gods]
  ask: {replace: damage, source: Lightning Bolt, to: bob, amount: 3}
  expect: [12]

- name: Temple Altisaur twice over
  source: 'ruling: Temple Altisaur (2018-01-19)'
  note: One point always gets through.
  board:
    battlefield:
      you: []
      bob: [Temple Altisaur, Temple Altisaur, {card: Colossal Dreadmaw, id: it}]
  ask: {replace: damage, source: Lightning Bolt, to: it, amount: 3}
  expect: [1]

- name: Insult cast twice
  source: 'ruling: Insult // Injury (2017-04-18)'
  note: Both doublings last the turn.
  board:
    battlefield:
      you: []
      bob: []
    effects: [{card: Insult, controller: you}, {card: Insult, controller: you}]
  ask: {replace: damage, source: Lightning Bolt, to: bob, amount: 3}
  expect: [12]

- name: Rem Karolus, Stalwart Slayer ignores a permanent's damage
  source: 'ruling: Rem Karolus, Stalwart Slayer (2021-09-24)'
  note: A pinger is no spell.
  board:
    battlefield:
      you: ['Rem Karolus, Stalwart Slayer', {card: Prodigal Pyromancer, id: it}]
      bob: []
  ask: {replace: damage, source: it, to: bob, amount: 1}
  expect: [1]

- name: Curse of Bloodletting twice over
  source: 'ruling: Curse of Bloodletting (2011-01-22)'
  note: Two Curses quadruple.
  board:
    battlefield:
      you:
        - {card: Curse of Bloodletting, attached_to: bob}
        - {card: Curse of Bloodletting, attached_to: bob}
      bob: []
  ask: {replace: damage, source: Lightning Bolt, to: bob, amount: 3}
  expect: [12]

- name: Fire Servant twice over
  source: 'ruling: Fire Servant (2010-08-15)'
  note: The doublings stack.
  board:
    battlefield:
      you: [Fire Servant, Fire Servant]
      bob: []
  ask: {replace: damage, source: Lightning Bolt, to: bob, amount: 3}
  expect: [12]

- name: Calamity Bearer ordered with prevention
  source: 'ruling: Calamity Bearer (2021-02-05)'
  note: The victim picks (3-1)x2 or 3x2-1.
  board:
    battlefield:
      you: [{card: Calamity Bearer, id: it}]
      bob: [Urza's Armor]
  ask: {replace: damage, source: it, to: bob, amount: 3}
  expect: [4, 5]

- name: Branching Evolution twice over
  source: 'ruling: Branching Evolution (2020-06-23)'
  note: Two doublings make four.
  board:
    battlefield:
      you: [Branching Evolution, Branching Evolution, {card: Grizzly Bears, id: it}]
      bob: []
  ask: {replace: counters, to: it, kind: +1/+1, amount: 1}
  expect: [4]

- name: Branching Evolution ordered with Hardened Scales
  source: 'ruling: Branching Evolution (2020-06-23)'
  note: The creature's controller picks the order.
  board:
    battlefield:
      you: [Branching Evolution, Hardened Scales, {card: Grizzly Bears, id: it}]
      bob: []
  ask: {replace: counters, to: it, kind: +1/+1, amount: 1}
  expect: [3, 4]

- name: Hardened Scales three times over
  source: 'ruling: Hardened Scales (2014-09-20)'
  note: Each adds one.
  board:
    battlefield:
      you: [Hardened Scales, Hardened Scales, Hardened Scales, {card: Grizzly Bears, id: it}]
      bob: []
  ask: {replace: counters, to: it, kind: +1/+1, amount: 1}
  expect: [4]

- name: Vorinclex, Monstrous Raider looks at who places counters
  source: 'ruling: Vorinclex, Monstrous Raider (2021-02-05)'
  note: An opponent's three on your creature become one.
  board:
    battlefield:
      you: ['Vorinclex, Monstrous Raider', {card: Grizzly Bears, id: it}]
      bob: []
  ask: {replace: counters, to: it, kind: -1/-1, amount: 3, controller: bob}
  expect: [1]

- name: Solemnity stops later counters
  source: 'ruling: Solemnity (2017-07-14)'
  note: Nothing is put on.
  board:
    battlefield:
      you: [{card: Grizzly Bears, id: it}]
      bob: [Solemnity]
  ask: {replace: counters, to: it, kind: +1/+1, amount: 1}
  expect: [0]

- name: Anointed Procession three times over
  source: 'ruling: Anointed Procession (2017-04-18)'
  note: Three doublings make eight.
  board:
    battlefield:
      you: [Anointed Procession, Anointed Procession, Anointed Procession]
      bob: []
  ask: {replace: tokens, token: Treasure, amount: 1}
  expect: [{Treasure: 8}]

- name: Primal Vigor on both sides
  source: 'ruling: Primal Vigor (2013-10-17)'
  note: Each doubles anybody's tokens.
  board:
    battlefield:
      you: [Primal Vigor]
      bob: [Primal Vigor]
  ask: {replace: tokens, token: Treasure, amount: 1}
  expect: [{Treasure: 4}]

- name: Chatterfang, Squirrel General on a noncreature token
  source: 'ruling: Chatterfang, Squirrel General (2021-06-18)'
  note: A Treasure brings a Squirrel too.
  board:
    battlefield:
      you: ['Chatterfang, Squirrel General']
      bob: []
  ask: {replace: tokens, token: Treasure, amount: 1}
  expect: [{Treasure: 1, Squirrel: 1}]

- name: Academy Manufactor on two Foods
  source: 'ruling: Academy Manufactor (2021-06-18)'
  note: Each Food becomes a full set.
  board:
    battlefield:
      you: [Academy Manufactor]
      bob: []
  ask: {replace: tokens, token: Food, amount: 2}
  expect: [{Clue: 2, Food: 2, Treasure: 2}]

- name: Academy Manufactor twice over
  source: 'ruling: Academy Manufactor (2021-06-18)'
  note: The second acts on all three tokens of the first.
  board:
    battlefield:
      you: [Academy Manufactor, Academy Manufactor]
      bob: []
  ask: {replace: tokens, token: Treasure, amount: 1}
  expect: [{Clue: 3, Food: 3, Treasure: 3}]

- name: Academy Manufactor eighteen times over
  source: 'ruling: Academy Manufactor (2021-06-18)'
  note: Each after the first triples the count.
  board:
    battlefield:
      you: [18 Academy Manufactor]
      bob: []
  ask: {replace: tokens, token: Treasure, amount: 1}
  expect: [{Clue: 129140163, Food: 129140163, Treasure: 129140163}]

- name: Xorn twice over
  source: 'ruling: Xorn (2021-07-23)'
  note: Each adds one Treasure.
  board:
    battlefield:
      you: [Xorn, Xorn]
      bob: []
  ask: {replace: tokens, token: Treasure, amount: 1}
  expect: [{Treasure: 3}]

- name: Alhammarret's Archive on a gain of seven
  source: 'ruling: Alhammarret''s Archive (2015-06-22)'
  note: Going from 3 to 10 is a gain, and ends at 17.
  board:
    battlefield:
      you: [Alhammarret's Archive]
      bob: []
    players: {you: {life: 3}}
  ask: {replace: life, to: you, amount: 7}
  expect: [14]

- name: Rhox Faithmender three times over
  source: 'ruling: Rhox Faithmender (2012-07-01)'
  note: Three doublings make eight.
  board:
    battlefield:
      you: [Rhox Faithmender, Rhox Faithmender, Rhox Faithmender]
      bob: []
  ask: {replace: life, to: you, amount: 1}
  expect: [8]

- name: Angel of Vitality twice over
  source: 'ruling: Angel of Vitality (2019-07-12)'
  note: Each adds one.
  board:
    battlefield:
      you: [Angel of Vitality, Angel of Vitality]
      bob: []
  ask: {replace: life, to: you, amount: 3}
  expect: [5]

- name: Heron of Hope three times over
  source: 'ruling: Heron of Hope (2021-11-19)'
  note: Each adds one.
  board:
    battlefield:
      you: [Heron of Hope, Heron of Hope, Heron of Hope]
      bob: []
  ask: {replace: life, to: you, amount: 1}
  expect: [4]
