/** Shows the panel: in a frame under the badge or, for pages that can't hold one, in a window. */

/** @import { Actions } from "./parts.js" */
import { serverAddress, settings } from "../settings.js";
import { ask } from "../ui/ask.js";
import { byId } from "../ui/dom.js";
import { drawPanel } from "./panel.js";
import { redrawing } from "./redraw.js";

const isFramed = window !== top;
const holder = byId("panel");
const redraw = redrawing(holder);

/** @type {Send<ToPage>} */
const page = (type, request) => /** @type {any} */ (ask("relay", { message: { type, ...request } }));
const close = () => (isFramed ? page("close") : window.close());

/** @type {Shown} */
let shown;

/** @type {Actions} */
const IN_PAGE = {
  retry: () => page("retry"),
  reveal: (text) => page("reveal", { text }),
  point: (examples) => page("point", { examples }),
  checkSelection: () => page("examine", { kind: "selection" }),
  checkSite: () => page("checkSite"),
  cancelSiteCheck: () => page("cancelSiteCheck"),
};

/** @type {Actions} */
const actions = {
  home: await serverAddress(),
  desk: await serverAddress("/desk"),
  command: (await settings()).command,
  ...(isFramed && IN_PAGE),
  close,
  openOptions: () => ask("openOptions"),
  lookUp: (text) => ask("lookUp", { text }),
  flag: (wrong, claim) => ask("startFlag", { shown, wrong, claim }),
};

/** @param {Shown} next */
function draw(next) {
  const hasNewSiteCheck = shown && next.answer?.sites.check?.checked !== shown.answer?.sites.check?.checked;
  shown = next;
  redraw(drawPanel(shown, actions));
  if (hasNewSiteCheck) document.getElementById("winnow-site")?.setAttribute("open", "");
}

/** Replies can overtake each other, so one is asked for at a time. */
let following = Promise.resolve();
function follow() {
  following = following.then(async () => {
    const next = await ask("shown");
    if (next) draw(next);
  });
  return following;
}

addEventListener("keydown", (event) => event.key === "Escape" && close());
if (isFramed) {
  addEventListener("message", follow);
  await follow();
  const resize = () => page("resize", { height: Math.ceil(holder.getBoundingClientRect().height) });
  new ResizeObserver(resize).observe(holder);
  resize();
} else {
  const handed = await ask("handoff", { id: location.hash.slice(1) });
  if (handed && "kind" in handed) draw(handed);
  else window.close();
}
