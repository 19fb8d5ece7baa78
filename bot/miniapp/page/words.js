// The page's fixed words, from locales/. Text with a name or a number comes from the server.

import { address } from "./dom.js";

const RETRY_MS = 1000;

/** @type {Record<string, Record<string, string>>} */
let languages = {};

/** Without them the page cannot even say that the network is down, so it keeps trying. */
export async function loadWords() {
  for (;;) {
    try {
      languages = await (await fetch(address("words.json"))).json();
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string} tag such as "ru-RU" */
export function setLanguage(tag) {
  const language = tag.toLowerCase().split(/[-_]/)[0];
  document.documentElement.lang = language in languages ? language : "en";
}

/** @param {string} key */
export const word = (key) => languages[document.documentElement.lang][`app-${key}`];
