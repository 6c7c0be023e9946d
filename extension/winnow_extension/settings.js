/** The user's settings, and the sites that are checked automatically. */

export const LOOPBACK = "http://127.0.0.1/*";
export const ALL_SITES = "*://*/*";

/** @returns {Promise<{port: number, token: string}>} */
export const settings = () => chrome.storage.local.get({ port: 8747, token: "" });

/** @param {string} [path] */
export const serverAddress = async (path = "/") => `http://127.0.0.1:${(await settings()).port}${path}`;

/** The granted permissions are the only list of sites, so the two can never disagree. */
export async function automaticSites() {
  const { origins = [] } = await chrome.permissions.getAll();
  return origins.filter((origin) => origin !== LOOPBACK);
}

/**
 * The match pattern for a site and its subdomains, or null if the text names no site.
 * @param {string} address
 */
export function sitePattern(address) {
  const host = URL.parse(address.includes("://") ? address : `https://${address}`)?.hostname ?? "";
  return /^[\w-]+(\.[\w-]+)+$/.test(host) ? `*://*.${host.replace(/^www\./, "")}/*` : null;
}
