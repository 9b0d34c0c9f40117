import type { InputOf, ResultOf } from '#main/api/table.ts';
import type { Move } from '#shared/encounters.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { go } from '#renderer/app/route.svelte.ts';

export type EncounterView = ResultOf<'encounters/get'>;
export type Options = ResultOf<'encounters/options'>;
export type TrackedFight = NonNullable<ResultOf<'fights/get'>>;

/** Makes a move in the fight on screen. False if it was refused. */
export type Play = (move: Move) => Promise<boolean>;

export async function addEncounter(input: InputOf<'encounters/create'> = {}): Promise<void> {
  const made = await run('encounters/create', input);
  if (made) go(`#/encounters/${made.id}/build`);
}
