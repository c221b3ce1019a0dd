battlefield:
  you:
    - Forest
    - Mana Reflection
    - {card: Steel Hellkite, id: hellkite, damaged: [bob]}
  bob:
    - Contamination
    - Exotic Orchard
    - Sol Ring
