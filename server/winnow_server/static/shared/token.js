/** The installation's token, which the local pages share. */

const KEY = "winnow-token";

/** Trade the one-use code in this page's address, if there is one, for the token. */
export async function redeemCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!code) return;
  history.replaceState(null, "", location.pathname + location.search);
  const request = { method: "POST", headers: apiHeaders(), body: JSON.stringify({ code }) };
  const response = await fetch("/api/v1/pair", request);
  if (response.ok) localStorage.setItem(KEY, (await response.json()).token);
}

/** @returns {Record<string, string>} */
export function apiHeaders() {
  const token = localStorage.getItem(KEY);
  return {
    "Content-Type": "application/json",
    "X-Winnow": "1",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
}
