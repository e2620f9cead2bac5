import { showFailure, startRouter } from "./shell/router.js";
import { applySettings } from "./shell/settings.js";

try {
  await applySettings();
  startRouter({
    "": () => import("./home/home.js"),
    setup: () => import("./setup/setup.js"),
    join: () => import("./rooms/join.js"),
    room: () => import("./rooms/room.js"),
    replay: () => import("./rooms/replay.js"),
    lessons: () => import("./practice/lessons.js"),
    lesson: () => import("./practice/welcome.js"),
    practice: () => import("./practice/practice.js"),
    class: () => import("./practice/class.js"),
    odds: () => import("./odds/odds.js"),
  });
} catch (error) {
  showFailure(error);
}
