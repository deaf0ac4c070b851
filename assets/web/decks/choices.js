// What the teacher has chosen about reading a file. Whatever is empty is guessed by the server.

const OF_ONE_TABLE = { header: "", shape: "", columns: [] };

/** Columns count from 1, and 0 is one of two that is still to be picked. */
export const AUTOMATIC = { sheets: [], severalSheets: false, encoding: "", separator: "", ownSeparator: false, ...OF_ONE_TABLE };

/** The server's `Choices`, when it did not get as far as any. Its columns count from 0. */
export const NOTHING_FOUND = { rows: [], sheets: [], sheets_in_use: [], encoding: "", separator: "", header: null, shape: null, labels: [], columns: [] };

export const isAutomatic = (choices) => Object.values(choices).every((value) => !value || value.length === 0);

export const shapeOf = ({ choices, found }) => choices.shape || found?.shape || "";

export const columnsOf = ({ choices, found }) => (choices.columns.length ? choices.columns : found.columns.map((n) => n + 1));

export function asQuery({ sheets, encoding, separator, header, shape, columns }) {
  return [
    ...Object.entries({ encoding, separator, header, as: shape }),
    ...sheets.map((name) => ["sheet", name]),
    ...(columns.every(Boolean) ? columns : []).map((n) => ["column", n]),
  ];
}

/** Another sheet or separator gives another table, to which the old rows and columns do not apply. */
export function withChoices(source, changes) {
  const choices = { ...source.choices, ...changes };
  const table = ({ sheets, separator }) => JSON.stringify([sheets, separator]);
  if (table(choices) === table(source.choices)) return { ...source, choices };
  const { sheets, encoding } = source.found;
  return { ...source, choices: { ...choices, ...OF_ONE_TABLE }, found: { ...NOTHING_FOUND, sheets, encoding } };
}

/** Only pairs and groups have the same two columns. */
export function shapePicked({ choices }, shape) {
  const keepsColumns = ["pairs", "groups"].includes(shape) && choices.columns.length === 2;
  return { shape, columns: keepsColumns ? choices.columns : [] };
}

/** The other of the two stays as it was guessed. Picking that one swaps them. */
export function columnPicked(source, place, number) {
  if (!number) return { columns: [] };
  const [first = 0, second = 0] = columnsOf(source);
  const [own, other] = place ? [second, first] : [first, second];
  const columns = [number, other === number ? own : other];
  return { columns: place ? columns.reverse() : columns };
}
