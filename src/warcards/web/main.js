import { language } from "./shell/i18n.js";
import { remount, showFailure, startRouter } from "./shell/router.js";
import { followTheme, loadLanguage } from "./shell/settings.js";

const SCREENS = {
  "": () => import("./home/home.js"),
  together: () => import("./home/together.js"),
  history: () => import("./history/history.js"),
  me: () => import("./me/me.js"),
  setup: () => import("./setup/setup.js"),
  rules: () => import("./setup/shared-rules.js"),
  join: () => import("./rooms/join.js"),
  room: () => import("./rooms/room.js"),
  replay: () => import("./rooms/replay.js"),
  lessons: () => import("./practice/lessons.js"),
  lesson: () => import("./practice/welcome.js"),
  practice: () => import("./practice/practice.js"),
  class: () => import("./classroom/class.js"),
  child: () => import("./classroom/child.js"),
  deck: () => import("./classroom/deck.js"),
  odds: () => import("./odds/odds.js"),
};
// Long enough that English does not flash up before another language on a good connection.
const WAIT_FOR_LANGUAGE_MS = 500;

async function start() {
  followTheme();
  const loading = loadLanguage();
  await Promise.race([loading, new Promise((done) => setTimeout(done, WAIT_FOR_LANGUAGE_MS))]);
  const shownIn = language().code;
  startRouter(SCREENS);
  await loading;
  if (language().code !== shownIn) await remount();
}

// can-start.js takes the screen away where it cannot be shown.
if (document.getElementById("screen")) start().catch(showFailure);
