"""The grammar of Oracle text. Every module here is loaded; `productions` says how patterns are written.

Patterns are in lower case, and see the text as `text.prepare` leaves it: `~` is the card itself, "'s" and
each mark are words of their own, and a sentence has no full stop.

The reader asks for these, so a new production for one of them is all that new wording needs:

    static        a static ability's sentence, or its whole paragraph -> tuple[Ability, ...]
    effect        one instruction -> tuple[Effect, ...]; `effects` joins them, `sentence` adds "if"
    static passage  a static ability of several sentences -> tuple[Ability, ...]
    predicate     what is said of a subject: "gets +1/+1" -> tuple of `Change`s, and of abilities beside them
    target kind   what follows "target" -> NeedsTargets
    passage       two or three sentences that only make sense together -> tuple[Effect, ...]
    rider         a sentence that alters the instructions before it -> sentences.Rider
    trigger       what follows "when", "whenever" or "at" -> Trigger; `triggers` -> tuple[Trigger, ...]
    cost          one part of an activation cost -> Cost
    restriction   what follows "activate only" -> Restriction
    condition     what follows "if" or "as long as" -> Condition

Shared parts:

    object        singular, with no determiner: "nonland permanent you control" -> Filter
    objects       plural: "other artifacts and creatures" -> Filter
    an object     "a Swamp", "another creature" -> Filter
    reference     one known object: "~", "it", "enchanted land", "target Elf", "that creature" -> Filter
    one           a `reference`, `an object`, or "~ or another Elf" -> Filter
    subject       a `reference`, `objects`, "all ...", "each ...", or two of those with "and" -> Filter
    changed       a `subject`, "up to one target ...", or "they" -> Filter
    new self      what follows "is" or "becomes" -> tuple[Change, ...]
    possessive    "its", "~'s" -> Filter
    player        "you", "an opponent", "its controller" -> Who;  `player's` is its possessive
    number        a figure or a number word -> int;  `count` also takes "a", "X", "that many" -> Quantity
    quantity      a `count`, "the number of ...", "its power" -> Quantity;  `each` follows "for each"
    bound         "three or more", "no", "exactly one" -> (Comparison, Quantity)
    color         -> letter;  `type` and `types` (plural) -> name;  `type list` -> names;  `stat` -> Stat
    size          "2/2" -> (power, toughness);  `size change` is "+1/+0";  `counter` is "charge counter(s)"
    symbols       a run of symbols, as printed;  `mana` -> tuple[Mana, ...];  `name` follows "named"
    keyword       one keyword, with its cost or quality -> tuple[Ability, ...]
    quoted        an ability in quotes -> tuple[Ability, ...];  `abilities` lists keywords and quotes
    duration      "until end of turn", "this turn" -> durations.Span
    portion       a `count`, "twice X", "X plus one" -> Quantity
    batches       "two +1/+1 counters and a shield counter" -> ((kind, Quantity), ...)
    token         "1/1 white Soldier creature token with lifelink" -> Token;  `lots` adds how many of each
    doer          who follows an instruction: "each opponent" -> Who;  `gainer` is a static ability's player
    exception     one clause of a copy's "except" -> tuple[Change, ...]

"It" is `pronouns.It`. A production that knows the antecedent substitutes it; the reader does so otherwise.
The noun "permanent" is `ANYTHING`, as "source" is, and "card" is `Not(Is("token"))` unless a zone is given.
"""
