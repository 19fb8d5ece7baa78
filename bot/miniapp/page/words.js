// The page's fixed words, from locales/. Whatever has a name or a number in it comes ready-made.

import { address } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
let languages = {};

export async function loadWords() {
  languages = await (await fetch(address("words.json"))).json();
}

/** @param {string} tag such as "ru-RU" */
export function setLanguage(tag) {
  const language = tag.toLowerCase().split(/[-_]/)[0];
  document.documentElement.lang = language in languages ? language : "en";
}

/** @param {string} key */
export const word = (key) => languages[document.documentElement.lang][`app-${key}`];
