/** The user's settings, and the sites that are checked automatically. */

export const LOOPBACK = "http://127.0.0.1/*";
export const ALL_SITES = "*://*/*";

const DEFAULTS = {
  port: 8747,
  token: "",
  /** What runs Winnow in a terminal on this computer, as the server last said. */
  command: "winnow",
  /** Whether "Can't tell" starts a site check. */
  checkSiteWhenUnsure: false,
  /** @type {string[]} the user's own list of sites, as match patterns */
  sites: [],
};

/** @returns {Promise<typeof DEFAULTS>} */
export const settings = () => chrome.storage.local.get(DEFAULTS);

/** @param {string} [path] */
export const serverAddress = async (path = "/") => `http://127.0.0.1:${(await settings()).port}${path}`;

/** Where automatic checks run: exactly where the browser has granted the permission. */
export async function automaticSites() {
  const { origins = [] } = await chrome.permissions.getAll();
  return origins.filter((origin) => origin !== LOOPBACK);
}

/** The user's own list. It is stored, since giving back "all sites" gives back each site's permission too. */
export async function chosenSites() {
  const patterns = new Set([...(await settings()).sites, ...(await automaticSites())]);
  return [...patterns].filter((pattern) => pattern !== ALL_SITES).sort();
}

/** @param {string[]} added */
export async function rememberSites(...added) {
  await chrome.storage.local.set({ sites: [...new Set([...(await chosenSites()), ...added])] });
}

/** @param {string} pattern */
export async function forgetSite(pattern) {
  await chrome.storage.local.set({ sites: (await chosenSites()).filter((other) => other !== pattern) });
  await chrome.permissions.remove({ origins: [pattern] });
}

/**
 * The match pattern for a site and its subdomains, or null if the text names no site.
 * @param {string} address
 */
export function sitePattern(address) {
  const host = URL.parse(address.includes("://") ? address : `https://${address}`)?.hostname ?? "";
  return /^[\w-]+(\.[\w-]+)+$/.test(host) ? `*://*.${host.replace(/^www\./, "")}/*` : null;
}
