// The page's words. All languages are fetched once, so that a change of language needs no reload.

const all = await (await fetch("/texts.json")).json();

export const languages = Object.keys(all);

export function setLanguage(lang) {
  if (lang in all) document.documentElement.lang = lang;
}

// The entry at a dotted path, or undefined.
export const entry = (path, lang = document.documentElement.lang) =>
  path.split(".").reduce((section, key) => section?.[key], all[lang]);

export const t = (path, values = {}) =>
  (entry(path) ?? path).replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));

export const listed = (names) =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${t("and")} ${names.at(-1)}`;
