// Our side of the bridge to the Telegram app that shows the page.

import { recall, remember } from "./memory.js";

const THEME = {
  bg_color: "--surface",
  secondary_bg_color: "--raised",
  text_color: "--ink",
  hint_color: "--faint",
  button_color: "--accent",
  button_text_color: "--on-accent",
};
const SIDES = ["top", "right", "bottom", "left"];
const HAPTICS = {
  lift: { type: "selection_change" },
  play: { type: "impact", impact_style: "medium" },
  turn: { type: "impact", impact_style: "light" },
  won: { type: "notification", notification_type: "success" },
  refused: { type: "notification", notification_type: "error" },
};

export class Telegram extends EventTarget {
  #parameters = launchParameters();
  #minimised = false;

  /** Signed by Telegram; the server checks it on every request. */
  get launchData() {
    return this.#parameters.get("tgWebAppData") ?? "";
  }

  /** Used until the server has said which language the person chose. */
  get language() {
    const user = parsed(new URLSearchParams(this.launchData).get("user"));
    return String(user.language_code ?? navigator.language);
  }

  /** What followed `?startapp=` in the link that opened the page. */
  get startParameter() {
    return new URLSearchParams(this.launchData).get("start_param") ?? "";
  }

  get visible() {
    return !document.hidden && !this.#minimised;
  }

  start() {
    /** @type {(type: string, data: unknown) => void} */
    const receiveEvent = (type, data) => this.#receive(type, Object(data));
    // Each native client calls one of these three.
    window.Telegram = { WebView: { receiveEvent } };
    window.TelegramGameProxy = { receiveEvent };
    window.TelegramGameProxy_receiveEvent = receiveEvent;
    window.addEventListener("message", ({ source, data }) => {
      const { eventType, eventData } = parsed(data);
      if (source === window.parent) receiveEvent(String(eventType), eventData);
    });
    document.addEventListener("visibilitychange", () => this.#tell("visibility"));

    applyTheme(parsed(this.#parameters.get("tgWebAppThemeParams")));
    if (window.parent !== window) this.#post("iframe_ready", { reload_supported: true });
    this.#post("web_app_request_theme");
    this.#post("web_app_expand");
    this.#post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }, "7.7");
    this.#post("web_app_request_safe_area", "", "8.0");
    this.#post("web_app_request_content_safe_area", "", "8.0");
    this.#post("web_app_ready");
  }

  /** @param {keyof HAPTICS} feeling */
  haptic(feeling) {
    this.#post("web_app_trigger_haptic_feedback", HAPTICS[feeling], "6.1");
  }

  /** @param {boolean} shown */
  showBack(shown) {
    this.#post("web_app_setup_back_button", { is_visible: shown }, "6.1");
  }

  close() {
    this.#post("web_app_close", {});
  }

  /** @param {string} type @param {Record<string, unknown>} data */
  #receive(type, data) {
    if (type === "theme_changed") applyTheme(Object(data.theme_params));
    else if (type === "safe_area_changed") applyInsets("safe", data);
    else if (type === "content_safe_area_changed") applyInsets("content", data);
    else if (type === "back_button_pressed") this.#tell("back");
    else if (type === "reload_iframe") {
      this.#post("iframe_will_reload");
      location.reload();
    } else if (type === "visibility_changed") {
      this.#minimised = !data.is_visible;
      this.#tell("visibility");
    }
  }

  /** @param {"back" | "visibility"} name */
  #tell(name) {
    this.dispatchEvent(new Event(name));
  }

  /** @param {string} eventType @param {object | ""} eventData @param {string} since */
  #post(eventType, eventData = "", since = "6.0") {
    const version = this.#parameters.get("tgWebAppVersion") ?? "6.0";
    if (version.localeCompare(since, "en", { numeric: true }) < 0) return;
    if (window.TelegramWebviewProxy) {
      window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
    } else if (window.parent !== window) {
      // The content security policy says who may be the parent, and nothing here is secret.
      window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
    }
  }
}

/** They come in the address's fragment, and are stored because a reload may drop it. */
function launchParameters() {
  const fragment = location.hash.slice(1);
  const launch = fragment.includes("tgWebAppData=") ? fragment : recall("sessionStorage", "launch");
  remember("sessionStorage", "launch", launch);
  return new URLSearchParams(launch);
}

/** @param {unknown} text @returns {Record<string, unknown>} */
function parsed(text) {
  try {
    return Object(JSON.parse(String(text)));
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} theme */
function applyTheme(theme) {
  const root = document.documentElement;
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  for (const [name, property] of Object.entries(THEME)) {
    const colour = /^#(\w\w)(\w\w)(\w\w)$/.exec(String(theme[name]));
    root.style.setProperty(property, colour?.[0] ?? "");
    if (colour && name === "bg_color") {
      const [red, green, blue] = colour.slice(1).map((part) => Number.parseInt(part, 16));
      dark = 0.3 * red + 0.59 * green + 0.11 * blue < 120;
    }
  }
  root.dataset.theme = dark ? "dark" : "light";
}

/** @param {string} kind @param {Record<string, unknown>} insets */
function applyInsets(kind, insets) {
  for (const side of SIDES) {
    document.documentElement.style.setProperty(
      `--${kind}-${side}`,
      `${Number(insets[side]) || 0}px`,
    );
  }
}
