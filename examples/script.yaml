board:
  battlefield:
    you: [Cathars' Crusade, Warstorm Surge]
    bob: []
  players:
    you: {hand: [Grizzly Bears]}
ask:
  play:
    - {cast: Grizzly Bears}
  mana: free
  watch:
    you: {life: you}
    bob: {life: bob}
    bears: {any: Grizzly Bears}
