/** The editable part of a flag. A field is saved as soon as it is left. */

/** @import { Field, WholeFlag } from "./types" */
import { fill, h, withCode } from "/extension/ui/dom.js";
import { messageOf } from "./api.js";
import { controls } from "./controls.js";
import { draftOf, keep, submit } from "./drafts.js";
import { toast } from "./toast.js";

/**
 * @param {WholeFlag} flag
 * @param {(flag: WholeFlag) => void} onSaved
 */
export function findingForm(flag, onSaved) {
  const fields = [...controls()].map(([field, control]) => {
    const problem = h("p", { class: "notice", "data-tone": "bad", role: "alert" });
    const onchange = () => {
      oninput();
      return save(field);
    };
    const oninput = () => keep(flag.id, field, { before: flag[field], after: control.read() });
    const element = h("div", { class: "stack tight", oninput, onchange }, control.element, problem);
    return { field, control, problem, element };
  });

  /** @param {Field} name */
  async function save(name) {
    const { problem } = /** @type {typeof fields[0]} */ (fields.find(({ field }) => field === name));
    try {
      const saved = await submit(flag.id, name);
      fill(problem);
      if (saved) onSaved(saved);
    } catch (error) {
      const message = `Not saved yet. ${messageOf(error).replace(/^`\S+`: /, "")} This browser keeps what you entered.`;
      if (problem.isConnected) fill(problem, withCode(message));
      else toast(`${flag.title || flag.url}: ${message}`);
    }
  }

  /** Show the flag as it is stored, but for what has been entered since. @param {WholeFlag} stored */
  function show(stored) {
    flag = stored;
    for (const { field, control, problem } of fields) {
      const draft = draftOf(flag.id, field);
      control.show(draft ? draft.after : flag[field]);
      if (!draft) fill(problem);
    }
  }

  show(flag);
  for (const { field } of fields) if (draftOf(flag.id, field)) save(field);
  return {
    element: h(
      "div",
      { class: "stack" },
      fields.map(({ element }) => element),
    ),
    show,
  };
}
