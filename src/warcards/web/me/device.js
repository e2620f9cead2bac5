import { lastClass } from "../practice/way-back.js";

const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "CrOS", "Mac", "Linux"];
// Each also names those that come after it.
const BROWSERS = ["Edg", "Firefox", "Chrome", "Safari"];

/** A name for this device, such as "Android · Chrome", and whether a class uses it. */
export function thisDevice() {
  /** @param {string[]} names */
  const named = (names) => names.find((name) => navigator.userAgent.includes(name));
  const name = [named(SYSTEMS), named(BROWSERS)].filter(Boolean).join(" · ");
  return {
    name: name.replace("Edg", "Edge").replace("CrOS", "Chromebook"),
    shared: lastClass() !== null,
  };
}
