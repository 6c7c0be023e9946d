/** The only code that calls the server. */

import { settings } from "../settings.js";

const API_VERSION = 1;
const PATIENCE_MS = 10_000;

/** What can go wrong, with remedies that work for this installation. */
async function problems() {
  const { port, command } = await settings();
  const serve = `\`${command} serve\``;
  return {
    slow: {
      headline: "Winnow is taking too long",
      detail: `The server did not answer in time. Try again. If this keeps happening, restart ${serve}.`,
    },
    down: {
      headline: "Winnow isn’t running",
      detail: `Nothing answers on port ${port}. Run ${serve} in a terminal, or set another port in the options. “Start at login”, on Winnow’s home page, keeps it running.`,
    },
    stranger: {
      headline: "Another program is using Winnow’s port",
      detail: `What answers on port ${port} is not Winnow. Run \`${command} serve --port\` with a free port, and set the same one in the options.`,
    },
    otherVersion: {
      headline: "The server is another version of Winnow",
      detail: `Restart ${serve}, then reload Winnow on your browser’s extensions page.`,
    },
  };
}

/** @param {keyof Awaited<ReturnType<typeof problems>>} name */
export const failure = async (name) => ({ problem: (await problems())[name] });

/**
 * @param {number} port
 * @param {string} route
 * @param {RequestInit} [request]
 * @returns {Promise<Result<any>>}
 */
async function send(port, route, request) {
  try {
    const response = await fetch(`http://127.0.0.1:${port}/api/v${API_VERSION}/${route}`, {
      ...request,
      cache: "no-store",
      credentials: "omit",
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const body = await response.json();
    if (response.ok) return { value: body };
    if (response.status === 404 && body?.error?.code) return failure("otherVersion");
    const detail = body?.error?.message;
    if (!detail) return failure("stranger");
    return { problem: { headline: "Winnow couldn’t do that", detail, status: response.status } };
  } catch (error) {
    if (error instanceof SyntaxError) return failure("stranger");
    return failure(error instanceof TypeError ? "down" : "slow");
  }
}

/**
 * Call the API, once health has shown that Winnow is listening: no other program gets a page or the token.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<Result<any>>}
 */
export async function call(route, body, method = body ? "POST" : "GET") {
  const { port, token, command } = await settings();
  const health = await send(port, "health");
  if (health.problem) return health;
  if (health.value?.api === undefined) return failure("stranger");
  if (health.value.api !== API_VERSION) return failure("otherVersion");
  const { command: current = command } = health.value;
  if (current !== command) await chrome.storage.local.set({ command: current });
  return send(port, route, {
    method,
    body: body && JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      "X-Winnow": "1",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  });
}
