/** The editable part of a flag. A field is saved as soon as it is left. */

/** @import { Field } from "../types" */
import { fill, h, withCode } from "/extension/ui/dom.js";
import { messageOf, withoutField } from "../api.js";
import { controls } from "./controls.js";
import { draftOf, keep, submit } from "./drafts.js";
import { toast } from "../toast.js";
import { fieldName, heading } from "../words.js";

/**
 * @param {Api.WholeFlag} flag
 * @param {(flag: Api.WholeFlag) => void} onSaved
 */
export function findingForm(flag, onSaved) {
  /** Names the fields that were refused, whose own messages may be out of sight. */
  const trouble = h("b");
  const fields = [...controls()].map(([field, control]) => {
    const problem = h("p", { class: "notice", "data-tone": "bad", role: "alert" });
    const oninput = () => keep(flag.id, field, { before: flag[field], after: control.read() });
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      oninput();
      if (target.type !== "date") save(field); // A date changes with each digit of its year.
    };
    const onfocusout = () => draftOf(flag.id, field) && save(field);
    const element = h(
      "div",
      { class: "stack tight", "data-field": field, oninput, onchange, onfocusout },
      control.element,
      problem,
    );
    return { field, control, problem, element };
  });
  const form = h(
    "fieldset",
    { class: "finding", "aria-label": "Finding" },
    fields.map(({ element }) => element),
  );

  /** @param {Field} name */
  async function save(name) {
    const { problem } = /** @type {typeof fields[0]} */ (fields.find(({ field }) => field === name));
    try {
      const saved = await submit(flag.id, name);
      fill(problem);
      if (saved) onSaved(saved);
    } catch (error) {
      const message = `Not saved yet. ${withoutField(messageOf(error))} This browser keeps what you entered.`;
      if (problem.isConnected) fill(problem, withCode(message));
      else toast(`${heading(flag)}: ${message}`);
      nameRefused();
    }
  }

  function nameRefused() {
    const names = fields.filter(({ problem }) => problem.textContent).map(({ field }) => fieldName(field));
    fill(trouble, names.length > 0 && `Not saved: ${names.join(", ")}`);
  }

  const firstUnsaved = () => fields.find(({ field }) => draftOf(flag.id, field));

  /** Show the flag as it is stored, but for what has been entered since. @param {Api.WholeFlag} stored */
  function show(stored) {
    flag = stored;
    form.disabled = flag.deleted;
    for (const { field, control, problem } of fields) {
      const draft = draftOf(flag.id, field);
      control.show(draft ? draft.after : flag[field]);
      if (!draft) fill(problem);
    }
    nameRefused();
  }

  show(flag);
  for (const { field } of fields) if (draftOf(flag.id, field)) save(field);
  return { element: form, trouble, show, firstUnsaved };
}
