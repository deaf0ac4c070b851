// What the browser keeps for a page. It may be full, or refuse site data: even naming its storage then throws.

function area(name) {
  const guarded = (action, otherwise) => (key, text) => {
    try {
      return action(window[name], key, text);
    } catch {
      return otherwise;
    }
  };
  return {
    keys: guarded((storage) => Object.keys(storage), []),
    get: guarded((storage, key) => storage.getItem(key), null),
    set: guarded((storage, key, text) => storage.setItem(key, text) ?? true, false),
    delete: guarded((storage, key) => storage.removeItem(key)),
  };
}

export const [lasting, inTab] = [area("localStorage"), area("sessionStorage")];

export function fromJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** What has been typed or chosen in this tab, kept over a reload. */
export const keep = (name, value) => inTab.set(name, JSON.stringify(value));
export const recall = (name) => fromJson(inTab.get(name));
