// A WebSocket to the host that notices silence, and comes back by itself.
// The page sends a beat, "{}", and the host answers each in turn.

const BEAT = "{}";
const BEAT_MS = 2000;
// Beats are counted, not timed, so that a page which was itself held up does not blame the host.
const MOST_SILENT_BEATS = 3;
const RETRY_MS = 1000;
// The host closes a phone's oldest tab with this. If it came straight back, it would push out the next.
const TOO_MANY_TABS = 4000;

export class LiveSocket {
  /** Whether the host has sent its state on the present connection. */
  isLive = false;
  /** Whether it stays closed until this tab is used again. */
  isResting = false;
  #options;
  #socket = null;
  #connection;
  #silentBeats = 0;
  #awaitedBeats = [];
  #retry;

  /**
   * `path()` is asked for each connection. `onMessage` gets all but the beats, parsed. `onLost` is
   * called for a failed attempt too. `mayReconnect(signal)` is awaited before each further attempt.
   */
  constructor({ path, onMessage, onLost, mayReconnect = () => true }) {
    this.#options = { path, onMessage, onLost, mayReconnect };
    const wake = () => document.hidden || this.#wake();
    for (const type of ["visibilitychange", "pageshow", "online"]) addEventListener(type, wake);
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.isResting && this.#wake());
    this.#connect(() => true);
  }

  /** Aborted when the present connection is lost. */
  get signal() {
    return this.#connection.signal;
  }

  /** Gives the connection up, and makes a new one. */
  drop() {
    this.#connection.abort();
  }

  /** Resolves to whether the host is known to have read it. Nothing is kept to be sent later. */
  async send(message) {
    if (!this.isLive) return false;
    this.#socket.send(JSON.stringify(message));
    return this.#beat();
  }

  async #connect(isWanted) {
    clearTimeout(this.#retry);
    const { signal } = (this.#connection = new AbortController());
    [this.#silentBeats, this.isResting] = [0, false];
    const beating = setInterval(() => (++this.#silentBeats > MOST_SILENT_BEATS ? this.drop() : this.#beat()), BEAT_MS);
    signal.addEventListener("abort", () => (clearInterval(beating), this.#lose()));

    const mayOpen = await Promise.resolve(isWanted(signal)).catch(() => false);
    if (signal.aborted) return;
    if (!mayOpen) return this.drop();
    this.#socket = new WebSocket(location.origin.replace("http", "ws") + this.#options.path());
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#socket.onclose = ({ code }) => {
      this.isResting = code === TOO_MANY_TABS;
      this.drop();
    };
  }

  #beat() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(BEAT);
    return new Promise((resolve) => this.#awaitedBeats.push(resolve));
  }

  #hear(data) {
    this.#silentBeats = 0;
    if (data === BEAT) return this.#awaitedBeats.shift()?.(true);
    this.isLive = true;
    this.#options.onMessage(JSON.parse(data));
  }

  #lose() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    [this.#socket, this.isLive] = [null, false];
    for (const resolve of this.#awaitedBeats.splice(0)) resolve(false);
    if (!this.isResting) this.#retry = setTimeout(() => this.#connect(this.#options.mayReconnect), RETRY_MS);
    this.#options.onLost();
  }

  // A locked phone's socket often still looks open, so it gets less time than usual to prove it.
  #wake() {
    if (this.signal.aborted) this.#connect(this.#options.mayReconnect);
    else if (this.#beat()) this.#silentBeats = Math.max(this.#silentBeats, MOST_SILENT_BEATS - 1);
  }
}
