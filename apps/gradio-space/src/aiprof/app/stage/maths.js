// A question's text, in which $…$ is maths and a run of underscores is a gap.
import { element } from "./dom.js";
import katex from "./vendor/katex/katex.js";

// As in Pandoc, so that "$5 or $6" stays money.
const SPECIAL = /(\$(?=\S)[^$]*[^\s$]\$(?!\d)|_{4,})/;
// MathML needs no stylesheet or font, so it also serves in the downloaded notes.
const OPTIONS = { output: "mathml", trust: false, strict: "ignore", maxSize: 8, maxExpand: 300 };

export function withMaths(text) {
  return text.split(SPECIAL).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return piece.startsWith("$") ? maths(piece) : element("span", { role: "img", ariaLabel: "blank" }, piece);
  });
}

function maths(source) {
  const node = element("span");
  try {
    katex.render(source.slice(1, -1).replace(/_{4,}/g, "\\underline{\\qquad}"), node, OPTIONS);
    return node;
  } catch {
    return source;
  }
}
