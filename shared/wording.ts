/** "1 session", "3 sessions". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const list = new Intl.ListFormat('en-GB');

/** "Mara, Ilya and Wen". */
export function listed(names: readonly string[]): string {
  return list.format(names);
}

/** The parts that are there, with dots between: "Grunt · played by Sam". */
export function dotted(parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}
