import { token } from "../shell/api.js";
import { Connection } from "../table/connection.js";
import { mountTable } from "../table/table.js";

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export function mount(root, { id, signal }) {
  const room = new Connection(id, token());
  signal.addEventListener("abort", () => room.close());
  const stop = room.listen((message) => {
    if (message.type !== "room" || message.phase === "lobby") return;
    stop();
    signal.addEventListener("abort", mountTable(root, room));
  });
}
