"""The topic that the rules read whenever they look for abilities of a form. No question can forget one."""

from hellkite_encodings.abilities import activating as a
from hellkite_encodings.abilities import casting as c
from hellkite_encodings.abilities import combat, destruction, mana
from hellkite_encodings.abilities import declaring as d
from hellkite_encodings.abilities import events as e
from hellkite_encodings.abilities import kinds as k
from hellkite_encodings.abilities import prices as p
from hellkite_encodings.abilities import standing as s
from hellkite_encodings.abilities.unread import Topic

_FORMS: dict[Topic, tuple[type, ...]] = {
    "activation": (a.CantActivate, a.AsThoughHaste, a.MayActivate),
    "targeting": (a.Untargetable, s.CantBeTargeted, s.Protected),
    "casting": (
        *(c.WayToCast, c.ExtraCost, c.ModeCosts, c.SpecialAction, c.MayPlay, c.AsThoughFlash, c.CantCast),
        *(c.CastOnlyIf, c.ExtraLands, s.CantBeCountered),
    ),
    "combat": (combat.Assigns,),
    "triggers": (combat.TriggersAgain, combat.NoTriggers),
    "losing": (combat.CantLose, s.CantWin, e.LifeFloor, e.LossMultiplied),
    "declaring": (d.CantFight, d.OnlyInNumbers, d.MustFight, d.Goaded, d.FightsDespite, d.BlocksMore),
    "destruction": (destruction.ZoneReplacement, destruction.Regenerates, destruction.CantRegenerate),
    "damage": (e.DamageReplacement,),
    "prevention": (e.Unpreventable,),
    "counters": (e.CounterReplacement, e.NoCounters),
    "enters": (e.EntersWith, e.EntersTapped, e.EntersAs, s.AsEnters),
    "life": (e.LifeReplacement, e.NoLifeGain),
    "tokens": (e.TokenReplacement,),
    "spending": (mana.SpendAs, p.LifeForMana, p.SpellsHave),
    "mana-replacement": (mana.ManaReplacement,),
    "mana-trigger": (k.TappedForMana,),
    "paying": (p.CantPay,),
    "drawing": (s.CantDraw, s.DrawReplacement),
    "turns": (s.StaysTapped, s.UntapLimit, s.UntapsWithOthers, s.Skips, s.HandSize, s.NoLegendRule),
}
TOPIC_OF: dict[type, Topic] = {form: topic for topic, forms in _FORMS.items() for form in forms}
