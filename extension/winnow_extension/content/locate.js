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
 * @param {Text[]} texts
 * @param {Glance["story"]} story what was judged: the same words in a menu or a reply are not it
 */
function createLocator(texts, story) {
  const { letters, ranges } = indexLetters(texts);

  /** @param {string} quotation */
  function occurrences(quotation) {
    const wanted = lettersOf(quotation);
    /** @type {Span[]} */
    const spans = [];
    for (let at = 0; wanted && (at = letters.indexOf(wanted, at)) >= 0; at += wanted.length) {
      spans.push({ start: at, end: at + wanted.length });
    }
    return spans;
  }

  /** A breadcrumb repeats the headline, but in smaller type. @param {Span} span */
  function typeSize(span) {
    const element = ranges(span)[0].startContainer.parentElement;
    return element ? parseFloat(getComputedStyle(element).fontSize) : 0;
  }

  const [headline] = occurrences(story.title).sort((a, b) => typeSize(b) - typeSize(a));
  /** @type {Span[]} */
  const paragraphs = [];
  for (const wanted of story.text.split("\n").map(lettersOf).filter(Boolean)) {
    const next = letters.indexOf(wanted, (paragraphs.at(-1) ?? headline)?.end);
    const start = next >= 0 ? next : letters.indexOf(wanted);
    if (start >= 0) paragraphs.push({ start, end: start + wanted.length });
  }
  const parts = headline ? [headline, ...paragraphs] : paragraphs;
  /** @param {Span} span */
  const isInStory = ({ start }) => parts.some((part) => part.start <= start && start < part.end);

  return {
    /** Enough of the story to tell where its column lies. */
    column: () => parts.slice(0, 12).flatMap(ranges),
    /** The one place of a passage: in the story, or failing that anywhere. @param {string} passage */
    passage(passage) {
      const found = occurrences(passage);
      const inStory = found.filter(isInStory).map(ranges);
      const best = inStory.find(isWholeWords) ?? inStory[0] ?? (found[0] && ranges(found[0]));
      return best ? withClosingMarks(best, passage) : [];
    },
    /** Every place where the story has these words. @param {string} words */
    everywhere(words) {
      const places = occurrences(words).filter(isInStory).map(ranges).filter(isWholeWords);
      return places.flatMap((place) => withClosingMarks(place, words));
    },
  };
}
