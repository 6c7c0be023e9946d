/** The only code that uses the network. */

import { serverAddress, settings } from "../settings.js";

const API_VERSION = 1;
const PATIENCE_MS = 10_000;

/** @type {Problem} */
const SLOW = {
  headline: "Winnow is taking too long",
  detail: "The server did not answer in time. Try again. If this keeps happening, restart `winnow serve`.",
};

/** @param {number} port */
const down = (port) => ({
  headline: "Winnow isn’t running",
  detail: `Nothing answers on port ${port}. Run \`winnow serve\` in a terminal, or set another port in the options. \`winnow autostart on\` starts it whenever you log in.`,
});

/** @param {number} port */
const stranger = (port) => ({
  headline: "Another program is using Winnow’s port",
  detail: `What answers on port ${port} is not Winnow. Run \`winnow serve --port\` with a free port, and set the same one in the options.`,
});

/** @type {Problem} */
const OTHER_VERSION = {
  headline: "The server is another version of Winnow",
  detail: "Restart `winnow serve`, then reload Winnow on your browser’s extensions page.",
};

/**
 * @param {string} route
 * @param {RequestInit} [request]
 * @returns {Promise<Result<any>>}
 */
async function send(route, request) {
  const { port } = await settings();
  try {
    const response = await fetch(await serverAddress(`/api/v${API_VERSION}/${route}`), {
      ...request,
      cache: "no-store",
      credentials: "omit",
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const body = await response.json();
    if (response.ok) return { value: body };
    if (response.status === 404 && body?.error?.code) return { problem: OTHER_VERSION };
    const detail = body?.error?.message;
    if (!detail) return { problem: stranger(port) };
    return { problem: { headline: "Winnow couldn’t do that", detail, status: response.status } };
  } catch (error) {
    if (error instanceof SyntaxError) return { problem: stranger(port) };
    return { problem: error instanceof TypeError ? down(port) : SLOW };
  }
}

/**
 * Call the API, once health has shown that Winnow is listening: no other program gets a page or the token.
 * @param {string} route
 * @param {object} [body] sent by POST; without one, the call is a GET
 * @returns {Promise<Result<any>>}
 */
export async function call(route, body) {
  const { port, token } = await settings();
  const health = await send("health");
  if (health.problem) return health;
  if (health.value?.api === undefined) return { problem: stranger(port) };
  if (health.value.api !== API_VERSION) return { problem: OTHER_VERSION };
  return send(route, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      "X-Winnow": "1",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  });
}
