// Our side of the bridge, held to Telegram's own script, of which @twa-dev/sdk carries a copy.
// Both get the same fake browser. `make lint` runs this, since it needs Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import vm from "node:vm";
import { Telegram } from "../../../bot/miniapp/page/telegram.js";

const OFFICIAL = new URL(
  "../../../node_modules/@twa-dev/sdk/dist/telegram-web-apps.js",
  import.meta.url,
);
const LAUNCH_DATA =
  "user=%7B%22id%22%3A5%2C%22first_name%22%3A%22A%20%2B%26%5C%2F%22%2C%22language_code%22%3A%22ru%22%7D&auth_date=1&hash=ab";
const THEME = { bg_color: "#17212b", text_color: "#f5f5f5", button_color: "#5288c1" };
const INSETS = { top: 47, right: 1, bottom: 34, left: 2 };

function browser({ framed, version }) {
  const sent = [];
  const styles = {};
  const hears = [];
  const store = new Map();
  const parameters = {
    tgWebAppData: LAUNCH_DATA,
    tgWebAppVersion: version,
    tgWebAppThemeParams: JSON.stringify(THEME),
  };
  const hash = Object.entries(parameters)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
  const root = {
    dataset: {},
    style: { setProperty: (name, value) => Object.assign(styles, { [name]: value }) },
  };
  const window = {
    location: { hash: `#${hash}` },
    document: {
      documentElement: root,
      head: { appendChild() {} },
      createElement: () => ({}),
      addEventListener() {},
    },
    sessionStorage: {
      getItem: (key) => store.get(key) ?? null,
      setItem: (key, value) => store.set(key, value),
    },
    matchMedia: () => ({ matches: false }),
    addEventListener: (type, listener) => type === "message" && hears.push(listener),
  };
  window.window = window;
  const note = (type, data) => sent.push(JSON.stringify([type, data]));
  if (framed) {
    window.parent = {
      postMessage: (text) => note(JSON.parse(text).eventType, JSON.parse(text).eventData),
    };
  } else {
    window.parent = window;
    window.TelegramWebviewProxy = { postEvent: (type, text) => note(type, JSON.parse(text)) };
  }
  const receive = (eventType, eventData, source = window.parent) => {
    if (!framed) return window.Telegram.WebView.receiveEvent(eventType, eventData);
    for (const hear of hears) hear({ source, data: JSON.stringify({ eventType, eventData }) });
  };
  return { window, sent, styles, receive };
}

function official(how) {
  const there = browser(how);
  const silent = { log() {}, warn() {}, error() {} };
  vm.runInNewContext(readFileSync(OFFICIAL, "utf8"), {
    ...there.window,
    console: silent,
    exports: {},
  });
  return { ...there, app: there.window.Telegram.WebApp };
}

function ours(how) {
  const here = browser(how);
  const { window, document, location, matchMedia } = here.window;
  Object.assign(globalThis, { window, document, location, matchMedia });
  const app = new Telegram();
  app.start();
  return { ...here, app };
}

for (const framed of [false, true]) {
  const client = framed ? "a web client" : "a native client";

  for (const version of ["6.0", "7.10", "8.0"]) {
    test(`${client} at ${version} is sent what Telegram's script would send`, () => {
      const theirs = official({ framed, version });
      const unasked = new Set(theirs.sent);
      theirs.app.expand();
      theirs.app.disableVerticalSwipes();
      theirs.app.ready();
      theirs.app.HapticFeedback.selectionChanged().impactOccurred("medium").impactOccurred("light");
      theirs.app.HapticFeedback.notificationOccurred("success").notificationOccurred("error");
      theirs.app.BackButton.show().hide();
      theirs.app.close();

      const { app, sent } = ours({ framed, version });
      for (const feeling of ["lift", "play", "turn", "won", "refused"]) app.haptic(feeling);
      app.showBack(true);
      app.showBack(false);
      app.close();

      const asked = (events) => events.filter((event) => !unasked.has(event));
      assert.deepEqual(asked(sent), asked(theirs.sent));
      assert.ok(asked(sent).length >= 3);
      assert.equal(app.launchData, theirs.app.initData);
      assert.equal(app.language, theirs.app.initDataUnsafe.user.language_code);
    });
  }

  test(`what ${client} says is understood as Telegram's script understands it`, () => {
    const how = { framed, version: "8.0" };
    const [theirs, mine] = [official(how), ours(how)];
    const scheme = () => mine.window.document.documentElement.dataset.theme;
    const backs = [];
    theirs.app.BackButton.onClick(() => backs.push("theirs"));
    mine.app.addEventListener("back", () => backs.push("ours"));
    assert.deepEqual([scheme(), theirs.app.colorScheme], ["dark", "dark"]);

    for (const { receive } of [theirs, mine]) {
      receive("theme_changed", { theme_params: { ...THEME, bg_color: "#ffffff" } });
      receive("safe_area_changed", INSETS);
      receive("content_safe_area_changed", { ...INSETS, top: 46 });
      receive("visibility_changed", { is_visible: false });
      receive("back_button_pressed");
    }

    assert.deepEqual([scheme(), theirs.app.colorScheme], ["light", "light"]);
    assert.equal(mine.styles["--accent"], theirs.app.themeParams.button_color);
    for (const side of Object.keys(INSETS)) {
      assert.equal(mine.styles[`--safe-${side}`], `${theirs.app.safeAreaInset[side]}px`);
      assert.equal(mine.styles[`--content-${side}`], `${theirs.app.contentSafeAreaInset[side]}px`);
    }
    assert.deepEqual([mine.app.visible, theirs.app.isActive], [false, false]);
    assert.deepEqual(backs, ["theirs", "ours"]);
  });
}

test("only the parent of the frame is listened to", () => {
  const { app, receive } = ours({ framed: true, version: "8.0" });
  receive("visibility_changed", { is_visible: false }, {});
  assert.equal(app.visible, true);
});

test("the launch data outlives a reload that drops the fragment", () => {
  const { window } = ours({ framed: false, version: "8.0" });
  window.location.hash = "";
  assert.equal(new Telegram().launchData, LAUNCH_DATA);
});
