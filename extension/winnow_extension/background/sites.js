/** Site checks: each step of one, and those that the server keeps. */

import { call } from "./server.js";

/** @type {Handlers<FromPage>["visitSite"]} */
export function visitSite({ url, html, visit, fetched }, sender) {
  // A tab can have only its own site remembered, and a private one none.
  const isOwnSite = URL.parse(url)?.origin === URL.parse(sender.url ?? "")?.origin;
  return call("sites/check", { url, html, visit, fetched, keep: isOwnSite && !sender.tab?.incognito });
}

/** @type {Handlers<FromExtension>["checkedSites"]} */
export async function checkedSites() {
  const { value, problem } = await call("sites/checks");
  return problem ? { problem } : { value: value.checks };
}

/** Without a site, all are forgotten. @type {Handlers<FromExtension>["forgetSiteCheck"]} */
export function forgetSiteCheck({ site }) {
  return call(site ? `sites/checks?${new URLSearchParams({ site })}` : "sites/checks", undefined, "DELETE");
}
