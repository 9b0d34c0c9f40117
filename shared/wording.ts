/** "1 session", "3 sessions". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const list = new Intl.ListFormat('en-GB');
const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "Mara, Ilya and Wen". */
export function listed(names: readonly string[]): string {
  return list.format(names);
}

/** "Mara, Ilya or Wen". */
export function eitherOf(names: readonly string[]): string {
  return alternatives.format(names);
}

/** The parts that are there, with dots between: "Grunt · played by Sam". */
export function dotted(parts: readonly (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}
