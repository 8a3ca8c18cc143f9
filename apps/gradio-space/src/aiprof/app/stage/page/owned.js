// The owner's keys of the visitor's own courses. They stay in this browser tab, and out of its address.
import { read, write } from "../storage.js";

const kept = read("sessionStorage", "owned") ?? { latest: "", keys: [] };
const keys = new Map(kept.keys);

export const owned = {
  latest: kept.latest,

  keyOf: (token) => keys.get(token),

  // Returns the course's share token. `origin` is the token of the lecture that it was made from.
  keep(key, origin) {
    const [token] = key.split(".");
    keys.set(token, key).set(origin ?? token, key);
    this.latest = key;
    write("sessionStorage", "owned", { latest: key, keys: [...keys] });
    return token;
  },

  // So that copying the address, or showing it on a projector, never gives the key away.
  takeFromAddress() {
    const address = new URL(location);
    const key = address.searchParams.get("teach");
    if (!key) return false;
    this.keep(key);
    address.searchParams.delete("teach");
    history.replaceState(history.state, "", address);
    return true;
  },
};
