const tidy = (value) => Number(value.toPrecision(12));

function tickText(value, step) {
  const size = Math.abs(value);
  if (size >= 1e15 || (size && size < 1e-4)) return value.toExponential().replace("+", "");
  const compact = size >= 1e4 && step >= 1e3;
  return compact ? value.toLocaleString("en", { notation: "compact", maximumFractionDigits: 6 }) : String(value);
}

/** An axis over `values`: about `count` round `ticks`, and `share`, which maps a value to 0..1. */
export function axis(values, count, whole = false) {
  let [low, high] = [Math.min(...values), Math.max(...values)];
  if (high - low <= Math.abs(high) * 1e-9) [low, high] = [Math.min(low, 0), Math.max(high, 0) || 1];
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(whole ? 1 : 0, power * [1, 2, 5, 10].find((times) => times * power * 1.001 >= rough));
  const [first, last] = [Math.floor(tidy(low / step)), Math.ceil(tidy(high / step))];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => tidy((first + index) * step));
  return {
    ticks: ticks.map((value) => ({ value, text: tickText(value, step).replace("-", "−") })),
    share: (value) => (value / step - first) / (last - first),
  };
}

/** An axis with no numbers, which leaves a little air around `values`. */
export function bareAxis(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { ticks: [], share: (value) => (high > low ? 0.08 + (0.86 * (value - low)) / (high - low) : 0.5) };
}
