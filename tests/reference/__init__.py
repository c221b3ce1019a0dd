"""A second, slow implementation of the rules, which tries every order and every choice.

It imports nothing from the product and reads no Oracle text: each invented ability carries its
wording, which only the product sees, beside a hand-coded behaviour, which only this package uses.

    model.py            cards, permanents and the game
    characteristics.py  what a permanent is now
    layers.py           CR 613: turns a game into one with every continuous effect applied
    timestamps.py       every order that the timestamps allow
    activation.py       CR 602.5: whether an ability can be activated
    replacement.py      CR 616.1, for any kind of event
    mana.py, destruction.py   one kind of event each, with the kinds of ability that bear on it
    damage.py, events.py      the same for damage, and for counters, tokens, life and entering
    fighters.py, assignment.py, combat.py   CR 510: who fights, how they may assign, and every playout
    paying.py, prices.py      every sequence of mana abilities, and the total cost
    cards/              invented abilities: wording and behaviour
    boards/             seeded random games
    export.py           a game as a board for the product
"""
