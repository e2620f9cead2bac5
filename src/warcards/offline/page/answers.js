// The few answers that Home needs. The build has asked the host for them, so they need no Python.

import { showProblem } from "./problems.js";
import { ADDRESS, SITE } from "./site.js";

const BUILT = ["app", "games", "strings"];

/**
 * Null if only the running host can answer.
 * @param {string} method
 * @param {string} path
 */
export function builtAnswer(method, path) {
  const [route, query] = path.split("?");
  if (method !== "GET" || !BUILT.includes(route)) return null;
  const wishes = [new URLSearchParams(query).get("lang") ?? "", ...navigator.languages];
  const codes = wishes.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return load(route, codes.find((code) => SITE.languages.includes(code)) ?? "en");
}

/** @param {string} route @param {string} code */
async function load(route, code) {
  try {
    const file = await fetch(new URL(`../answers/${route}.${code}.json`, import.meta.url));
    const answer = await file.json();
    if (route === "app") answer.address = ADDRESS;
    const headers = { "Content-Type": "application/json" };
    return new Response(JSON.stringify(answer), { headers });
  } catch (error) {
    showProblem("download");
    throw error;
  }
}
