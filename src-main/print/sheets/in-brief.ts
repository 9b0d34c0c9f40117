import { timesOver } from '#shared/wording.ts';
import type { CharacterSheet } from './character-sheet.ts';

interface Figure {
  name: string;
  text: string;
}

/** As much of a sheet as a summary needs, which a nameless opponent has too. */
export interface Brief {
  groups: { head: Figure | null; lines: (Figure & { trained: boolean })[] }[];
  derived: Figure[];
  features: { name: string }[];
  tables: { columns: string[]; rows: string[][] }[];
  gear: { name: string; quantity: number }[];
}

/** Attributes, or the stats of a game that has none. */
export function mainRatings({ groups }: Brief): Figure[] {
  return groups.flatMap(({ head, lines }) => head ?? lines);
}

export function conditionText({ tracks }: CharacterSheet): string {
  const levels = tracks.flatMap((track) => track.levels.slice(1).filter(({ id }) => id === track.level));
  return levels.map(({ name }) => name).join(', ');
}

export function skillsOf({ groups }: Brief): string[] {
  const skills = groups.flatMap(({ head, lines }) => (head ? lines.filter(({ trained }) => trained) : []));
  return skills.map(({ name, text }) => `${name}\u00a0${text}`);
}

export function gearOf({ gear }: Pick<Brief, 'gear'>): string[] {
  return gear.map(({ name, quantity }) => timesOver(quantity, name));
}

/** Three letters each, unless that makes two alike. */
export function abbreviated(names: string[]): string[] {
  const short = names.map((name) => (name.length > 4 ? [...name].slice(0, 3).join('').toUpperCase() : name));
  return new Set(short).size === names.length ? short : names;
}

/** Whether an item's numbers are already in one of the sheet's tables, as a weapon's are. */
export function isTabled({ name }: { name: string }, { tables }: Brief): boolean {
  return tables.some(({ rows }) => rows.some(([first]) => first?.startsWith(name)));
}
