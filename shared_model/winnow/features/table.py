"""Every linguistic feature, declared once. The model, the API, the badge and the docs read this table."""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from winnow.features.counts import Tallies
from winnow.features.feature import Feature as F
from winnow.features.feature import Group, of_headline, rate
from winnow.text.document import Document

# fmt: off
GROUPS = (
    Group("sourcing", "Sourcing", (
        F("quote_rate", "Direct quotes", "Quotations, per 100 words.", Tallies.quotation_rate),
        F("quoted_share", "Quoted words", "The percentage of words inside quotations.", lambda c: 100 * (c.body["word"] - c.voice["word"]) / c.body.words),
        F("attributed_quotes", "Attributed quotes", "The percentage of sentences that quote someone and say who.", Tallies.attributed_quotes),
        rate("named_source", "Cited sources", "References to sources, such as “according to” or “spokesperson”"),
        rate("right_of_reply", "Right of reply", "Notes that comment was sought or a claim could not be verified"),
        rate("hearsay", "Hearsay", "Words that pass on a claim without a source, such as “supposedly”"),
        rate("honorific", "Titles of office", "Titles such as “Dr” or “Senator”"),
        F("name_rate", "Names", "Names of people, places and bodies, per 100 words.", Tallies.name_rate),
    )),
    Group("headline", "Headline", (
        of_headline("words", "Headline length", "Words in the headline.", lambda c: c.headline["word"]),
        of_headline("shouted", "Capitals in the headline", "Headline words written in capitals.", lambda c: c.headline["shouted"]),
        of_headline("exclamations", "Exclamations in the headline", "Exclamation marks and ellipses in the headline.", lambda c: c.headline["exclamation"] + c.headline["ellipsis"]),
        of_headline("questions", "Questions in the headline", "Question marks in the headline.", lambda c: c.headline["question"]),
        of_headline("hype", "Hype in the headline", "Sensational, loaded or conspiratorial words in the headline.", lambda c: c.headline["sensational"] + c.headline["loaded"] + c.headline["conspiracy"]),
        of_headline("you", "Headline addresses the reader", "“You” and “your” in the headline.", lambda c: c.headline["second_person"]),
        of_headline("stop_rate", "Small words in the headline", "Stop words, per 100 headline words.", lambda c: c.headline.rate("stop")),
        of_headline("negativity", "Negative headline", "Negative words in the headline.", lambda c: c.headline["negative"]),
        of_headline("similarity", "Headline matches the text", "The cosine between the content words of headline and text.", Tallies.title_similarity),
    )),
    Group("rhetoric", "Rhetoric", (
        rate("loaded", "Loaded language", "Words that condemn rather than describe, such as “disgraceful”"),
        rate("sensational", "Sensational words", "Words that sell a story, such as “bombshell”"),
        rate("conspiracy", "Talk of hidden forces", "Words such as “cover-up” or “mainstream media”"),
        rate("intensifier", "Intensifiers", "Words such as “totally” or “literally”"),
        rate("call_to_act", "Calls to watch or share", "Phrases such as “share this”"),
        rate("superlative", "Superlatives", "Words such as “worst”"),
        rate("negation", "Negations", "Words such as “not” or “never”"),
    )),
    Group("quantity", "Length and word classes", (
        F("characters", "Characters", "Letters and digits in the text.", lambda c: c.body["letters"]),
        F("words", "Words", "Words in the text.", lambda c: c.body["word"]),
        F("sentences", "Sentences", "Sentences in the text.", lambda c: c.sentences),
        F("paragraphs", "Paragraphs", "Lines of the text that hold a word.", lambda c: c.paragraphs),
        F("syllables", "Syllables", "Syllables in the text.", lambda c: c.body["syllables"]),
        rate("article", "Articles", "“A”, “an” and “the”"),
        rate("verb", "Verbs", "Verbs"),
        rate("past", "Past tense", "Past tenses and past participles"),
        rate("adverb", "Adverbs", "Adverbs"),
        rate("adjective", "Adjectives", "Adjectives"),
        rate("stop", "Stop words", "The commonest small words"),
        F("uppercase_rate", "Capital letters", "Capital letters, per 100 words.", lambda c: c.voice.rate("capitals")),
        rate("shouted", "Words in capitals", "Ordinary words written in capitals"),
        rate("self", "Self-reference", "“I”, “me” and “my”"),
        rate("group", "Group reference", "“We”, “us” and “our”"),
    )),
    Group("complexity", "Complexity", (
        F("words_per_sentence", "Sentence length", "Words in the average sentence.", lambda c: c.words_per_sentence),
        F("sentence_variation", "Varied sentence length", "The standard deviation of sentence length, over its mean.", Tallies.sentence_variation),
        F("characters_per_word", "Word length", "Letters in the average word.", lambda c: c.letters_per_word),
        F("syllables_per_word", "Syllables per word", "Syllables in the average word.", lambda c: c.syllables_per_word),
        F("sentences_per_paragraph", "Paragraph length", "Sentences in the average paragraph.", lambda c: c.sentences / c.paragraphs),
    )),
    Group("uncertainty", "Certainty and doubt", (
        rate("modal", "Modal verbs", "Verbs such as “could” or “must”"),
        rate("certainty", "Certainty", "Words that allow no doubt, such as “obviously”"),
        rate("generalising", "Sweeping words", "Words such as “everyone” or “nothing”"),
        rate("tentative", "Tentative words", "Words such as “perhaps” or “likely”"),
        rate("number", "Numbers", "Figures"),
        rate("question", "Questions", "Question marks"),
        rate("hashtag", "Hashtags", "Hashtags"),
        rate("ellipsis", "Ellipses", "Rows of dots"),
    )),
    Group("subjectivity", "Kinds of verb", (
        rate("factual", "Factual verbs", "Verbs of finding out, such as “observe”"),
        rate("motion", "Motion verbs", "Verbs such as “move” or “arrive”"),
        rate("subjective", "Subjective verbs", "Verbs of belief and wish, such as “hope”"),
        rate("greeting", "Greetings", "Words such as “hello” or “welcome”"),
        rate("reporting", "Reporting verbs", "Verbs that attribute a statement, such as “said”"),
    )),
    Group("non_immediacy", "Point of view", (
        F("first_person_rate", "First person", "“I”, “we” and their forms, per 100 words.", lambda c: c.voice.rate("self", "group")),
        rate("second_person", "Addressing the reader", "“You” and its forms"),
        rate("third_person", "Third person", "“He”, “she”, “they” and their forms"),
    )),
    Group("sentiment", "Emotion", (
        rate("positive", "Positive words", "Words that the VADER lexicon rates as positive"),
        rate("negative", "Negative words", "Words that the VADER lexicon rates as negative"),
        rate("exclamation", "Exclamations", "Exclamation marks"),
        rate("anger", "Anger", "Words such as “furious”"),
        rate("anxiety", "Anxiety", "Words such as “panic”"),
        rate("sadness", "Sadness", "Words such as “grief”"),
        F("afinn", "AFINN sentiment", "The sum of AFINN's word scores, per 100 words.", lambda c: c.voice.rate("afinn")),
        F("vader", "VADER sentiment", "The average sentence's sentiment, from -1 to 1.", Tallies.vader),
    )),
    Group("diversity", "Vocabulary", (
        F("content_rate", "Content words", "Nouns, verbs, adjectives and adverbs, per 100 words.", lambda c: c.voice.rate("noun", "verb", "adjective", "adverb")),
        F("function_rate", "Function words", "Pronouns, prepositions, determiners and conjunctions, per 100 words.", lambda c: c.voice.rate("pronoun", "preposition", "determiner", "conjunction")),
        rate("pronoun", "Pronouns", "Pronouns"),
        rate("preposition", "Prepositions", "Prepositions"),
        rate("determiner", "Determiners", "Words such as “the”, “this” or “some”"),
        rate("conjunction", "Conjunctions", "Words such as “and” or “but”"),
        F("lexical_diversity", "Varied vocabulary", "The share of distinct words among the first 200.", Tallies.diversity),
        F("types", "Distinct words", "Different words in the text.", lambda c: c.types),
        F("tokens", "Tokens", "Words and punctuation marks in the text.", lambda c: c.tokens),
        rate("polysyllable", "Polysyllables", "Words of three or more syllables"),
    )),
    Group("informality", "Informality", (
        rate("swear", "Swearing", "Swear words"),
        rate("netspeak", "Netspeak", "Words such as “btw”"),
        rate("assent", "Assents", "Words such as “yeah”"),
        rate("nonfluency", "Hesitations", "Sounds such as “hmm”"),
        rate("filler", "Fillers", "Phrases such as “you know”"),
        rate("colloquial", "Chatty words", "Words such as “folks” or “stuff”"),
        rate("contraction", "Contractions", "Forms such as “don't”"),
    )),
    Group("specificity", "Concrete detail", (
        rate("temporal", "Words of time", "Words such as “earlier” or “week”"),
        F("date_rate", "Dates", "Days, months and years, per 100 words.", lambda c: c.voice.rate("weekday", "month", "dated")),
        rate("spatial", "Words of place", "Words such as “near” or “northern”"),
        rate("causation", "Causes", "Words such as “because”"),
        rate("exclusive", "Distinctions", "Words such as “except” or “whereas”"),
        rate("cognitive", "Words of thought", "Words such as “consider”"),
        rate("perceptual", "Words of perception", "Words such as “see” or “hear”"),
        rate("sensory", "Sensory words", "Words such as “bright” or “loud”"),
    )),
    Group("readability", "Readability", (
        F("flesch_reading_ease", "Flesch reading ease", "Higher is easier to read.", lambda c: 206.835 - 1.015 * c.words_per_sentence - 84.6 * c.syllables_per_word),
        F("flesch_kincaid_grade", "Flesch–Kincaid grade", "A school grade, from sentence length and syllables.", lambda c: 0.39 * c.words_per_sentence + 11.8 * c.syllables_per_word - 15.59),
        F("automated_readability_index", "Automated readability index", "A school grade, from sentence and word length.", lambda c: 4.71 * c.letters_per_word + 0.5 * c.words_per_sentence - 21.43),
        F("coleman_liau_index", "Coleman–Liau index", "A school grade, from letters and sentences per word.", lambda c: 5.8 * c.letters_per_word - 29.6 / c.words_per_sentence - 15.8),
        F("smog_index", "SMOG index", "A school grade, from polysyllables per sentence.", lambda c: 1.043 * sqrt(30 * c.body["polysyllable"] / c.sentences) + 3.1291),
        F("gunning_fog", "Gunning fog index", "A school grade, from sentence length and hard words.", lambda c: 0.4 * (c.words_per_sentence + c.body.rate("hard"))),
        F("dale_chall_readability_score", "Dale–Chall score", "Difficulty, from the share of unfamiliar words.", lambda c: 0.1579 * c.body.rate("unfamiliar") + 0.0496 * c.words_per_sentence + 3.6365 * (c.body.rate("unfamiliar") > 5)),
        F("linsear_write_formula", "Linsear Write grade", "A school grade, from the first 100 words.", Tallies.linsear_write),
    )),
    Group("writing_pattern", "Punctuation and form", (
        F("single_quote_rate", "Single quote marks", "Single quote marks, per 100 words.", lambda c: c.body.rate("single_quote")),
        F("double_quote_rate", "Double quote marks", "Double quote marks, per 100 words.", lambda c: c.body.rate("double_quote")),
        rate("mention", "Mentions", "Handles that start with @"),
        rate("long", "Very long words", "Words of more than 15 letters"),
        rate("short", "Short words", "Words of fewer than four letters"),
        rate("punctuation", "Punctuation", "Punctuation marks"),
        rate("comma", "Commas", "Commas"),
        rate("colon", "Colons", "Colons and semicolons"),
        rate("dash", "Dashes", "Dashes"),
        rate("bracket", "Brackets", "Opening brackets"),
    )),
    Group("psycholinguistic", "Opinion", (
        F("polarity", "Polarity", "The average polarity of opinion words, from -1 to 1.", lambda c: c.voice["polarity"] / max(c.voice["opinion"], 1)),
        F("subjectivity", "Subjectivity", "The average subjectivity of opinion words, from 0 to 1.", lambda c: c.voice["subjectivity"] / max(c.voice["opinion"], 1)),
    )),
)
# fmt: on

FEATURES = {feature.name: feature for group in GROUPS for feature in group.features}
GROUP_OF = {feature.name: group for group in GROUPS for feature in group.features}


def measure(document: Document, names: tuple[str, ...] = tuple(FEATURES)) -> NDArray[np.float64]:
    """The named features' values; NaN where one is missing."""
    counts = Tallies(document)
    return np.array([FEATURES[name].compute(counts) for name in names], np.float64)
