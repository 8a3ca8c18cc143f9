import { element } from "../dom.js";
import katex from "../vendor/katex/katex.js";

const LARGEST_PX = 25;
const SMALLEST_ON_ONE_LINE_PX = 18;
const OPTIONS = { trust: false, strict: "ignore", maxSize: 8, maxExpand: 300 };

function typeset(latex, node) {
  const bare = latex.replace(/^(?:\$\$?|\\[([])(.*?)(?:\$\$?|\\[)\]])$/, "$1").replace(/(?<!\\)%/g, "\\%");
  // Inline maths can wrap, but environments such as `align` parse only as a display.
  for (const [source, displayMode] of [[`\\displaystyle ${bare}`, false], [bare, true]]) {
    try {
      katex.render(source, node, { ...OPTIONS, displayMode });
      return true;
    } catch {
      continue;
    }
  }
  return false;
}

export class Equation {
  node = element("div", { className: "maths" });
  #parsed;

  constructor(latex) {
    this.#parsed = typeset(latex, this.node);
    if (!this.#parsed) Object.assign(this.node, { className: "plain", textContent: latex });
  }

  // Shrinks a little, then wraps, then shrinks as far as the widest unbreakable piece needs.
  draw(room) {
    if (!this.#parsed) return [this.node];
    const { style } = this.node;
    const sizeThatFits = (width) => {
      Object.assign(style, { fontSize: `${LARGEST_PX}px`, maxWidth: "none", width });
      return (LARGEST_PX * (room.width - 6)) / this.node.offsetWidth;
    };
    const oneLine = sizeThatFits("max-content");
    const size = oneLine >= SMALLEST_ON_ONE_LINE_PX ? oneLine : Math.min(20, sizeThatFits("min-content"));
    Object.assign(style, { fontSize: `${Math.min(LARGEST_PX, size)}px`, maxWidth: "", width: "" });
    return [this.node];
  }
}
