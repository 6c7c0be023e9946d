import { apiHeaders } from "./token.js";

const DOWN = { headline: "Winnow has stopped", detail: "Run `winnow serve` in a terminal, then try again." };

/**
 * @param {string} route
 * @param {object} [body] sent by POST; without one, the call is a GET
 * @returns {Promise<Result<any>>}
 */
export async function call(route, body) {
  try {
    const request = {
      method: body ? "POST" : "GET",
      headers: apiHeaders(),
      body: body && JSON.stringify(body),
    };
    const response = await fetch(`/api/v1/${route}`, request);
    const value = await response.json();
    if (response.ok) return { value };
    return {
      problem: { headline: "Winnow couldn’t do that", detail: value.error.message, status: response.status },
    };
  } catch {
    return { problem: DOWN };
  }
}
