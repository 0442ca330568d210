// Completes keys and values from the schema. It reads the text loosely, since that is half typed.

import { ask } from "../api.js";
import { on, ruleset } from "../ruleset.js";

const ITEM = Symbol("an item of a list");

export function completer() {
  let bundled = [];
  let schema = null;
  on("games", ({ rulesets }) => (bundled = rulesets.map(({ name }) => name)));
  on("reworded", () => (schema = null));
  const names = () => ({
    combinations: Object.keys(ruleset.outline?.legend.titles ?? {}),
    ladders: ruleset.outline?.ladders ?? [],
    options: ruleset.outline?.options.map(({ name }) => name) ?? [],
  });
  const resolved = (node) => {
    const name = node?.$ref?.split("/").at(-1);
    return name ? { ...schema.$defs[name], ...node, kind: name } : node;
  };
  const inside = (node, step) =>
    resolved(step === ITEM ? node?.items : (node?.properties?.[step] ?? node?.additionalProperties));

  function keys(node, path) {
    const named = path.length === 1 && Object.hasOwn(names(), path[0]) ? names()[path[0]] : [];
    const properties = Object.entries(node.properties ?? {});
    return [
      ...properties.map(([label, property]) => ({ label, apply: `${label}: `, info: resolved(property).description })),
      ...named.map((label) => ({ label, apply: `${label}: ` })),
    ];
  }

  function values(node, path) {
    const { combinations, ladders } = names();
    const triggerWords = ruleset.outline?.trigger_words ?? {};
    const key = path.findLast((step) => step !== ITEM);
    if (key === "extends") return bundled;
    if (key === "ladder") return ladders;
    if (path.at(path.lastIndexOf(key) - 2) === "triggers" && Object.hasOwn(triggerWords, key)) return triggerWords[key];
    if (key === "unlike") return names().options;
    if (["truth", "drawn"].includes(node.kind)) return ["true", "false"];
    if (["side", "term"].includes(node.kind)) return [...combinations, ...ladders];
    if (["name", "names", "rung", "selection"].includes(node.kind) && key !== "order") return combinations;
    return (node.enum ?? node.then?.enum ?? []).filter((value) => typeof value === "string");
  }

  return async (context) => {
    if (context.view?.compositionStarted) return null;
    const word = context.matchBefore(/[\p{L}\p{N}_-]*/u);
    if (!/[\p{L}\p{N}]/u.test(word.text) && !context.explicit) return null;
    const place = placeAfter(context.state.sliceDoc(0, word.from));
    if (!place) return null;
    schema ??= await ask("schema");
    const node = place.path.reduce((outer, step) => (step === ITEM && !outer?.items ? outer : inside(outer, step)), schema);
    if (!node) return null;
    const options = [
      ...(place.key ? keys(node, place.path) : []),
      ...(place.value ? values(node, place.path).map((label) => ({ label })) : []),
    ];
    return { from: word.from, options, validFor: /^[\p{L}\p{N}_-]*$/u };
  };
}

/** The keys that lead to the end of this text, and whether a key or a value may stand there. */
function placeAfter(text) {
  const open = [];
  const lines = text.split("\n");
  let fresh;
  for (const [number, line] of lines.entries()) {
    const last = number === lines.length - 1;
    const code = line.replace(/"(?:[^"\\]|\\.)*"|(?<=^|[\s[{,])'[^']*'/g, "_").replace(/(^|\s)#.*/, "");
    if (last && /(^|\s)#/.test(line)) return null;
    if (!last && !code.trim()) continue;
    let rest = code;
    if (!open.some((level) => level.bracket)) {
      const [lead, indent, dash] = code.match(/^( *)(- +)?/);
      // A list may stand at the indentation of its key.
      const depth = indent.length + (dash ? 0.5 : 0);
      while (open.length && open.at(-1).depth >= depth) open.pop();
      if (dash) open.push({ depth, step: ITEM });
      const key = code.slice(lead.length).match(/^([^\s{[][^:]*):(\s|$)/);
      if (key) open.push({ depth: lead.length, step: key[1].trim() });
      rest = code.slice(lead.length + (key?.[0].length ?? 0));
      fresh = { key: !key, value: Boolean(key || dash) };
    }
    for (const [sign, key] of rest.matchAll(/([^\s{}[\],:]+):(?=\s|$)|[{}[\],]/g)) {
      const flow = open.at(-1)?.bracket ? open.at(-1) : null;
      if (sign === "{" || sign === "[") open.push({ bracket: sign, step: sign === "[" ? ITEM : undefined });
      else if (flow && (sign === "}" || sign === "]")) open.pop();
      else if (flow?.bracket === "{") flow.step = key;
    }
  }
  const flow = open.at(-1)?.bracket && open.at(-1);
  const path = open.map((level) => level.step).filter((step) => step !== undefined);
  return { path, ...(flow ? { key: flow.step === undefined, value: flow.step !== undefined } : fresh) };
}
