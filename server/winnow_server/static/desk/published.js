/** Looks a flag's claim up among the published fact-checks, and draws them as the panel does. */

/** @import { ListedFlag } from "./types" */
import { findings } from "/extension/panel/evidence.js";
import { fill, h } from "/extension/ui/dom.js";
import { call } from "./api.js";

/** @param {() => ListedFlag} current */
export function publishedChecks(current) {
  const results = h("div", { class: "panel", role: "status" });
  return h(
    "details",
    { ontoggle: ({ target }) => target.open && look() },
    h("summary", {}, "Has this been checked already?"),
    results,
  );

  async function look() {
    const { claim, passage, title } = current();
    const text = (claim || passage || title).slice(0, 1000);
    if (!text) return fill(results, h("p", {}, "Enter the claim first."));
    fill(results, h("p", {}, "Looking…"));
    const factchecks = await call("POST", "factchecks/search", { text });
    const found = findings(
      { kind: "lookup", subject: { text } },
      { value: { flags: [], factchecks } },
      { desk: "/desk" },
    );
    fill(
      results,
      found ?? h("p", {}, factchecks.problem ?? "No fact-checks are loaded yet. Press “Update fact-checks”."),
    );
  }
}
