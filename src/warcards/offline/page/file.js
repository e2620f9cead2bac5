// SQLite's file in Pyodide's memory. It notes which blocks are written, so that storing a move
// costs the same however large the file is.

const BLOCK = 16_384;

/**
 * @param {any} FS Pyodide's file system
 * @param {string} path
 * @param {Uint8Array} content what is stored
 * @param {Awaited<ReturnType<typeof import("./blocks.js").openBlocks>>["write"]} store
 */
export function storedFile(FS, path, content, store) {
  FS.writeFile(path, content, { canOwn: true });
  const own = FS.open(path, "r+");
  const size = () => FS.stat(path).size;
  /** @type {Set<number>} */
  const unstored = new Set();
  /** What the blocks held when the present commit began. @type {Map<number, Uint8Array>} */
  const before = new Map();
  let sizeBefore = size();

  /** @param {number} offset */
  function read(offset) {
    const block = new Uint8Array(Math.max(Math.min(BLOCK, size() - offset), 0));
    FS.read(own, block, 0, block.length, offset);
    return block;
  }

  const usual = own.node.stream_ops;
  own.node.stream_ops = {
    ...usual,
    /** @param {any[]} given */
    write(...given) {
      const [, , , length, position] = given;
      for (const offset of offsets(Math.min(position, size()), position + length)) {
        unstored.add(offset);
        if (!before.has(offset)) before.set(offset, read(offset));
      }
      return usual.write(...given);
    },
  };

  /** @param {boolean} all @returns {Iterable<[number, Uint8Array]>} */
  function* changed(all) {
    for (const offset of all ? offsets(0, size()) : unstored) {
      if (offset < size()) yield [offset, read(offset)];
    }
  }

  return {
    begin() {
      before.clear();
      sizeBefore = size();
    },
    /** Store the file. If that fails, put it back as it was at `begin`, and name the error. */
    async keep() {
      const error = await store(size(), changed);
      if (error) {
        for (const [offset, block] of before) FS.write(own, block, 0, block.length, offset);
        FS.truncate(path, sizeBefore);
      } else unstored.clear();
      return error;
    },
  };
}

/** Of the blocks that hold these bytes. @param {number} from @param {number} to */
function* offsets(from, to) {
  for (let offset = from - (from % BLOCK); offset < to; offset += BLOCK) yield offset;
}
