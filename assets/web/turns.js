// Responses may arrive out of order, and only the latest counts.

/** Each call gives a test of whether it is still the latest, and its `signal`. */
export function turns() {
  let last;
  return () => {
    last?.abort();
    const { signal } = (last = new AbortController());
    return Object.assign(() => !signal.aborted, { signal });
  };
}
