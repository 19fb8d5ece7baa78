// Mini Apps, opened as Telegram's web client opens them: in a frame, with signed launch data.

const VERSION = "8.0";
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const THEMES = {
  light: {
    bg_color: "#ffffff",
    secondary_bg_color: "#f1f1f4",
    text_color: "#000000",
    hint_color: "#707579",
    button_color: "#2481cc",
    button_text_color: "#ffffff",
  },
  dark: {
    bg_color: "#17212b",
    secondary_bg_color: "#232e3c",
    text_color: "#f5f5f5",
    hint_color: "#8496a8",
    button_color: "#3e7cb8",
    button_text_color: "#ffffff",
  },
};

const theme = () => THEMES[document.documentElement.dataset.theme === "dark" ? "dark" : "light"];

class Frame {
  #shown = true;
  iframe = document.createElement("iframe");

  /** @param {string} url @param {string} launchData @param {string} title @param {() => void} close */
  constructor(url, launchData, title, close) {
    // The path alone, since a tunnel may have changed the port.
    const { pathname, search } = new URL(url);
    const parameters = new URLSearchParams({
      tgWebAppData: launchData,
      tgWebAppVersion: VERSION,
      tgWebAppPlatform: "weba",
      tgWebAppThemeParams: JSON.stringify(theme()),
    });
    Object.assign(this.iframe, { src: `${pathname}${search}#${parameters}`, title });
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("mini-app"));
    this.node = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
    const [back, heading, cross] = this.node.querySelectorAll("header > *");
    this.back = /** @type {HTMLElement} */ (back);
    back.addEventListener("click", () => this.send("back_button_pressed"));
    cross.addEventListener("click", close);
    heading.textContent = title;
    this.node.append(this.iframe);
    this.close = close;
  }

  /** @param {boolean} shown */
  show(shown) {
    this.node.hidden = !shown;
    if (shown !== this.#shown) this.send("visibility_changed", { is_visible: shown });
    this.#shown = shown;
  }

  /** @param {string} eventType @param {object} [eventData] */
  send(eventType, eventData) {
    this.iframe.contentWindow?.postMessage(
      JSON.stringify({ eventType, eventData }),
      location.origin,
    );
  }

  /** @param {{eventType: string, eventData: {is_visible?: boolean}}} event */
  receive({ eventType, eventData }) {
    if (eventType === "web_app_close") this.close();
    else if (eventType === "web_app_ready" && !this.#shown)
      this.send("visibility_changed", { is_visible: false });
    else if (eventType === "web_app_setup_back_button") this.back.hidden = !eventData.is_visible;
    else if (eventType === "web_app_request_theme")
      this.send("theme_changed", { theme_params: theme() });
    else if (eventType === "web_app_request_safe_area") this.send("safe_area_changed", NO_INSETS);
    else if (eventType === "web_app_request_content_safe_area")
      this.send("content_safe_area_changed", NO_INSETS);
  }
}

/** Each person may have one open. All but the chosen person's are minimised. */
export class Frames {
  /** @type {Map<number, Frame>} */
  #frames = new Map();

  constructor() {
    window.addEventListener("message", ({ source, data }) => {
      for (const frame of this.#frames.values()) {
        if (source === frame.iframe.contentWindow) frame.receive(JSON.parse(data));
      }
    });
    const retheme = () => {
      for (const frame of this.#frames.values())
        frame.send("theme_changed", { theme_params: theme() });
    };
    new MutationObserver(retheme).observe(document.documentElement, {
      attributeFilter: ["data-theme"],
    });
  }

  /**
   * @param {HTMLElement} pane the chat that it covers
   * @param {number} person @param {string} url @param {string} launchData @param {string} title
   */
  open(pane, person, url, launchData, title) {
    this.#close(person);
    const frame = new Frame(url, launchData, title, () => this.#close(person));
    this.#frames.set(person, frame);
    pane.append(frame.node);
    frame.iframe.focus();
  }

  /** @param {number} chosen */
  show(chosen) {
    for (const [person, frame] of this.#frames)
      frame.show(person === chosen && !frame.node.parentElement?.hidden);
  }

  /** @param {number} person */
  #close(person) {
    this.#frames.get(person)?.node.remove();
    this.#frames.delete(person);
  }
}
