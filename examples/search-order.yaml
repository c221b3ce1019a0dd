# With which two of these cards does the order of replacement effects change what a Forest taps for?
board:
  battlefield:
    you: [Forest, "?", "?"]
pool: [Mana Reflection, Nyxbloom Ancient, Contamination, Wild Growth, Sol Ring]
ask: {tap: Forest}
want: order-matters
