/** Calls to the server. A failure is thrown, with words that can be shown. */

import { apiHeaders } from "/static/shared/token.js";

/** What to type for `winnow` and `winnow-lab` on this computer. */
export let [command, labCommand] = ["winnow", "winnow-lab"];

export async function learnCommands() {
  ({ command, lab_command: labCommand } = await call("GET", "health"));
}

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 when the server did not answer */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} method @param {string} route @param {object} [body] JSON data, or a file */
export async function send(method, route, body) {
  const request = { method, headers: apiHeaders(), body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`/api/v1/${route}`, request).catch(() => {
    throw new Refusal(`Winnow isn’t running. Start it with \`${command} serve\`.`, 0);
  });
  if (!response.ok) throw new Refusal((await response.json()).error.message, response.status);
  return response;
}

/** @param {string} method @param {string} route @param {object} [body] */
export const call = async (method, route, body) => (await send(method, route, body)).json();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** A refusal opens with the field at fault, by its name in the API. @param {string} message */
export const withoutField = (message) => message.replace(/^`\S+`: /, "");

/** Tell every part of the desk that stored flags have changed. */
export const announceChange = () => dispatchEvent(new Event("flags-changed"));
