interface Evacuation {
  hordeEdge: number;
  agenda: { kind: string; who: number; area?: number }[];
}

/**
 * Version 1 rolled an edge for each wave and kept none, so one that is about to be used becomes the horde's.
 * Failing that, the next wave rolls it for good.
 */
export function keepHordeEdge(saved: object): void {
  const fight = saved as Evacuation;
  fight.hordeEdge = fight.agenda.find(({ kind }) => kind === 'wave')?.area ?? 0;
  // The roll for the edge used to put the wave on the agenda, which is a stack.
  fight.agenda = fight.agenda.flatMap((task) =>
    task.kind === 'wave-area' ? [{ ...task, kind: 'wave' }, task] : [task],
  );
}
