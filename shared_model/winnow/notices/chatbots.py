"""What a chatbot said to the person who had it write the article, left in by mistake."""

import re

from winnow.notices.telltales import SearchableText, Telltale

_WORK = (
    r"(?:article|version|rewrite|draft|post|story|summary|text|headline|piece|report|content|paragraph|essay)"
)
_HERE_IS = r"(?:here(?:'s| is| are)|below is) (?:an?|the|your|some|\w+) "
_REFUSES = r"i (?:cannot|can't|can not)|i(?: am|'m) (?:not able|unable) to"
_OFFERS = r"(?:let me know if you(?:'d| would)? (?:like|want|need)|would you like|(?:do you )?want)"
_LEFTOVER = Telltale(
    r"(?:as|i am|i'm) (?:just |only )?an? (?:ai|artificial intelligence|large)(?:-based)? "
    r"(?:language )?<model|assistant>"
    r"(?=,? i\b| developed| trained)",
    r"as an? (?:ai )?<language> <model>,? i",
    r"as an <ai>(?: (?:developed|created|trained) by [^,.]{2,40})?,? i",
    r"my <information|knowledge> (?:only )?(?:goes|extends) up to",
    r"i(?: am|'m) (?:just |only )?an <ai>(?: language model| assistant)?(?=[,.]| and)",
    r"my (?:last |latest |most recent )?<knowledge|training> (?:cut-?off|data)",
    r"my (?:last |latest |most recent )?<knowledge> update",
    r"as of my last <update>",
    r"i (?:do not|don't|cannot|can't) (?:\w+ ){1,4}<real>-time "
    r"(?:data|information|updates|news|events|access)",
    rf"(?:{_REFUSES}) (?:access or )?<browse> (?:the|external|websites|live)",
    rf"(?:{_REFUSES}) (?:fulfil|fulfill|complete|assist|comply|help) (?:with )?(?:this|that|your) <request>",
    rf"(?:i'm|i am|i) <sorry|apologise|apologize>, but (?:{_REFUSES}) "
    rf"(?:generate|rewrite|create|assist|produce|write|help with)",
    rf"(?:^|(?<=[.!] ))<certainly|sure|absolutely|okay>(?: thing)?[!,.] {_HERE_IS}[^.\n]{{0,60}}?{_WORK}",
    rf"^<of course>[!,.] {_HERE_IS}[^.\n]{{0,60}}?{_WORK}",
    rf"{_HERE_IS}(?:[\w-]+,? ){{0,3}}<rewritten|rephrased|paraphrased|reworded|revised|seo|humanized"
    rf"|plagiarism>[\w -]{{0,30}}{_WORK}",
    rf"i(?: have|'ve) <rewritten|rephrased|paraphrased|reworded> (?:the|your) (?:\w+ )?{_WORK}",
    rf"{_OFFERS} me to (?:\w+ ){{0,4}}?<rewrite|revise|shorten|expand|elaborate|adjust|tweak|seo|meta"
    rf"|headlines>",
    rf"{_OFFERS} (?:a|any) (?:\w+ )?<shorter|longer|punchier|formal> version",
    r"let me know if you (?:want|need) any (?:\w+ )?<tweaks|revisions|adjustments|edits|modifications>",
    r"i hope this <helps>[.!] (?:let me know|feel free|if you)",
    r"if you(?:'d| would)? (?:like|want), <i can also> (?:create|make|write|draft|turn|rewrite|produce|give"
    r"|add)",
    r"i (?:do not|don't) have (?:the ability to \w+|access to) (?:\w+ )?<current|live> "
    r"(?:events|news|data|information)",
    r"feel free to <adjust|tweak|modify|customise|customize> "
    r"(?:the|this|it)[^.]{0,40}(?:tone|length|style|publication|audience)",
    r"<let me know> if you(?:'d| would) like (?:it|this) (?:more|less|shorter|longer|in a)",
    r"<regenerate> response",
    r"<contentreference|oaicite|citeturn>",
    r"\[<insert> (?:\w+ ){0,3}(?:name|date|city|quote|source|link|statistic|location|number)s?(?: here)?\]",
)
_REPORTED = re.compile(
    r"\b(?:words|phrase|line|sentence|read|reads|said|began|ended|replied|answered|wrote)[:,]"
)
_ABOUT_CHATBOTS = Telltale(
    r"<chatgpt|chatbot|chatbots|bot|openai|gemini|copilot|grok|llm|llms>",
    r"ai[- ]<generated|tool|tools|essays|written|writing|text|detector|detectors>",
    r"<artificial> intelligence(?! language| model| assistant)",
)


def chatbot_quote(searched: SearchableText) -> str | None:
    """A report on chatbots may print their answers without quote marks, but not as its first words."""
    leftover = searched.own(_LEFTOVER)
    if leftover is None or _REPORTED.search(leftover.sentence):
        return None
    opens_text = leftover.start == searched.text.find("\n") + 1
    is_subject = any(
        sighting.sentence != leftover.sentence for sighting in searched.sightings(_ABOUT_CHATBOTS)
    )
    return leftover.sentence if opens_text or not is_subject else None
