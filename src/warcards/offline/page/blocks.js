// The database file in IndexedDB: its blocks by their offsets. docs/offline.md has the format.

/** Each copy of the app has its own, so that two versions on one host never meet. @param {string} name */
export async function openBlocks(name) {
  let database = await connect(name);

  /**
   * iOS cuts the connection of a page in the background (WebKit bug 197050), so a failure gets
   * a second try on a new one.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(blocks: IDBObjectStore, facts: IDBObjectStore) => Promise<T>} work
   */
  async function transact(mode, work) {
    try {
      return await inTransaction(database, mode, work);
    } catch {
      database.close();
      database = await connect(name);
      return inTransaction(database, mode, work);
    }
  }

  // Each write leaves a new stamp, and needs to find the last one. So a tab that was asleep
  // cannot write over another's moves, and opening writes nothing, even on a full device.
  /** @type {string | undefined} */
  let stamp;

  return {
    async read() {
      /** @type {Uint8Array[]} */
      const stored = await transact("readonly", async (blocks, facts) => {
        stamp = await outcome(facts.get("writer"));
        return outcome(blocks.getAll());
      });
      const content = new Uint8Array(stored.reduce((size, block) => size + block.length, 0));
      stored.reduce((offset, block) => (content.set(block, offset), offset + block.length), 0);
      return content;
    },

    /**
     * All or nothing. It answers "", or the name of the error.
     * @param {number} size of the file
     * @param {(all: boolean) => Iterable<[number, Uint8Array]>} changed or else all the blocks
     * @returns {Promise<string>}
     */
    async write(size, changed) {
      const next = `${Math.random()}`;
      const error = await transact("readwrite", async (blocks, facts) => {
        const found = await outcome(facts.get("writer"));
        if (![stamp, next, undefined].includes(found)) return "OtherTab";
        // With no stamp the storage is new, or the browser has emptied it meanwhile.
        for (const [offset, block] of changed(!found)) blocks.put(block, offset);
        blocks.delete(IDBKeyRange.lowerBound(size));
        facts.put(next, "writer");
        return "";
      }).catch((error) => error?.name ?? "AbortError");
      if (!error) stamp = next;
      return error;
    },
  };
}

/** @param {string} name */
async function connect(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("blocks");
    opening.result.createObjectStore("facts");
  };
  const database = await outcome(opening);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(blocks: IDBObjectStore, facts: IDBObjectStore) => Promise<T>} work
 */
async function inTransaction(database, mode, work) {
  const all = database.transaction(["blocks", "facts"], mode, { durability: "strict" });
  const done = new Promise((resolve, reject) => {
    all.oncomplete = resolve;
    all.onabort = () => reject(all.error);
  });
  const working = work(all.objectStore("blocks"), all.objectStore("facts"));
  const [result] = await Promise.all([working, done]).catch((error) => {
    if (!all.error) all.abort();
    throw error;
  });
  return result;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
