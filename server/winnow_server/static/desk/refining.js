/** The commands that turn ratings into a better model, as this installation spells them. */

import { byId, fill, h } from "/extension/ui/dom.js";
import { command, labCommand } from "./api.js";

export function explainRefining() {
  const steps = [
    `${command} flags export --format jsonl --out flags.jsonl`,
    `${labCommand} refine flags.jsonl --out my-model`,
    `${command} serve --model my-model`,
  ];
  fill(
    byId("refining-steps"),
    steps.map((step) => h("li", {}, h("code", {}, step))),
  );
}
