import type { Component } from 'svelte';
import type { Live } from '../api/live.svelte.ts';

/** What a feature's `screens.ts` exports a list of, as `screens`. */
export interface Screen {
  /** The first part of its address. */
  path: string;
  /** Its entry in the side rail, if it has one. Orders from 100 go at the foot. */
  rail?: { label: string; order: number; count?: () => Live<number> };
  /** Shown at `#/path`, and at `#/path/word…`, where `tab` is that word. */
  list: () => Promise<{ default: Component<{ tab?: string }> | Component<Record<string, never>> }>;
  /** Shown at `#/path/12/tab`, and made afresh for each record. */
  record?: () => Promise<{ default: Component<{ id: number; tab?: string }> }>;
}

const features = import.meta.glob<Screen[]>('../features/*/screens.ts', { eager: true, import: 'screens' });

export const screens: Screen[] = Object.values(features)
  .flat()
  .sort((a, b) => (a.rail?.order ?? 0) - (b.rail?.order ?? 0));
