import { showFailure, startRouter } from "./shell/router.js";
import { applySettings } from "./shell/settings.js";

try {
  await applySettings();
  startRouter({
    "": () => import("./pages/home.js"),
    room: () => import("./pages/room.js"),
  });
} catch (error) {
  showFailure(error);
}
