// Brings nodes up to date in place, so that a press or some typing that is under way is not cut short.
// A node that stays keeps its listeners. So a listener may rely on its node's `data-key`, and on nothing else of a drawing.

const isAlike = (one, other) => one.nodeName === other.nodeName && one.dataset?.key === other.dataset?.key;

function patch(node, model) {
  if (!isAlike(node, model)) return node.replaceWith(model);
  if (node instanceof Text) return node.data === model.data || (node.data = model.data);
  const isTypedIn = node === document.activeElement && node.value !== node.defaultValue;
  for (const { name } of [...node.attributes]) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  if (node instanceof HTMLInputElement && !isTypedIn) node.value = model.value;
  patchChildren(node, [...model.childNodes]);
}

export function patchChildren(node, models) {
  const old = [...node.childNodes];
  models.forEach((model, index) => (old[index] ? patch(old[index], model) : node.append(model)));
  for (const extra of old.slice(models.length)) extra.remove();
}
