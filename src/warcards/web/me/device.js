const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "CrOS", "Mac", "Linux"];
// Each also names those that come after it.
const BROWSERS = ["Edg", "Firefox", "Chrome", "Safari"];

/** What this device is called in the list of linked ones, such as "Android · Chrome". */
export function thisDevice() {
  /** @param {string[]} names */
  const named = (names) => names.find((name) => navigator.userAgent.includes(name));
  const name = [named(SYSTEMS), named(BROWSERS)].filter(Boolean).join(" · ");
  return { name: name.replace("Edg", "Edge").replace("CrOS", "Chromebook") };
}
