// The page's own texts, in the language of the moment. A template is always a literal, since it is the key of its
// translations: `tools/catalogues.py` collects them from the calls of `t` and `plural`, and from index.html.

const ATTRIBUTES = ["aria-label", "placeholder", "title"];

let catalogue = { language: "en", texts: {}, plurals: {} };

export const language = () => catalogue.language;

/** A language's code as a browser knows it. */
export const tagOf = (code) => code.replaceAll("_", "-");

/** Chinese has a space next to a Latin letter, a digit or a suit's sign, and only now is it known what a place holds. */
const NEEDS_A_SPACE = /^(\p{sc=Han}[\p{Lu}\p{Ll}\p{Nd}\p{So}]|[\p{Lu}\p{Ll}\p{Nd}\p{So}]\p{sc=Han})$/u;

const joined = (left, right) => left + (NEEDS_A_SPACE.test(left.slice(-1) + right.slice(0, 1)) ? " " : "") + right;

/** `{name}` takes a place as it is, and `{name:,}` a number with its digits grouped. */
function filled(template, places) {
  const pieces = [...template.matchAll(/\{(\w+)(:,)?\}|([{}])\3|[^{}]+/g)].map(([text, name, grouped, brace]) => {
    if (!name) return brace ?? text;
    return grouped ? places[name].toLocaleString(tagOf(language())) : String(places[name]);
  });
  return pieces.reduce(joined, "");
}

const translation = (context, template) => catalogue.texts[context]?.[template] ?? template;

/** A whole sentence or label with named places. */
export const t = (template, places) => filled(translation("", template), places);

/** The count chooses the form, and fills the place `{count}`. */
export function plural(one, many, count, places) {
  const known = catalogue.plurals[one];
  const form = known?.forms[known.by_count[count < known.by_count.length ? count : 100 + (count % 100)]];
  return filled(form ?? (count === 1 ? one : many), { count, ...places });
}

/** Whole sentences, one after the other. A language may do without the space between them. */
export const sentences = (...all) =>
  all.filter(Boolean).reduce((first, second) => (first ? t("{first} {second}", { first, second }) : second), "");

export const dateAndTime = (time) => new Date(time).toLocaleString(tagOf(language()), { dateStyle: "medium", timeStyle: "short" });

/** These two take a number as the engine writes it. */
export const withMinus = (number) => number.replace("-", "−");
export const withSign = (number) => (number.startsWith("-") || number === "0" ? withMinus(number) : `+${number}`);

export const withCommas = (items) => items.join(t(", "));

/** For each text of index.html, a function that words it anew. It is read before any script adds to the page. */
const fixedTexts = [...document.querySelectorAll(":not([translate=no], [translate=no] *)")].flatMap((element) => {
  const worded = (english) => translation(element.dataset.context ?? "", english);
  const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
  const attributes = ATTRIBUTES.map((name) => element.getAttributeNode(name)).filter(Boolean);
  return [...texts, ...attributes].map((node) => {
    const original = node.nodeValue;
    return () => (node.nodeValue = original.replace(/\S(.*\S)?/s, worded));
  });
});

/** Takes up a reply of the job `messages`. The page is hidden until it has a language. */
export function speak(reply = catalogue) {
  catalogue = reply;
  for (const reword of fixedTexts) reword();
  document.documentElement.lang = tagOf(language());
}
