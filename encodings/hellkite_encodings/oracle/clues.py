"""The words that give away what an unread sentence is about. `relevance` weighs them."""

from typing import TypeAlias

from hellkite_encodings.abilities.kinds import Activated, Triggered
from hellkite_encodings.abilities.unread import Topic, Unread
from hellkite_encodings.oracle.keywords import COSTED, NUMBERED, PLAIN, keyword

Clues: TypeAlias = tuple[tuple[str, tuple[Topic, ...]], ...]

_NAMES = sorted((*PLAIN, *NUMBERED, *COSTED, "protection"), key=len, reverse=True)
KEYWORD = rf"\b({'|'.join(_NAMES)})\b"
NARROWING = {"with", "without", "that", "whose", "you", "your", "an", "of", "named", "which", "attacking"}

_IS = r"(?:\b(?:is|are|isn't|aren't|becomes?)|\b(?:[Ii]t|[Hh]e|[Ss]he)'s|\b[Tt]hey're)"
_TYPE = (
    r"(?:artifact|creature|enchantment|land|planeswalker|battle|legendary|snow|basic|nonbasic|[A-Z][a-z]+)"
)
_COLOR = r"(?:white|blue|black|red|green|colorless|colors?)"
_FILLER = (
    r"(?: (?:an?|also|still|not|no longer|all|every|each|the|chosen|that|and|[\dX*]+/[\dX*]+|"
    + _COLOR
    + "),?)*"
)

CHANGES: Clues = (
    (
        r"\b(?:becomes?|as|is|are) (?:a copy|copies) of|\btext\b|\b(?:is|are) named\b|\bname (?:is|and)\b",
        ("copy",),
    ),
    (
        r"\b[Tt]ransform\b|\b[Cc]onvert\b|\b[Tt]urn\b.* face (?:up|down)|\bmeld\b|\b[Ff]lip (?:~|it)",
        ("copy",),
    ),
    (
        r"\b(?:[Gg]ains?|[Ee]xchanges?) control\b|^You control (?:enchanted|all|each)|\bcontrols? enchanted",
        ("control",),
    ),
    (rf"{_IS}{_FILLER} {_TYPE}|(?:{_IS}|\bloses?|\bgains?|\bhas|\bhave) [^,]*\btypes?\b", ("types",)),
    (rf"{_IS}{_FILLER} (?:Plains|Island|Swamp|Mountain|Forest|basic land type)", ("types", "mana")),
    (rf"{_IS}{_FILLER}(?: legendary)? {_COLOR}\b", ("colors",)),
    (r"\b(?:loses?|has|have|gains?)\b[^,]*\babilit(?:y|ies)\b|\b[Tt]he same is true\b", ("abilities",)),
    (r"\b(?:has|have|gains?) (?:all|each|the) [^,]*\babilit", ("activated", "mana")),
    (
        r"\bgets? (?:an additional |twice )?[+-]|\bbase (?:power|toughness)|\b(?:[Ss]witch"
        r"|[Dd]ouble)\b.*\bpower",
        ("power",),
    ),
    (
        rf"{_IS}(?: \w+)* [\dX*]+/[\dX*]+|\b(?:power|toughness) (?:is|are|becomes?)\b"
        rf"|\bwith power and toughness",
        ("power",),
    ),
)
STANDING: Clues = (
    (
        r"(?<!could )\bproduces?\b|\bwould add\b|\btap(?:s|ped)?\b.* for [^,]*mana.*instead",
        ("mana-replacement",),
    ),
    (r"\btap(?:s|ped)?\b.* for (?:mana|\{).*\badds?\b", ("mana-trigger",)),
    (r"\badds? (?:\{|\w+ mana|an additional)", ("mana",)),
    (
        r"can't (?:be activated|activate|pay|sacrifice|be sacrificed|be tapped)|\b(?:may"
        r"|can) (?!spend|pay)(?:\w+ )*activate|\bbe activated\b|\bcan boast"
        r"|[Aa]bilit.* costs? (?!(?:up to )?\{)(?:an additional|\w+ life)",
        ("activation",),
    ),
    (
        r"\bwould (?:die|be destroyed|leave|be put into|destroy)|\bregenerat|can't be destroyed"
        r"|\blethal damage\b.*\b(?:destroy|determined)",
        ("destruction",),
    ),
    (
        r"\bwould (?:\w+ )?(?:deal|be dealt)\b|\b[Pp]revents?\b"
        r"|\b[Dd]amage (?:is )?dealt\b.*\b(?:instead|as though)"
        r"|\b[Dd]amage\b.*\b(?:doesn't cause|reduces|would result)"
        r"|\bdeals? damage\b.*\b(?:as though|in the form)"
        r"|\b(?:[Dd]ouble|[Tt]riple) .*damage",
        ("damage",),
    ),
    (
        r"(?:^|, )(?:[Yy]ou|[Pp]layers)(?:,? and .*|, .*)? (?:have|gain) (?:hexproof|shroud|protection)",
        ("nonmana",),
    ),
    (r"\bcan't be prevented|\bbe prevented or\b|\bunpreventable", ("prevention",)),
    (
        r"\b(?:can't|don't|doesn't|would) lose (?:the game|life)|life total can't change"
        r"|\bcause you to lose life"
        r"|\breduces? (?:your|their|[\w ]+'s) life total|\bloses? the game\b",
        ("losing",),
    ),
    (r"\b(?:[Yy]ou|[Pp]layers?)(?:,? and [^.]*)? (?:have|has|gains?) protection", ("damage",)),
    (r"\b[Dd]amage isn't removed|\bexcess damage\b.*\binstead", ("damage",)),
    (r"\bcan't (?:cause\b.*\bto sacrifice|be sacrificed)\b", ("sacrificing",)),
    (r"\bassigns?\b", ("combat",)),
    (r"\btriggers?\b(?! only)", ("triggers",)),
    (
        r"\b(?:enters?|escapes?)\b(?: tapped)?(?: and)? (?:with|as)\b|\bwould enter\b"
        r"|^As .* enters?\b.*\b(?:counters?|becomes)\b|can't enter|\benters under\b"
        r"|^As .* turned face up.*counters",
        ("enters",),
    ),
    (
        r"\bwould\b.*\bcounters\b|\bcounters? would\b|can't (?:have|get) .*counters|\b[Cc]ounters can't"
        r"|would proliferate",
        ("counters",),
    ),
    (r"\bwould (?:create|be created|investigate)|can't (?:create|be created)", ("tokens",)),
    (
        r"\b(?:would|can't) gain (?:\w+ )*life|life total can't change|\bwould cause .* to gain life",
        ("life",),
    ),
)
RESOLVING: Clues = (
    (
        r"\b[Aa]dds?\b|\bloses? all unspent mana|\b[Dd]ouble .*\bmana\b|\b[Ss]pend (?:this"
        r"|that) mana only|\b[Tt]his mana can't",
        ("mana",),
    ),
    (r"\b[Dd]estroys?\b|\bregenerat", ("destruction", "removal")),
    (
        r"\b[Ss]acrifices?\b|\bphases? out\b|\bfrom combat\b|\b[Ee]nd the (?:turn|combat)|\b[Aa]irbend",
        ("removal",),
    ),
    (
        r"\b(?:[Ee]xiles?|[Rr]eturns?) (?!the top|all graveyards|(?:[\w'/-]+,? ){0,8}?(?:cards?"
        r"|graveyard|spell)\b)",
        ("removal",),
    ),
    (
        r"\b(?:[Pp]uts?|[Ss]huffles?) (?!(?:[\w'-]+ ){0,6}?cards?\b).*\b(?:owner's|owners'"
        r"|their) (?:hand|librar)",
        ("removal",),
    ),
    (r"\bfights?\b", ("removal",)),
    (
        r"\b(?:[Pp]uts?|[Ss]huffles?|[Ee]xiles?|[Rr]eturns?)(?: (?:(?!counter)[^,.])* and)? (?:all|each) "
        r"(?:(?!cards?\b|of\b)[\w-]+ ){0,2}"
        r"(?:creature|artifact|enchantment|land|planeswalker|permanent)s?\b"
        r"(?!(?:,? (?:and|or|and/or|[a-z]+,))* (?:\w+ )?cards?\b)",
        ("removal",),
    ),
    (r"\b(?:[Pp]uts?|gets?|gains?|receives?) (?:\{[WUBRGC]\})+|\bmana pool\b", ("mana",)),
    (r"\b[Pp]uts? .*\btokens?\b.* (?:onto the battlefield|into play)", ("tokens",)),
    (r"\binto play\b", ("enters",)),
    (r"\b(?:gains?|receives?|[Pp]laces?|[Gg]ives?) (?:[\w+/~-]+ ){1,4}counters?\b", ("counters",)),
    (r"\b(?:[Mm]akes?|gets?|receives?) (?:[\w/]+ ){1,6}tokens?\b|\b[Cc]opy th\w+ tokens?\b", ("tokens",)),
    (r"\bcan't be prevented", ("prevention",)),
    (r"\b[Pp]revent\b|\b[Ee]xcess damage is dealt", ("damage",)),
    (r"\b(?:wins?|loses?) the game\b|\blife totals? becomes?|\b[Ee]xchange life", ("losing",)),
    (r"\b[Ll]oses? (?:[\w-]+ ){0,3}life\b", ("losing",)),
    (
        r"\b(?:[Pp]uts?|[Dd]istribute|[Mm]ove|[Dd]ouble|gets?|[Rr]emove|with)\b.*(?:\bcounters?\b|\{E\})",
        ("counters",),
    ),
    (
        r"(?i)\b(?:proliferate|explores?|connives?|adapt|monstrosity|bolster|support|amass|incubate"
        r"|endures?|earthbend|blight)\b",
        ("counters",),
    ),
    (r"(?i)\b(?:creates?|investigates?|populate|amass|incubate|endures?)\b", ("tokens",)),
    (r"\b[Gg]ains? (?:[\w-]+ ){0,3}life\b|\blife totals?\b", ("life",)),
    (r"\b(?:onto|to) the battlefield\b|\b(?:[Mm]anifest|[Cc]loak)", ("enters",)),
    (r"\b[Ee]arthbend", ("types", "power")),
)
TRIGGERS: Clues = (
    (
        r"\btap(?:s|ped)?\b.* for (?:\w+ )*(?:mana|\{)|\badds?\b"
        r"|\bmana ability\b(?<!isn't a mana ability)|\bproduce",
        ("mana-trigger",),
    ),
    (
        r"\b(?:deals?|(?:is|are|'re|'s) dealt) (?:(?!noncombat)[\w-]+ ){0,5}damage\b"
        r"|(?<!noncombat )\bdamage (?:from .* )?is dealt|\bis prevented\b|\bdamage[sd]\b",
        ("triggers",),
    ),
    (
        r"\bdies?\b|\bleaves?\b(?! your graveyard)|\bput into\b(?!.* from (?:your|a|their) (?:library|hand))"
        r"|\bsacrific|\bdestroy|\bexiled?\b|\breturned\b|\blife\b|\bcounters?\b|\btokens?\b|\bcreates?\b"
        r"|\bloses? the game|\blose control|\bcontrols? no\b",
        ("aftermath",),
    ),
    (r"\benters?\b|\bonto the battlefield\b|\binto play\b", ("enters",)),
    (
        r"\bdies?\b|\bleaves? the battlefield|\bput into\b.*\b(?:graveyard|exile)|\bdestroy|\bregenerate",
        ("destruction",),
    ),
)
# What a permanent may be said to do that is neither entering nor dealing damage.
OTHER_EVENTS = (
    r"\b(?:attack|block|become|is|are|has|have|and|or|phase|transform|mutate|crew|saddle|exploit|explore"
    r"|evolve|train|mentor|enlist|station|connive|fight|specialize|untap|tap|regenerate)s?\b|'s "
)
_NOT_FOR_TARGETS = r"^(?!.*\b(?:that targets?|it targets|each target)\b)"
PRICES: Clues = (
    (
        rf"{_NOT_FOR_TARGETS}.*(?:\bmore to cast|[Ss]pells?\b.* costs? (?:an additional|at least)"
        r"|would cost less than)|\ban additional cost to cast (?![^,]*, (?:you|they|that player) may)"
        r"|^Spend only|can't spend mana",
        ("tax",),
    ),
    (
        r"\bless to cast|\brather than pay(?:ing)? (?:the|~'s|its|their|that spell's) mana cost|^Affinity"
        r"|\bcast (?:~|[\w ,]*spells?\b[\w ,]*) without paying"
        r"|\b(?:ha(?:s|ve)|gains?) (?:affinity|convoke|delve|improvise)",
        ("discount",),
    ),
    (
        r"\b(?:more|less) to activate|[Aa]bilit.* costs? an additional|\b(?:[Ee]quip|activation) costs?\b",
        ("ability cost",),
    ),
    (r"can't (?:pay|lose|gain or lose) life|life totals? can't change", ("paying",)),
    (r"\b[Ss]pend\b.* as though|\bmana of any \w+ (?:can be spent|to)\b|\bin a cost, you may", ("spending",)),
)
# Wording that no clue above knows, but that plainly speaks of what is paid.
ODD_PRICES: Clues = (
    (
        rf"{_NOT_FOR_TARGETS}(?!.*\b(?:mana|other|their|its) costs?\b)"
        r".*(?:\b[Ss]pells?\b[^,.]* costs?\b|\b[Cc]osts can't be\b)",
        ("tax", "discount"),
    ),
    (r"\bmana can't be spent\b|\bcan't spend\b", ("tax", "ability cost")),
    (r"\brather than pay (?:\{|that mana|\w+ mana\b(?! cost))", ("spending",)),
)
# It is about cards that are cast from somewhere else, or about what is targeted, and `pay` asks neither.
NOT_ASKED = r"\bcast a spell this way\b|\b(?:those|that) (?:cards?|spells?)\b.*\bspen[dt]\b"
NOT_ASKED += r"|\bspent to cast (?:those|that)|\btarget.*\bmore to\b"
# It is about the card itself, as a spell.
OWN_PRICE = r"^Spend only|~ costs|cast ~|~'s mana cost|^Affinity"
# Where a one-shot "deals N damage" goes, when that is plainly only players, or only permanents.
DEALS = r"(?<!would )\bdeals?\b(?! combat damage)[^.]*?\bdamage\b(.*)"
HITS_PERMANENT = (
    r"\b(?:creatures?|planeswalkers?|battles?|permanents?|itself|it|them|targets|any (?:other )?target"
    r"|[A-Z][a-z]+)\b(?!'s)|~(?!'s)"
)
HITS_PLAYER = (
    r"\b(?:players?|opponents?|you|controller|owner|them|targets|any (?:other )?target)\b"
    r"(?! (?:don't )?controls?\b)"
)

# About activating only abilities that cannot be mana abilities.
NONMANA = (
    r"(?i)\b(?:loyalty|equip|boast|ninjutsu|cycling|crew) (?:abilit|cost|twice)"
    r"|(?:unless they're|aren't) mana abilities"
)
# It matters as it enters, or once a board says that it is a copy.
ENTERS_AS_COPY = (
    r"^(?:[^.\"]*, )?(?:[Yy]ou may have ~ enter(?: tapped)? as|As ~ enters, [^.]* become) a copy of"
)

# About spells and cards in other zones, from the first word to the last.
OFF_BATTLEFIELD = (
    r"^If you would lose unspent mana|^If (?:a|that) spell (?:cast this way )?would be put into"
    r"|^Each [\w ]+ card in [\w' ]+ (?:hand|graveyard) has [^.]*$|^Rather than pay"
    r"|^(?:As an additional cost to cast|Cast ~ only|A deck can have|You may cast ~"
    r"|If ~ is in your opening hand)"
    r"|^(?:If [^,]*, y|Y)ou may .*(?:rather than pay ~'s|cast ~ without paying its) mana cost"
    r"|^(?:During your turn, |As long as [^,]*, )?(?:(?!permanents|creatures|[Ss]ources)[\w'/-]+,? ){0,8}?"
    r"(?:~ costs|[Ss]pells? (?:[\w'~]+ ){0,14}(?:costs?|has|have))\b(?!.*(?:lifelink|deathtouch|wither"
    r"|activate|enters))"
)
HARMLESS = (
    r"\bcosts?\b|\bcan(?:'t)? (?:only )?(?:attack|block|be|cast|play|search|draw|win|lose|untap|pay"
    r"|become)\b|\bif able\b"
    r"|\bhand size\b|\b(?:may|can) (?:\w+ )?(?:cast|play|look|spend|pay|reveal|begin|exert|choose|plot)\b"
    r"|\b[Pp]lays? with\b|\buntaps?\b|^Untap |\benters? (?:un)?tapped\b|\b[Ss]kips?\b|\bunspent\b"
    r"|\bmust be blocked\b"
    r"|\bwould (?:draw|mill|scry|roll|flip|lose the game|begin|search|learn)\b|\b(?:win"
    r"|lose)s? the game\b|\" doesn't apply\b"
    r"|\bcan't cause\b|\bgoaded\b|\bable to block\b|^As (?:~|it) enters, (?:you may )?(?:choose|pay"
    r"|reveal|look)"
    r"|\bdraft|\bneither day nor night\b|\bcrews? Vehicles\b|^Spend only\b|\bdoesn't remove\b|\bvote\b"
    r"|^X can't be"
    r"|\b(?:has|have) \"|\bwould (?:copy|explore|lose life|get)\b|\bsearching\b|\benters prepared\b"
    r"|\bmay attack only\b"
    r"|^If an effect causes you to discard|^This effect (?:can't reduce|reduces only)"
    r"|\bexile a card from your hand|^Put that card into your hand|\bsacrifices it at the beginning"
    r"|^If you (?:do|don't), put (?:~|it) (?:onto the battlefield|into its owner's graveyard)"
    r"|\bcan attack\b|\bas though (?:it|they) had flash\b|^Reveal the first|\bcan be the targets?\b"
)
HARMLESS_ACTION = (
    r"\b(?:draws?|discards?|mills?|scry|surveil|shuffles?|search(?:es)?|reveals?|looks?|taps?|untaps?"
    r"|counter|choose"
    r"|chooses|copy|loses? .*life|pays?|cast|play|roll|flip|attach|unattach|goad|exiles?|returns?|puts?"
    r"|extra turn"
    r"|additional combat|monarch|initiative|venture|ring tempts|suspect|detain|clash|learn|discover"
    r"|change the target"
    r"|do this only|time travel|activate|triggers|repeat|votes?|separates?|guess(?:es)?)\b"
)
# A harmless phrase may stand beside a harmful one. These words outweigh it in a static ability.
STAKES: Clues = (
    (r"\b(?:be dealt|deals?|cause)\b[^,]*\bdamage\b|\bdamage steps?\b", ("damage", "combat")),
    (r"\bgain life\b|\b[Ll]ife can't\b|\blife totals? can't", ("life",)),
    (r"(?<!that )(?<!'ve )\b(?:get|given|have|put|receive)\b[^,]*\bcounters?\b", ("counters", "enters")),
    (r"\bcreate\b|\b[Tt]okens can't (?!attack|block|be blocked)", ("tokens",)),
    (
        r"\bdestroy|\b(?:or|can't) die\b|\b(?:can't|would)\b[^,]*\b(?:put into|go to) [\w' ]*graveyard"
        r"|\b(?:be|or) (?:exiled|returned)\b|\bleave the battlefield",
        ("destruction",),
    ),
    (r"\baffected\b", ("destruction", "damage", "counters")),
    (
        r"\b(?:play|use) (?:[\w']+ ){0,2}abilities|\b[Aa]bilities\b.* be (?:played|used)|\{[TQ]\}"
        r"|\bcan't\b.*\b(?:becomes? (?:un)?tapped|tap|activate(?!.* in graveyards))\b",
        ("activation",),
    ),
    (r"\bcan't be (?:the targets? of .*\babilities|targeted)\b", ("nonmana",)),
    (
        r"^(?:All |The )?[Mm]ana (?:that|from|produced)\b|\btaps? for\b|\bfor mana\b|\badd\b",
        ("mana-replacement",),
    ),
    (r"[+-][\dX]+/[+-][\dX]+(?! counter)|\band (?:its|their) (?:power|toughness)", ("power",)),
    (r"\bcounts? as\b|\btreated as\b", ("types", "colors")),
)
# It only says when the rest of the sentence holds, or how much.
BACKGROUND = r"^(?:As long as|If(?![^,]*\bwould\b)) [^,]*, "
BACKGROUND += r"|\b(?:unless|if(?! able)|as long as|for each|where X is) [^,]*"
# A static ability that is about casting, drawing or drafting, whatever else it names.
NO_STAKES = r"^(?:Cast ~ only|You may (?:cast|play lands and cast) |Cards in graveyards|After you draft)"
NO_STAKES += r"|^If (?:a|that) spell (?:cast this way )?would be put|^If [\w ]+ would draw(?![^,]* or )"
# The ability's earlier instructions happen again, or not to everything.
REDOES = r"(?i)\brepeat\b|\b(?:do (?:it|so|this|that) again|do the same|^then copy it$)\b|\baffected\b"
REDOES += r"|(?:can't be|n't|not) (?:destroyed|exiled|returned|sacrificed) (?:this way|by ~)"
# A sentence with one of these may alter what came before it.
REFERS_BACK = (
    r"(?i)\b(?:instead|unless|otherwise|except|rather than|(?:this|that|the) mana\b(?! value| cost)"
    r"|do this only|this effect|X is|X can't)"
)


def granting(name: str) -> set[Topic]:
    """What else a permanent gets with that keyword."""
    topics: set[Topic] = {"colors"} if name == "devoid" else set()
    if name in ("changeling", "living metal", "reconfigure", "crew"):
        topics.add("types")
    for ability in keyword(name):
        match ability:
            case Activated():
                topics.add("activated")
            case Unread(touches) | Triggered(Unread(touches)):
                topics.update(touches)
    return topics
