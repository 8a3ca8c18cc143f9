// What is drawn between two clearings. Items stack in normal flow, so they cannot overlap.
import { element } from "../dom.js";
import { Equation } from "./equation.js";
import { Flowchart } from "./flowchart.js";
import { Grid } from "./grid.js";
import { Plot } from "./plot.js";
import { clean } from "./text.js";

const MOST_ELEMENTS = 100;
const LONGEST_LATEX = 2000;

function words(className, text) {
  const node = element("p", { className }, text);
  return { node, draw: () => [node] };
}

// A column of parts. Each has a `node`, and a `draw(room, animated)` that returns its new marks.
class Item {
  node = element("div", { className: "item", role: "group" });
  parts = [];
  seen = new Set();
  title;
  flowchart;

  add(part, first = false) {
    this.parts.push(part);
    this.node[first ? "prepend" : "append"](part.node);
    return part;
  }

  latest(kind) {
    return this.parts.findLast((part) => part instanceof kind);
  }
}

export class Panel {
  node = element("section", { className: "panel" });
  #items = [];
  #diagrams = new Map();
  #grid;

  get parts() {
    return this.#items.flatMap((item) => item.parts);
  }

  /** Applies a tool, and returns the parts that now need drawing. */
  apply(tool, args) {
    switch (tool) {
      case "write_latex":
        return this.#writeLatex(clean(args.latex, LONGEST_LATEX), clean(args.label));
      case "draw_diagram":
        return this.#drawDiagram(args);
      case "draw_grid":
        return this.#drawDiagram({ elements: [{ ...args, type: "grid" }] });
      case "highlight_cell":
        return this.#drawDiagram({ elements: [{ ...args, type: "cell" }] });
      default:
        return [];
    }
  }

  #show(item) {
    if (!item.parts.length || this.#items.includes(item)) return;
    this.#items.push(item);
    this.node.append(item.node);
  }

  #writeLatex(latex, label) {
    if (!latex) return [];
    const item = new Item();
    item.node.ariaLabel = `Equation: ${label || latex}`;
    if (label) item.add(words("label", label));
    item.add(new Equation(latex));
    this.#show(item);
    return item.parts;
  }

  #drawDiagram({ name, title, elements }) {
    if (!Array.isArray(elements)) return [];
    const item = this.#diagrams.get(clean(name)) ?? new Item();
    if (clean(name)) this.#diagrams.set(clean(name), item);
    const changed = elements.slice(0, MOST_ELEMENTS).map((spec) => this.#addOnce(item, spec));
    if (clean(title) && !item.title) changed.unshift((item.title = item.add(words("title", clean(title)), true)));
    item.node.ariaLabel = item.title?.node.textContent ?? "Drawing";
    this.#show(item);
    return [...new Set(changed.filter(Boolean))];
  }

  #addOnce(item, spec) {
    const key = JSON.stringify(spec);
    if (!spec || (item.seen.has(key) && spec.type !== "cell")) return undefined;
    item.seen.add(key);
    return this.#add(item, spec);
  }

  #add(item, spec) {
    const [text, source, target] = [spec.text, spec.source, spec.target].map((value) => clean(value, 120));
    const flowchart = () => (item.flowchart ??= item.add(new Flowchart()));
    if (spec.type === "box" && text) {
      flowchart().addBox(text);
      return item.flowchart;
    }
    if (spec.type === "arrow" && source && target) {
      flowchart().addArrow(source, target, text);
      return item.flowchart;
    }
    if (spec.type === "label" && text) return item.add(words("note", clean(spec.text)));
    if (spec.type === "grid") {
      const grid = Grid.from(spec);
      return grid && (this.#grid = item.add(grid));
    }
    if (spec.type === "cell") {
      const grid = item.latest(Grid) ?? this.#grid;
      return grid?.mark(spec) && grid;
    }
    const plot = spec.type === "plot" && Plot.from(spec);
    return plot && (item.latest(Plot)?.absorb(plot) ? item.latest(Plot) : item.add(plot));
  }
}
