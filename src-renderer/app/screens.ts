import type { Component } from 'svelte';
import type { Live } from '../api/live.svelte.ts';

/** The parts of the side rail, from the top. The last is a menu. */
const GROUPS = ['story', 'party', 'preparing', 'showing', 'foot', 'more'] as const;

interface RailEntry {
  label: string;
  group: (typeof GROUPS)[number];
  /** Its place in that group. */
  order: number;
  /** The letter that goes to it after G. */
  key?: string;
  count?: () => Live<number>;
}

/** What a feature's `screens.ts` exports a list of, as `screens`. */
export interface Screen {
  /** The first part of its address. */
  path: string;
  rail?: RailEntry;
  /** Shown at `#/path`, and at `#/path/word…`, where `tab` is that word. */
  list: () => Promise<{ default: Component<{ tab?: string }> | Component<Record<string, never>> }>;
  /** Shown at `#/path/12/tab`, and made afresh for each record. */
  record?: () => Promise<{ default: Component<{ id: number; tab?: string }> }>;
}

const features = import.meta.glob<Screen[]>('../features/*/screens.ts', { eager: true, import: 'screens' });

export const screens: Screen[] = Object.values(features).flat();

export const railEntries: (RailEntry & { path: string })[] = screens
  .flatMap(({ path, rail }) => (rail ? [{ path, ...rail }] : []))
  .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) || a.order - b.order);
