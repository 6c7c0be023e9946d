/** The dialogs in index.html. Each holds a form, a Cancel button and a place for what went wrong. */

import { byId, fill, withCode } from "/extension/ui/dom.js";
import { messageOf } from "./api.js";

/**
 * Open a dialog. It closes once `submit` has succeeded.
 * @param {string} id
 * @param {(values: Record<string, string>) => unknown} [submit]
 */
export function openDialog(id, submit) {
  const dialog = byId(id, HTMLDialogElement);
  const [form] = dialog.getElementsByTagName("form");
  const alert = form.querySelector("[role=alert]");
  const buttons = [...form.querySelectorAll("button")];
  /** @param {unknown} [error] */
  const complain = (error) => alert && fill(alert, error ? withCode(messageOf(error)) : []);

  for (const button of buttons) if (button.matches(".cancel")) button.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await submit?.(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))));
      dialog.close();
    } catch (error) {
      complain(error);
    } finally {
      form.ariaBusy = null;
    }
  };
  complain();
  dialog.showModal();
  return { form, complain };
}
