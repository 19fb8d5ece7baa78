// Requests to the bot. Each carries the launch data, in a header and never in its address.

const ANSWER_MS = 15_000;
const SILENCE_MS = 40_000; // the server writes every 15 seconds

export class Refusal extends Error {
  /** @param {number} status 0 if no answer came @param {string} message */
  constructor(status, message = "") {
    super(message);
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get temporary() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export class Api {
  /** @param {string} launchData */
  constructor(launchData) {
    this.headers = { Authorization: `tma ${launchData}`, "Content-Type": "application/json" };
  }

  /**
   * A GET, or with a body a POST. Throws only a `Refusal`.
   * @template Answer
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<Answer>}
   */
  async ask(path, body) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), ANSWER_MS);
    try {
      const post = body && { method: "POST", body: JSON.stringify(body) };
      return await (await this.#fetch(path, { ...post, signal: stop.signal })).json();
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(0);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Each server-sent event, until the server ends the stream. Throws only a `Refusal`.
   * @template Event
   * @param {string} path
   * @param {AbortController} stop
   * @returns {AsyncGenerator<Event>}
   */
  async *events(path, stop) {
    let timer = setTimeout(() => stop.abort(), ANSWER_MS);
    try {
      // By POST, since some tunnels hold back the answer to a GET until it ends.
      // It has no body, since the server limits how long a request with a body may last.
      const { body } = await this.#fetch(path, { method: "POST", signal: stop.signal });
      const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
      const decoder = new TextDecoder();
      let unread = "";
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = setTimeout(() => stop.abort(), SILENCE_MS);
        const lines = (unread + decoder.decode(part.value, { stream: true })).split("\n");
        unread = lines.pop() ?? "";
        for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
      }
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(0);
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {string} path @param {RequestInit} options */
  async #fetch(path, options) {
    const response = await fetch(`api/${path}`, { ...options, headers: this.headers });
    if (response.ok) return response;
    // A proxy's own error page is not JSON.
    const { message } = await response.json().catch(() => ({}));
    throw new Refusal(response.status, message);
  }
}
