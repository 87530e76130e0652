// Fetches and unpacks the files that fronts/site/packing.py packed, and counts their bytes as they come.
const STALLED = 30000; // ms without a byte, after which a download counts as cut
const TELL_EVERY = 100; // ms
const UNPACKED = "Doorprize-Unpacked"; // the header of a file that the service worker has kept

/** A file did not arrive whole. */
export class Cut extends Error {}

/** Several files, whose progress is told as one. */
export class Download {
  #received = 0;
  #total;
  #toldAt = 0;

  /** @param {string[]} names Those of `site.packed` that will be fetched.
   * @param {{isRetry: boolean, onProgress: (progress: {received: number, total: number}) => void}} how */
  constructor(site, names, how) {
    this.site = site;
    this.how = how;
    this.#total = names.reduce((sum, name) => sum + site.packed[name].size, 0);
    this.#count(0);
  }

  /** Resolves to a file's unpacked bytes. */
  async fetch(name) {
    const { path, size } = this.site.packed[name];
    const watchdog = new Watchdog();
    try {
      // What failed last time may be in the browser's cache. Files that did arrive cost only a question.
      const cache = this.how.isRetry ? "no-cache" : "default";
      const response = await fetch(new URL(path, this.site.scope), { cache, signal: watchdog.signal });
      if (!response.ok) throw new Error(`The host answered ${response.status}.`);
      if (response.headers.has(UNPACKED)) {
        this.#count(size);
        return new Uint8Array(await response.arrayBuffer());
      }
      const packed = await this.#read(response, watchdog);
      if (packed.size !== size) throw new Error(`${packed.size} of its ${size} bytes came.`);
      return await unpack(packed);
    } catch (cause) {
      throw new Cut(`${path} could not be fetched. ${cause.message}`);
    } finally {
      watchdog.stop();
    }
  }

  async #read(response, watchdog) {
    const reader = response.body.getReader();
    const pieces = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      pieces.push(next.value);
      watchdog.restart();
      this.#count(next.value.length);
    }
    return new Blob(pieces);
  }

  #count(bytes) {
    this.#received += bytes;
    const isComplete = this.#received >= this.#total;
    if (bytes && !isComplete && performance.now() < this.#toldAt + TELL_EVERY) return;
    this.#toldAt = performance.now();
    this.how.onProgress({ received: this.#received, total: this.#total });
  }
}

/** A phone that loses its signal may never say so. This ends a request that has gone silent. */
class Watchdog extends AbortController {
  #timer = 0;

  constructor() {
    super();
    this.restart();
  }

  restart() {
    this.stop();
    this.#timer = setTimeout(() => this.abort(), STALLED);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}

async function unpack(packed) {
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}
