// The database file in IndexedDB: its blocks by their offsets. docs/architecture.md has the format.

/** Each copy of the app has its own, so that two versions on one host never meet. @param {string} name */
export async function openFile(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("blocks");
    opening.result.createObjectStore("facts");
  };
  const database = await outcome(opening);
  database.onversionchange = () => database.close();
  const writer = `${Math.random()}`;

  /** @param {(blocks: IDBObjectStore, facts: IDBObjectStore) => Promise<any>} work */
  async function transact(work) {
    const all = database.transaction(["blocks", "facts"], "readwrite", { durability: "strict" });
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

  /** @type {Uint8Array[]} */
  const stored = await transact((blocks, facts) => {
    // A tab that was asleep may not know yet that this one has taken over.
    facts.put(writer, "writer");
    return outcome(blocks.getAll());
  });

  return {
    content: new Uint8Array(await new Blob(/** @type {BlobPart[]} */ (stored)).arrayBuffer()),
    /**
     * All or nothing. It answers "", or the name of the error.
     * @param {number} size
     * @param {[number, Uint8Array][]} changed
     * @returns {Promise<string>}
     */
    keep: (size, changed) =>
      transact(async (blocks, facts) => {
        if ((await outcome(facts.get("writer"))) !== writer) return "OtherTab";
        for (const [offset, block] of changed) blocks.put(block, offset);
        blocks.delete(IDBKeyRange.lowerBound(size));
        return "";
      }).catch((error) => error?.name ?? "AbortError"),
  };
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
