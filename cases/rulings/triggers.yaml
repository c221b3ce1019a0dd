- name: Thopter Spy Network with two plain attackers
  source: 'ruling: Thopter Spy Network (2015-06-22)'
  note: One step and one player make one trigger.
  board:
    battlefield:
      you:
        - {card: Thopter Spy Network, id: it}
        - {card: Memnite, attacking: bob}
        - {card: Memnite, attacking: bob}
      bob: []
  ask: {triggers: it}
  expect: [1]

- name: Thopter Spy Network with a first striker
  source: 'ruling: Thopter Spy Network (2015-06-22)'
  note: Each damage step triggers it.
  board:
    battlefield:
      you:
        - {card: Thopter Spy Network, id: it}
        - {card: Memnite, attacking: bob}
        - {card: Porcelain Legionnaire, attacking: bob}
      bob: []
  ask: {triggers: it}
  expect: [2]

- name: Nature's Will with a double striker
  source: 'ruling: Nature''s Will (2004-12-01)'
  note: It counts damage steps, not creatures.
  board:
    battlefield:
      you:
        - {card: Nature's Will, id: it}
        - {card: Fencing Ace, attacking: bob}
        - {card: Grizzly Bears, attacking: bob}
      bob: []
  ask: {triggers: it}
  expect: [2]

- name: Keeper of Fables with a first striker
  source: 'ruling: Keeper of Fables (2019-10-04)'
  note: The Wolves and the Bears hit at different times.
  board:
    battlefield:
      you:
        - {card: Keeper of Fables, id: it}
        - {card: Tundra Wolves, attacking: bob}
        - {card: Grizzly Bears, attacking: bob}
      bob: []
  ask: {triggers: it}
  expect: [2]

- name: Hordewing Skaab with double strike
  source: 'ruling: Hordewing Skaab (2021-09-24)'
  note: Its Zombie connects in both steps.
  board:
    battlefield:
      you: [{card: Hordewing Skaab, id: it, attacking: bob}, {card: Battle Mastery, attached_to: it}]
      bob: []
  ask: {triggers: it}
  expect: [2]

- name: Quartzwood Crasher counts itself
  source: 'ruling: Quartzwood Crasher (2020-04-17)'
  note: It has trample, so its own hit is enough.
  board:
    battlefield:
      you: [{card: Quartzwood Crasher, id: it, attacking: bob}]
      bob: []
  ask: {triggers: it}
  expect: [1]
