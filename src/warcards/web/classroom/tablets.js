// Admitting class tablets: the devices at which every child's pictures work.

import { get, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { invitation } from "../shell/invitation.js";

const LOOK_EVERY_MS = 3000;

/** @param {{code: string}} group */
export function tabletsButton({ code }) {
  return button(t("Class tablets"), () => showTabletCode(code), { icon: "devices" });
}

/** @param {string} code of the class */
async function showTabletCode(code) {
  const [route, title] = [`classes/${code}/tablets`, t("Class tablets")];
  const { tablet_code, count } = await get(route);
  const status = h("p", { role: "status" }, t("Class tablets: {n}", { n: count }));

  async function forget() {
    const question = t(
      "The tablets will need a new code. At home, each child scans its card again.",
    );
    if (!(await confirmed(title, question, t("Forget all devices")))) return;
    await request("DELETE", route);
    dialog.close();
    await showTabletCode(code);
  }

  const why = t(
    "On a class tablet, every child signs in by its pictures alone. Scan this once with each " +
      "tablet, or open the class there and type this tablet code. Do not send it home.",
  );
  const dialog = openDialog(
    title,
    [
      h("p", {}, why),
      h("p", { class: "code" }, tablet_code),
      await invitation(`/lesson/${code}?tablet=${tablet_code}`),
    ],
    [status, button(t("Forget all devices"), forget)],
  );
  const looking = setInterval(async () => {
    const now = await get(route).catch(() => null);
    if (now) status.textContent = t("Class tablets: {n}", { n: now.count });
  }, LOOK_EVERY_MS);
  dialog.addEventListener("close", () => clearInterval(looking));
}
