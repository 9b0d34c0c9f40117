/** "1 session", "3 sessions". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "3 × Rations", or the bare name for one. */
export function timesOver(quantity: number, name: string): string {
  return quantity === 1 ? name : `${quantity} × ${name}`;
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

/** The start of a text, on one line. */
export function gist(text: string, most = 200): string {
  const line = text
    .slice(0, most * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > most || text.length > most * 4 ? `${line.slice(0, most).toWellFormed()}…` : line;
}
