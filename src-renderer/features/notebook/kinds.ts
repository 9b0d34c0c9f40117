import BookOpen from '@lucide/svelte/icons/book-open';
import FileText from '@lucide/svelte/icons/file-text';
import Flag from '@lucide/svelte/icons/flag';
import Map from '@lucide/svelte/icons/map';
import MapPin from '@lucide/svelte/icons/map-pin';
import Spline from '@lucide/svelte/icons/spline';
import type { NoteKind } from '#shared/notebook.ts';

export const KINDS: Record<NoteKind, { plural: string; icon: typeof Flag; prompt: string }> = {
  place: { plural: 'Places', icon: MapPin, prompt: 'What do they see when they arrive? Who is here?' },
  faction: { plural: 'Factions', icon: Flag, prompt: 'What do they want, and who speaks for them?' },
  lore: { plural: 'Lore', icon: BookOpen, prompt: 'Write here.' },
  thread: { plural: 'Threads', icon: Spline, prompt: 'What is unresolved, and what happens if nobody acts?' },
  handout: { plural: 'Handouts', icon: FileText, prompt: 'Write what the players will hold.' },
  map: { plural: 'Maps', icon: Map, prompt: 'Notes on this map.' },
};
