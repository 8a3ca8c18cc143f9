// Strings become text nodes, never markup: slides, names and model output are not to be trusted.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function loadStyles(href) {
  document.head.append(element("link", { rel: "stylesheet", href }));
}

export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
