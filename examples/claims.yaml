- name: Under Contamination, a basic land always taps for one black mana
  board:
    battlefield:
      you: [{card: "?", id: land}]
      bob: [Contamination]
  pool: [Plains, Island, Swamp, Mountain, Forest, Wastes]
  ask: {tap: land}
  always: [B]

- name: No other permanent changes that
  board:
    battlefield:
      you: [Forest, "?"]
      bob: [Contamination]
  pool: [Sol Ring, Mana Reflection, Damping Sphere]
  ask: {tap: Forest}
  always: [B]
  expect: refuted
