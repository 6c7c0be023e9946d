"""Pitches for easy money and for cures: a promise too good to be true, and a way to act on it.

Honest news has each of these signs now and then, so a pitch needs a wild promise, a call, and more besides.
"""

import re
from typing import NamedTuple

from winnow.notices.cues import Cue, Wording
from winnow.notices.exposure import exposure

_SUM = (
    r"(?:(?:[$£€₹₦]|(?:rs|ksh|usd|n|r) ?)\d[\d,.]*k?"
    r"|\d[\d,.]*k? ?(?:dollars|pounds|euros|naira|rupees|usdt?|btc|eth|bitcoins?|coins))"
)
_SHARE = r"\d+(?:\.\d+)? ?(?:%|per ?cent)"
_GAP = r"[^.!?\n]{0,50}?"
_GAINS = "returns?|profits?|income|earnings|payouts?|gains|winnings|wins|roi|results"
_EARNS = (
    "(?:earn|mak|receiv|return|yield|get|pocket|collect|withdraw|tak|bring|pull|generat|pay|paid|made|rak)"
    r"[a-z]* (?:\w+ ){0,3}"
)
_EACH = "<a day|per day|every day|each day|daily|a week|per week|every week|weekly|a month|per month>"
_ILLS = (
    "<diabetes|cancer|cancers|tumours|tumors|arthritis|alzheimer|dementia|tinnitus|ringing|hypertension|pressure"
    "|sugar|pain|fat|neuropathy|covid|herpes|hiv|autism|asthma|baldness|hair|dysfunction|impotence|psoriasis"
    "|ageing|aging|wrinkles|vision|eyesight|hearing|memory|disease|diseases|illness|infertility|fungus|prostate"
    "|cartilage|joints|arteries|parasites|toxins|insomnia|parkinson|eczema|migraines|obesity|pounds|weight"
    "|fibroids|ulcers|clots|cholesterol|sciatica|cataracts|stones|virus|anxiety|depression|condition>"
)

_WILD_MONEY = (
    Cue(
        rf"<guaranteed|guarantee|guarantees|assured> (?:[\w%$£€,.]+ ){{0,3}}(?:{_GAINS}|to "
        rf"(?:win|earn|double|make))"
        r"(?<!% return)",
        rf"(?:{_GAINS}|offer|approval) (?:is|are) (?:\w+ )?<guaranteed>|\d ?% guaranteed",
        r"<no risk|zero risk|without risk|without any risk>(?= to (?:your|their) (?:money|capital)| at all| "
        r"involved|[.,!]| and)",
        r"<risk>[- ]<free> (?:profit|invest|income|trad|return|way)\w*",
        r"(?:you can(?:no|')t|never|impossible to) <lose|loses>(?= money| a trade| a penny|[.!])",
        r"<losses|losing> (?:are|is) <impossible>",
        r"(?:not had|never had|without) a (?:single )?<losing> (?:trade|day|week|month)",
    ),
    Cue(
        r"<double|doubles|doubled|triple|triples|multiply|multiplies> (?:your|every|any|each|all) (?:\w+ )?"
        r"(?:money|investment|deposit|savings|bitcoin|btc|crypto|coins?|stake|funds|payments?|transactions?)",
        rf"<multiplied|doubled|tripled> {_GAP}and (?:returned|sent back|paid back)",
        r"<double|twice> (?:the amount |as much |what you sen[dt] )?back|back (?:double|twice)",
        r"<btc|eth|bitcoin|usdt>,? (?:and )?(?:get|receive|got) [\d.]+x? (?:\w+ )?back",
        r"(?:sent|returned|comes?|back) (?:back )?(?:to you )?<doubled>",
        rf"<turn|turns|turned|turning|grew|grow|grown> {_GAP}{_SUM} (?:\w+ )?(?:in)?to {_GAP}{_SUM} "
        rf"(?:in|within)",
        rf"<invest|invested|deposit|deposited|send|put in|started with> (?:just |only )?{_SUM},? "
        rf"(?:\w+ ){{0,3}}"
        rf"(?:get|got|receive|earn|collect|withdraw|withdrew|had|made)\w* (?:back )?{_SUM}",
        rf"{_SUM} (?:\w+ )?(?:could|can|will) <become> {_SUM}",
    ),
    Cue(
        rf"(?:you(?:'ll| can| could| will)?|(?:any|every)\w* (?:\w+ ){{0,3}}can|now|users|members|investors"
        rf"|to|^|[.!:]) "
        rf"?(?:\w+ )?{_EARNS}{_SUM}\+?(?: or more)? {_EACH}",
        rf"{_EARNS}[$£€]\d[\d,]{{2,}}\+? <a day|per day|every day|daily|a week|per week>",
        rf"{_SHARE} (?:\w+ )?<daily|weekly> (?:returns?|profits?|roi|interest|on)",
        rf"(?:{_EARNS}|(?:returns?|profits?) of (?:\w+ ){{0,2}}){_SHARE} {_EACH}",
    ),
    Cue(
        r"<success rate|accuracy rate|win rate> of (?:over |up to )?(?:9\d|100)[^.]{0,80}(?:trad|invest)\w*",
        r"(?:wealth|trading|bitcoin|crypto) <loophole>",
        r"(?:anyone|you|people|citizens|everyone) (?:\w+ ){0,4}<millionaire|millionaires> "
        r"(?:in|within|overnight)",
    ),
    Cue(
        r"(?:you|your \w+(?: \w+)?)(?: have| has|'ve| was| were) "
        r"(?:been )?(?:\w+ly )?<won|selected|chosen|awarded|drawn>",
        r"<giving> away (?:\w+ ){0,2}[\d,.]+ ?<btc|eth|bitcoin|bitcoins|tokens>",
        r"<bitcoin|btc|crypto|ethereum|eth|token|cash> <giveaway|airdrop>",
        r"you (?:\w+ ){1,5}<unclaimed|beneficiary|inheritance>",
        r"<recover> (?:all )?your (?:lost|stolen) (?:funds|money|crypto)",
    ),
)
_MONEY_HINTS = (
    Cue(
        r"<passive> income",
        r"financial(?:ly)? <freedom|free|independence>",
        r"<rich|richer|millionaires|millionaire>",
    ),
    Cue(r"<quit> (?:my|his|her|their|your) (?:day )?jobs?", r"paid off (?:\w+ ){1,2}<mortgage|debts>"),
    Cue(r"while you <sleep>", r"<autopilot|automatically|automated|algorithm|robot|bot>", r"by <itself>"),
    Cue(r"no (?:\w+ )?<experience|skills|knowledge>", r"<anyone> can", r"from (?:your )?<home|phone>"),
    Cue(
        r"(?:9\d|100)(?:\.\d+)? ?% (?:\w+ )?<success|accuracy|win|accurate|legit|safe>", r"<success|win> rate"
    ),
    Cue(r"<banks|bank> (?:\w+ ){0,4}(?:want|hate|furious|terrified|would rather)", r"<secret|loophole>"),
    Cue(r"<withdraw|withdrawn|withdrawal|withdrawals>", r"<cash> out", r"(?:his|her|my|your) <balance>"),
    Cue(r"<bitcoin|btc|crypto|cryptocurrency|ethereum|eth|usdt|forex|presale|token>"),
    Cue(r"<congratulations>", r"<thank> me later", r"once[- ]in[- ]a[- ]<lifetime>", r"change your <life>"),
)
_MONEY_CALLS = (
    Cue(
        rf"<deposit|investment|stake|payment|minimum> (?:of|is) (?:just |only )?{_SUM}",
        rf"<deposit|invest|start|starts|starting|begin|fund> "
        rf"(?:your account )?(?:with|at|from|just|only|as little as)[a-z ]* {_SUM}",
        rf"{_SUM} <deposit|minimum>",
        r"(?:processing|activation|release|clearance|handling|joining|registration|transfer|delivery|starter"
        r"|upfront"
        r"|small) <fee|charge|kit>",
    ),
    Cue(
        rf"<wallet|address> below|(?:send|sent|transfer) {_GAP}to (?:the|this|our|my) "
        rf"(?:\w+ )?(?:wallet|address)",
        r"(?:connect|verify|link) your <wallet>",
        r"your (?:\w+,? ){0,3}<seed|bank|card|pin|password|bvn> ?(?:phrase|details|number|code)",
    ),
    Cue(r"<claim> (?:your|yours|it|now)", r"<open|create|activate> (?:an|your|a free) account"),
)

_WILD_CURES = (
    Cue(
        r"<cure|cures|cured|reverse|reverses|reversed|eliminates|erases|dissolves|melts|melt|heals|banishes"
        r"|flushes"
        rf"|regrows|restores|rebuilds|silences|normalises|normalizes|normalise|normalize|shrinks"
        rf"|unclogs>{_GAP} {_ILLS}",
        rf"<kills|destroys|burns|ends|wipes> (?:\w+ ){{0,2}}{_ILLS}{_GAP} "
        rf"(?:in \w+ (?:hours|days|weeks)|for good|forever|overnight)",
        r"(?:pain|tumou?rs?|arthritis|symptoms|diabetes|cancer|tinnitus|fat) "
        r"(?:\w+ ){0,2}<vanished|vanishes|disappeared|disappears>",
        rf"gets? <rid> of {_GAP}{_ILLS}{_GAP} (?:for good|forever|permanently|in \w+ days)",
        r"<miracle|miraculous> (?:cure|pill|drops|remedy|formula|supplement|oil|tea|mineral)",
    ),
    Cue(
        r"(?:stop|stopped|quit|discontinue|ditch|ditched|threw|throw|thrown|bin|binned|replaces|gave up|come "
        r"off|came off"
        r"|no longer needs?|not need|never need) (?:away |out |taking |using |all |of |your |their |his |her "
        r"|my )*"
        r"<medication|medications|medicines|meds|pills|insulin|tablets|chemo|chemotherapy|prescriptions"
        r"|painkillers"
        r"|glasses|inhaler|inhalers|injections>",
        r"(?:without|no)(?: need for)? (?:\w+,? ){0,2}<diet|dieting|diets>,? (?:or|and|no) ",
    ),
    Cue(
        r"<doctors|pharma|surgeons|dentists|opticians|pharmacists> (?:\w+ ){0,2}"
        r"(?:(?:don't|doesn't|do not|does not|won't) (?:want|tell)|hates?|hid(?:e|es|ing|den)|wants it"
        r"|(?:are|is) furious)",
        r"<drug|pharmaceutical> (?:companies|industry|giants) "
        r"(?:\w+ ){0,2}(?:buried|hid\w*|suppress\w+|don't want)",
    ),
)
_CURE_HINTS = (
    Cue(
        r"(?:no|zero|without(?: any)?) (?:\w+ )?side[- ]<effects>",
        r"(?:100 ?%|all|completely)[- ]<natural|safe>",
        r"<herbal>",
    ),
    Cue(r"<lose|lost|drop|dropped|shed> (?:up to )?\d+ ?(?:lbs?|pounds|kg|kilos|stone)"),
    Cue(
        r"(?:in|within) (?:just |only |as little as )?\w+ <days|nights|hours>",
        r"in (?:just|only) \w+ <weeks>",
        r"<overnight>",
    ),
    Cue(r"<permanently|permanent|forever>", r"for <good>", r"at any <age|stage>"),
    Cue(
        r"<speechless|stunned|amazed|baffled>",
        r"(?:weird|simple|ancient|secret|bedtime|\w+-second) <trick|ritual|remedy>",
    ),
    Cue(r"<gummy|gummies|drops|capsules|formula|extract|supplement|patch|bracelet|tonic|detox>"),
    Cue(r"(?:9\d|100) ?% of <patients|users|volunteers|participants|people>"),
)
_CURE_CALLS = (
    Cue(
        r"<order|buy|get|claim|reserve|secure|choose|grab> (?:yours|(?:your|a free) (?:\w+ ){0,2}"
        r"(?:bottles?|supply|packs?|package|jars?|kit|sample|trial|course))",
        r"<order|buy> (?:it )?(?:now|today|here|form)",
        r"(?:readers|you|customers) (?:who|can) <order>",
        r"(?:^|[.!] |(?:call|whatsapp|text|visit|click)[^.]{0,60} )to <order>",
    ),
    Cue(
        r"not (?:sold|found) in (?:any )?<pharmacies|stores|shops|chemists|pharmacy>",
        r"(?:only|exclusively) (?:\w+ ){0,3}(?:the|its|their|our) "
        r"(?:official |maker's |manufacturer's )?<website|site>",
    ),
    Cue(r"(?:free|trial) <bottle|bottles|jar|sample>", rf"{_SUM} (?:a|per) <bottle|jar|pack|box>"),
    Cue(
        r"\d ?% <off|discount>",
        r"<half>[- ]price",
        r"money[- ]back <guarantee>",
        r"free <shipping|delivery>",
        r"<ship|ships> free",
        r"the <price> of (?:one|two)",
    ),
)
_ANY_CALLS = (
    Cue(
        r"<click|tap|clicking|tapping|scan> (?:on )?(?:here|below|(?:the|this|our|my) "
        r"(?:\w+ )?(?:link|button|code))"
        r"(?! to (?:read|see|view|listen|subscribe|sign up for|get the)| for (?:more|the|our))",
        r"<link|form|button|address> (?:below|in (?:my )?bio)",
        r"<fill> (?:in|out) the (?:\w+ )?form",
        r"(?:leave|enter) your (?:\w+,? ){0,3}<name|number|details|email>",
        r"<register|sign|join|enrol|enroll|apply|call> (?:up )?(?:now|today|here|below|before|for free)",
        r"<registration> (?:is (?:free|open|still)|closes|ends)",
        r"(?:visit|on|through|via) the <official> (?:web)?site",
        r"<call> [+\d][\d -]{6,}",
    ),
    Cue(
        r"(?:message|contact|text|dm|add|reach|inbox|join|call)(?: \w+){1,4} <whatsapp|telegram>",
        r"<whatsapp|telegram>:? (?:me|us|now|[+@]?\d+)",
        r"<dm|inbox|message> me",
        r"<manager|adviser|advisor|consultant|specialist> will (?:call|ring|phone|telephone|contact)",
    ),
    Cue(
        r"\d+ <places|spots|slots|spaces|bottles|packs|btc|memberships|applications> (?:\w+ ){0,2}"
        r"(?:left|remain\w*|available|accepted)",
        r"<places|spots|slots|spaces|positions|stock|stocks|supplies|supply> (?:are|is) "
        r"(?:\w+ )?(?:limited|running|filling)",
        r"limited[- ]<time|spots|slots|places|stock>",
        r"while <stocks|supplies> last",
        r"<offer|promotion|discount|giveaway|event|window|doors|ups> (?:ends?|expires?|closes?)",
        r"<act|be> (?:now|fast|quick|quickly)",
        r"<hurry>",
        r"(?:for|in) the next \d+ <hours|minutes>",
        r"(?:don't|do not) <miss>",
        r"(?:until|before) <midnight|tonight>",
    ),
)
# A promise that is hedged or put in another's mouth, and a call that someone once answered, are reports.
_HEDGED = re.compile(
    r"\b(?:(?:told|promised|assured) (?:him|her|them|\w+s) |would have|if you have|might|in some|some "
    r"(?:people|patients|were))",
    re.IGNORECASE,
)
_PAST = re.compile(
    r"\b(?:was|were|had|then) (?:asked|told|urged|persuaded|directed)|\b(?:[Hh]e|[Ss]he|[Tt]hey) "
    r"(?:made|paid|sent|clicked)"
)
_SHORT_TEXT, _LONG_TEXT = 250, 3_000  # characters


class Pitch(NamedTuple):
    promises: tuple[Cue, ...]
    hints: tuple[Cue, ...]
    calls: tuple[Cue, ...]

    def quote(self, wording: Wording) -> str | None:
        promises = [
            found
            for found in map(wording.first, self.promises)
            if found and not _HEDGED.search(found.sentence)
        ]
        if not promises:
            return None
        calls = [
            found for found in map(wording.own, self.calls) if found and not _PAST.search(found.sentence)
        ]
        if not calls:
            return None
        hints = sum(wording.first(cue) is not None for cue in self.hints)
        weight = 2 * len(promises) + len(calls) + min(hints, 4) / 2
        # A long text has more of these by chance.
        needed = 3 if len(wording.text) < _SHORT_TEXT else 4 + min(len(wording.text) // _LONG_TEXT, 2)
        # A fake report may name a scam or a ban in passing, so the plainest pitches outweigh one such sign.
        excused = 1 if weight >= needed + 3 else 0
        return promises[0].sentence if weight >= needed and exposure(wording) <= excused else None


MONEY = Pitch(_WILD_MONEY, _MONEY_HINTS, _MONEY_CALLS + _ANY_CALLS)
CURE = Pitch(_WILD_CURES, _CURE_HINTS, _CURE_CALLS + _ANY_CALLS)
