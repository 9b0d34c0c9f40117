import { BookOpen, FileText, Flag, Map, MapPin, Spline, type IconNode } from 'lucide';
import type { NoteKind } from '#shared/notebook.ts';

export const KINDS: Record<NoteKind, { plural: string; icon: IconNode; prompt: string }> = {
  place: { plural: 'Places', icon: MapPin, prompt: 'What do they see when they arrive? Who is here?' },
  faction: { plural: 'Factions', icon: Flag, prompt: 'What do they want, and who speaks for them?' },
  lore: { plural: 'Lore', icon: BookOpen, prompt: 'Write here.' },
  thread: { plural: 'Threads', icon: Spline, prompt: 'What is unresolved, and what happens if nobody acts?' },
  handout: { plural: 'Handouts', icon: FileText, prompt: 'Write what the players will hold.' },
  map: { plural: 'Maps', icon: Map, prompt: 'Notes on this map.' },
};
