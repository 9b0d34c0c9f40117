/** Imports a file that an export gave, or any JSON, and gives what became of each record. */
export async function importInto({ call }, file, options = {}) {
  const data = Buffer.from(file.bytes ?? JSON.stringify(file)).toString('base64');
  return (await call('import/run', { files: [{ path: 'own.json', data }], ...options })).records;
}

export function jsonOf({ bytes }) {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Adds an entry through its form, and gives its id. */
export async function addEntry({ call }, shelf, values) {
  return (await call('homebrew/save', { shelf, values })).id;
}
