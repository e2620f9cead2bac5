// A room: its lobby, and then its table.

import { token } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, withStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { go, showFailure } from "../shell/router.js";
import { Connection } from "../table/connection.js";
import { mountTable } from "../table/table.js";

/** @import { Room } from "../table/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export function mount(root, { id, signal }) {
  const connection = new Connection(id, token());
  /** @type {Promise<(room: Room) => void> | undefined} */
  let lobby;
  /** @type {(() => void) | undefined} */
  let unmountTable;

  function leave() {
    unmountTable?.();
    connection.close();
  }

  /** @param {Room} room */
  async function showLobby(room) {
    lobby ??= withStyles(import("./lobby.js")).then(({ makeLobby }) =>
      makeLobby(root, connection, room),
    );
    const show = await lobby;
    if (!unmountTable && !signal.aborted) show(room);
  }

  const status = h("p", { role: "status" }, t("Opening the game…"));
  const home = button(t("Home"), () => go("/"), { icon: "home", kind: "glass" });
  fill(
    root,
    h("main", { class: "opening felt" }, h("div", {}, h("h1", {}, t("War")), status, home)),
  );

  signal.addEventListener("abort", leave);
  connection.listen((message) => {
    if (message.type === "error" && ["gone", "full"].includes(message.code)) {
      signal.removeEventListener("abort", leave);
      leave();
      showFailure(message.message);
    } else if (message.type === "connection" && !message.open) {
      status.textContent = t("The server does not answer. Trying again…");
    } else if (message.type === "room" && message.phase === "lobby") {
      showLobby(message).catch(showFailure);
    } else if (message.type === "room" && !unmountTable) {
      root.replaceChildren();
      unmountTable = mountTable(root, connection);
    }
  });
}
