import { problemWords } from "/extension/panel/words.js";
import { byId, fill, withCode } from "/extension/ui/dom.js";
import { apiHeaders } from "/static/shared/token.js";

let winnow = "winnow";

/** What to type for `winnow` on this computer, as the server last said. */
export const command = () => winnow;

/**
 * @param {string} route
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<Result<any>>}
 */
export async function call(route, body, method = body ? "POST" : "GET") {
  try {
    const request = { method, headers: apiHeaders(), body: body && JSON.stringify(body) };
    const response = await fetch(`/api/v1/${route}`, request);
    const value = await response.json();
    if (response.ok) return { value };
    return {
      problem: { headline: "Winnow couldn’t do that", detail: value.error.message, status: response.status },
    };
  } catch {
    if (route !== "health") showRunning();
    const detail = `Run \`${winnow} serve\` in a terminal, then try again.`;
    return { problem: { headline: "Winnow has stopped", detail } };
  }
}

/**
 * Say why a call failed, or clear what was said.
 * @param {string} id
 * @param {Problem} [problem]
 */
export function note(id, problem) {
  const unpaired = `To show that this is you, run \`${winnow} open\` and do this on the page it opens.`;
  const message = problem?.status === 401 ? unpaired : problem?.detail;
  fill(byId(id), message && withCode(message));
}

export async function showRunning() {
  const { value: health, problem } = await call("health");
  winnow = health?.command ?? winnow;
  byId("running").dataset.tone = health ? "good" : "bad";
  fill(byId("running"), health ? `Running · version ${health.version}` : "Stopped");
  fill(byId("stopped"), problem && withCode(problemWords(problem)));
  for (const name of document.querySelectorAll("[data-command]")) fill(name, winnow);
}
