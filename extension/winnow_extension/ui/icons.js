/** Winnow's line icons, as SVG paths in a 24-unit square. */

const CIRCLE = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z";

export const ICONS = {
  warning: "M12 3.5L2.5 20h19zM12 10v4M12 17v.1",
  smile: `${CIRCLE}M8 14c2 3 6 3 8 0M9 9.5v.5M14 10h2`,
  lines: "M5 7h14M5 12h14M5 17h8",
  question: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1",
  dash: "M6 12h12",
  problem: "M12 5v9M12 19v.1",
  flag: "M6 21V4h12l-3 4.5l3 4.5H6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  caution: `${CIRCLE}M12 7.5v5.5M12 16.4v.1`,
  page: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4",
  site: `${CIRCLE}M3 12h18M12 3c-4.7 5-4.7 13 0 18M12 3c4.7 5 4.7 13 0 18`,
  people:
    "M9 4.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7zM2.5 20a6.5 5.5 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6M18.5 15c2 1 3 2.7 3 5",
  next: "M4 12h15M13 6l6 6l-6 6",
  down: "M6 9l6 6l6-6",
  close: "M6 6l12 12M18 6L6 18",
};

/** @param {string} path */
export function icon(path) {
  const SVG = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return svg;
}
