// `place` is "localStorage" or "sessionStorage". Either can be full, or blocked in a frame.
const PREFIX = "aiprof.1.";

export function read(place, name) {
  try {
    return JSON.parse(window[place].getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function write(place, name, value) {
  try {
    window[place].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // That costs only the return after a reload.
  }
}
