/** Finding the server's quotations in the page. Only letters and digits count: extraction changes the rest. */

/** @typedef {{start: number, end: number}} Span places among the page's letters */

// Those of one code unit, so that a letter's place is also its index.
var LETTERS = /[[\p{L}\p{N}]&&[\0-\uffff]]/gv;

/** @param {string} text */
function lettersOf(text) {
  return text.match(LETTERS)?.join("") ?? "";
}

/**
 * The page's letters as one string, and the way back from it to the page.
 * @param {Text[]} texts
 */
function indexLetters(texts) {
  let letters = "";
  const pieces = texts.map((node) => {
    const start = letters.length;
    letters += lettersOf(node.data);
    return { node, start, end: letters.length };
  });

  /**
   * One range for each piece of text, since a range can't cross a shadow root.
   * @param {Span} span
   */
  function ranges({ start, end }) {
    const touched = pieces.filter((piece) => piece.end > start && piece.start < end);
    return touched.map(({ node, ...piece }) => {
      const offsets = Array.from(node.data.matchAll(LETTERS), (match) => match.index);
      const range = new Range();
      range.setStart(node, start < piece.start ? 0 : (offsets[start - piece.start] ?? 0));
      range.setEnd(node, end > piece.end ? node.length : (offsets[end - piece.start - 1] ?? -1) + 1);
      return range;
    });
  }
  return { letters, ranges };
}

/** @param {Range[]} ranges */
function textAround(ranges) {
  const [first, last] = [ranges[0], ranges[ranges.length - 1]];
  return {
    before: first.startContainer.textContent?.[first.startOffset - 1] ?? "",
    after: last.endContainer.textContent?.slice(last.endOffset) ?? "",
  };
}

/** @param {Range[]} ranges */
function isWholeWords(ranges) {
  const { before, after } = textAround(ranges);
  return !lettersOf(before + after.slice(0, 1));
}

/**
 * Stretch the ranges over the marks with which the quotation ends, if the page has them too.
 * @param {Range[]} ranges
 * @param {string} quotation
 */
function withClosingMarks(ranges, quotation) {
  const wanted = /[^\p{L}\p{N}]*$/u.exec(quotation)?.[0].length ?? 0;
  const present = textAround(ranges).after.search(/[\p{L}\p{N}\s]|$/u);
  const last = ranges[ranges.length - 1];
  last.setEnd(last.endContainer, last.endOffset + Math.min(wanted, present));
  return ranges;
}

/**
 * The items that pass each test in turn, but for a test that none passes.
 * @template Item
 * @param {Item[]} items
 * @param {...(item: Item) => boolean} tests
 */
function preferring(items, ...tests) {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), items);
}

/**
 * Where the story's paragraphs are among the letters, and the speech quoted in them.
 * @param {string} letters
 * @param {string} story
 * @param {number} from
 */
function locateStory(letters, story, from) {
  /** @type {{paragraphs: Span[], speech: Span[]}} */
  const found = { paragraphs: [], speech: [] };
  for (const paragraph of story.split("\n")) {
    const wanted = lettersOf(paragraph);
    const next = letters.indexOf(wanted, found.paragraphs.at(-1)?.end ?? from);
    let at = next >= 0 ? next : letters.indexOf(wanted);
    if (!wanted || at < 0) continue;
    found.paragraphs.push({ start: at, end: at + wanted.length });
    for (const [index, part] of paragraph.split(/[“”"]/).entries()) {
      const end = at + lettersOf(part).length;
      if (index % 2) found.speech.push({ start: at, end });
      at = end;
    }
  }
  return found;
}

/**
 * @param {Text[]} texts
 * @param {Glance["story"]} story what was judged: the same words in a menu or a reply are not it
 */
function createLocator(texts, story) {
  const { letters, ranges } = indexLetters(texts);

  /** @param {string} quotation */
  function occurrences(quotation) {
    const MOST_PLACES = 1000; // A one-letter word is also in thousands of longer ones.
    const wanted = lettersOf(quotation);
    /** @type {Span[]} */
    const spans = [];
    for (let at = 0; wanted && (at = letters.indexOf(wanted, at)) >= 0; at += wanted.length) {
      spans.push({ start: at, end: at + wanted.length });
    }
    return spans.slice(0, MOST_PLACES);
  }

  /** @param {Span} span */
  function typeSize(span) {
    const element = ranges(span)[0].startContainer.parentElement;
    return element ? parseFloat(getComputedStyle(element).fontSize) : 0;
  }

  // A breadcrumb repeats the headline, but in smaller type. A title may end in the site's name.
  const titles = [story.title, story.title.split(/ [|–—-] /)[0]].map(occurrences);
  const [headline] = (titles.find(({ length }) => length) ?? []).sort((a, b) => typeSize(b) - typeSize(a));
  const { paragraphs, speech } = locateStory(letters, story.text, headline?.end ?? 0);
  const parts = headline ? [headline, ...paragraphs] : paragraphs;

  /** @type {(spans: Span[], span: Span) => boolean} */
  const holds = (spans, { start }) => spans.some((span) => span.start <= start && start < span.end);

  /** The places of some words, narrowed to the writer's own wherever there is a choice. @param {string} words */
  function bestPlaces(words) {
    const lastMark = /[!?]$/.exec(words)?.[0] ?? "";
    return preferring(
      occurrences(words),
      (span) => holds(parts, span),
      (span) => isWholeWords(ranges(span)),
      (span) => textAround(ranges(span)).after.startsWith(lastMark),
      (span) => !holds(speech, span),
    );
  }

  /** @type {(spans: Span[], words: string) => Range[]} */
  const marked = (spans, words) => spans.flatMap((span) => withClosingMarks(ranges(span), words));

  return {
    /** Enough of the story to tell where its column lies. */
    column: () => parts.slice(0, 12).flatMap(ranges),
    /** @param {string} passage */
    passage: (passage) => marked(bestPlaces(passage).slice(0, 1), passage),
    /** @param {string} words */
    everywhere: (words) => marked(bestPlaces(words), words),
  };
}
