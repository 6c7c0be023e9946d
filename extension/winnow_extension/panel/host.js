/** Shows the panel: in a frame under the badge or, for pages that can't hold one, in a window. */

import { serverAddress } from "../settings.js";
import { ask } from "../ui/ask.js";
import { byId } from "../ui/dom.js";
import { drawPanel } from "./panel.js";

const EVIDENCE_WAIT_MS = 400;
const isFramed = window !== top;

/** @type {Send<ToPage>} */
const page = (type, request) => /** @type {any} */ (ask("relay", { message: { type, ...request } }));

/** @param {Shown} shown */
async function show(shown) {
  const close = isFramed ? () => page("close") : () => window.close();
  const inPage = {
    retry: () => page("retry"),
    reveal: (/** @type {string} */ text) => page("reveal", { text }),
    checkSelection: () => page("examine", { kind: "selection" }),
  };
  const actions = {
    home: await serverAddress(),
    desk: await serverAddress("/desk"),
    close,
    openOptions: () => ask("openOptions"),
    flag: (/** @type {boolean} */ wrong) => ask("startFlag", { shown, wrong }),
    ...(isFramed && inPage),
  };
  const evidence = shown.problem ? undefined : ask("evidence", { shown });
  const panel = drawPanel(shown, actions, evidence);
  // Findings come first, so a short wait for them saves the verdict from jumping down.
  await Promise.race([evidence, new Promise((resolve) => setTimeout(resolve, EVIDENCE_WAIT_MS))]);
  byId("main").append(panel);

  addEventListener("keydown", (event) => event.key === "Escape" && close());
  if (!isFramed) return;
  const resize = () => page("resize", { height: Math.ceil(panel.getBoundingClientRect().height) });
  new ResizeObserver(resize).observe(panel);
  resize();
}

const shown = await (isFramed ? page("shown") : ask("handoff", { id: location.hash.slice(1) }));
if (shown && "kind" in shown) await show(shown);
else window.close();
