/** Telling apart the stories of an endless page. */

/**
 * The stories on the page, if there are several: each has a headline and a body of its own.
 * The entries of a live blog and the sections of one article are not stories.
 * @returns {Element[]}
 */
function findStories() {
  const STORY_CHARACTERS = 600;
  /** @param {Element} element */
  const hasBody = (element) =>
    [...element.querySelectorAll("p")].reduce((sum, p) => sum + p.textContent.length, 0) >= STORY_CHARACTERS;
  /** @param {string} selector */
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());

  const articles = visible("article:has(h1, h2)");
  if (articles.length > 1 && articles.some((article) => article.querySelector("h1"))) {
    /** @type {Element[]} */
    const outermost = [];
    for (const article of articles)
      if (!outermost.at(-1)?.contains(article) && hasBody(article)) outermost.push(article);
    if (outermost.length > 1 && outermost[0].querySelector("h1")) return outermost;
  }

  const headlines = visible("h1");
  if (headlines.length < 2) return [];
  const stories = headlines
    .map((headline) => {
      let story = headline;
      const isShared = () => headlines.some((h) => h !== headline && story.parentElement?.contains(h));
      while (story.parentElement && !isShared()) story = story.parentElement;
      return story;
    })
    .filter((story) => hasBody(story) && !story.parentElement?.closest("article"));
  return stories.length > 1 ? stories : [];
}

/**
 * The story that fills most of the window or, between stories, the nearest.
 * @param {Element[]} stories
 * @returns {Element | undefined}
 */
function storyBeingRead(stories) {
  const heights = stories.map((story) => {
    const { top, bottom } = story.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  });
  return stories[heights.indexOf(Math.max(...heights))];
}
