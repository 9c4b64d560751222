// The page's own sentences. A game's words come from its ruleset, by way of the server.

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
let sentences = {};

export const language = () => document.documentElement.lang;

export function speak(lang, words) {
  sentences = words;
  document.documentElement.lang = lang;
  document.documentElement.dir = lang === "he" ? "rtl" : "ltr";
}

/** Keeps a name that runs the other way from rearranging the sentence around it. */
function isolated(value) {
  const text = String(value);
  return document.dir === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function t(key, values = {}) {
  return sentences[key].replace(/\{(\w+)\}/g, (_, name) => isolated(values[name]));
}

export const listed = (items) => new Intl.ListFormat(language()).format(items.map(String));

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
