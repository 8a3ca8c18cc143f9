const LONGEST_TEXT = 300;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const ruler = document.createElement("canvas").getContext("2d");

/** One line of text from whatever a model sent; empty if that was no text. */
export function clean(value, longest = LONGEST_TEXT) {
  if (typeof value !== "string" && !Number.isFinite(value)) return "";
  // Control characters and half surrogates would make the saved picture invalid XML.
  const letters = [...String(value).replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim()];
  return letters.slice(0, longest).join("") + (letters.length > longest ? "…" : "");
}

export function textWidth(text, size) {
  ruler.font = `${size}px "Patrick Hand", sans-serif`;
  return ruler.measureText(text).width;
}

// The pieces between which a line may break.
function words(text) {
  if (!UNSPACED.test(text) || !Intl.Segmenter) return text.match(/\S+\s*/g) ?? [];
  const pieces = [];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    const joins = !isWordLike && !/\s$/.test(pieces.at(-1));
    if (pieces.length && joins) pieces[pieces.length - 1] += segment;
    else pieces.push(segment);
  }
  return pieces;
}

/** Lines of about `width`. A word stays whole unless it is absurdly long, so read the result's. */
export function wrap(text, size, width) {
  const tooLong = (word) => textWidth(word, size) > Math.max(width, size * 11);
  const lines = [];
  for (const piece of words(text).flatMap((word) => (tooLong(word) ? [...word] : [word]))) {
    const longer = lines.at(-1) + piece;
    if (lines.length && textWidth(longer.trim(), size) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  const leading = size * 1.15;
  return {
    lines,
    size,
    leading,
    width: Math.max(0, ...lines.map((line) => textWidth(line.trim(), size))),
    height: lines.length && lines.length * leading + size * 0.25,
  };
}
