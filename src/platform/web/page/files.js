/* exported Files */

/**
 * @typedef {Uint8Array<ArrayBuffer>} Data
 * @typedef {{ request: number, name: string, status: number, data: Data, problem: string }} Result
 */

/** Stored files: replays in IndexedDB, and the rest in localStorage, which is written at once. */
const Files = {
  /** FileStatus, of base/file.h. */
  STATUS: { done: 0, missing: 1, tooLarge: 2, failed: 3 },
  PREFIX: "quarters/",
  /** @type {Result[]} */
  results: [],
  /** @type {Promise<IDBDatabase> | undefined} */
  database: undefined,
  importLimit: 0,

  /** @param {string} base64 */
  decode(base64) {
    return Uint8Array.fromBase64(base64);
  },

  /** @param {Data} data */
  encode(data) {
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  },

  /**
   * Reports what `work` gives: data, nothing for a missing file, or true. One that returns no
   * promise is reported at once.
   * @param {number} request
   * @param {string} name
   * @param {number} limit
   * @param {() => Data | undefined | true | Promise<Data | undefined | true>} work
   */
  attempt(request, name, limit, work) {
    /** @type {(status: number, data?: Data, problem?: string) => void} */
    const report = (status, data = new Uint8Array(), problem = "") => {
      this.results.push({ request, name, status, data, problem });
    };
    /** @param {Data | undefined | true} outcome */
    const succeed = (outcome) => {
      if (outcome === true) report(this.STATUS.done);
      else if (!outcome) report(this.STATUS.missing);
      else if (outcome.length > limit) report(this.STATUS.tooLarge);
      else report(this.STATUS.done, outcome);
    };
    /** @param {unknown} error */
    const fail = (error) => {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      report(
        this.STATUS.failed,
        undefined,
        `the browser's storage is ${full ? "full" : "blocked"}`,
      );
    };
    try {
      const outcome = work();
      if (outcome instanceof Promise) outcome.then(succeed, fail);
      else succeed(outcome);
    } catch (error) {
      fail(error);
    }
  },

  openDatabase() {
    this.database ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open("quarters", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    return this.database;
  },

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async inDatabase(mode, ask) {
    const transaction = (await this.openDatabase()).transaction("files", mode);
    const asking = ask(transaction.objectStore("files"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(asking.result);
      transaction.onabort = () => reject(transaction.error);
    });
  },

  /** @param {string} name */
  isLarge: (name) => name.startsWith("replays/"),

  /** @type {(request: number, name: string, limit: number) => void} */
  read(request, name, limit) {
    Files.attempt(request, name, limit, () => {
      if (Files.isLarge(name)) return Files.inDatabase("readonly", (store) => store.get(name));
      const text = localStorage.getItem(Files.PREFIX + name);
      try {
        return text === null ? undefined : Files.decode(text);
      } catch {
        // What is not even base64 is a damaged file like any other.
        return new Uint8Array();
      }
    });
  },

  /** @type {(request: number, name: string, data: Data) => void} */
  write(request, name, data) {
    Files.attempt(request, name, 0, () => {
      if (Files.isLarge(name)) {
        return Files.inDatabase("readwrite", (store) => {
          const asking = store.put(data, name);
          // A page that is closing would abort it.
          store.transaction.commit();
          return asking;
        }).then(() => true);
      }
      localStorage.setItem(Files.PREFIX + name, Files.encode(data));
      return true;
    });
  },

  /** @type {(request: number, from: string, to: string) => void} */
  move(request, from, to) {
    Files.attempt(request, from, 0, () => {
      localStorage.setItem(Files.PREFIX + to, localStorage.getItem(Files.PREFIX + from) ?? "");
      localStorage.removeItem(Files.PREFIX + from);
      return true;
    });
  },

  /** @type {(request: number, name: string) => void} */
  remove(request, name) {
    Files.attempt(request, name, 0, () =>
      Files.inDatabase("readwrite", (store) => store.delete(name)).then(() => true),
    );
  },

  /**
   * A cursor brings one file at a time, each in a task of its own, so frames go on meanwhile.
   * @type {(request: number, folder: string, headSize: number) => void}
   */
  list(request, folder, headSize) {
    /** @type {BlobPart[]} */
    const parts = [];
    /** @param {IDBCursorWithValue | null} cursor */
    const add = (cursor) => {
      if (!cursor) return;
      const name = new TextEncoder().encode(String(cursor.key).slice(folder.length));
      const head = cursor.value.slice(0, headSize);
      parts.push(Uint32Array.of(cursor.value.length, name.length), name);
      parts.push(Uint32Array.of(head.length), head);
      cursor.continue();
    };
    Files.attempt(request, folder, Infinity, async () => {
      await Files.inDatabase("readonly", (store) => {
        const walk = store.openCursor(IDBKeyRange.bound(folder, `${folder}\uffff`));
        walk.onsuccess = () => add(walk.result);
        return walk;
      });
      return new Uint8Array(await new Blob(parts).arrayBuffer());
    });
  },

  /** @type {(request: number, name: string, data: Data) => void} */
  download(request, name, data) {
    Files.attempt(request, name, 0, () => {
      const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return true;
    });
  },

  /** @param {File | undefined} file */
  import(file) {
    if (!file) return;
    // One byte past the limit is enough to refuse it.
    const start = file.slice(0, this.importLimit + 1);
    this.attempt(
      0,
      file.name,
      this.importLimit,
      async () => new Uint8Array(await start.arrayBuffer()),
    );
  },

  /** @param {number} limit */
  watchImports(limit) {
    this.importLimit = limit;
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.import(event.dataTransfer?.files[0]);
    });
  },

  pick() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => this.import(input.files?.[0]);
    input.click();
  },
};
