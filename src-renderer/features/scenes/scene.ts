import type { InputOf, ResultOf } from '#main/api/table.ts';
import { run } from '#renderer/api/run.svelte.ts';

export type ShownScene = ResultOf<'scenes/plan'>[number];
export type ShownCheck = ShownScene['checks'][number];

/** What can be added to a scene from a list, by the field that holds it. */
export type PartField = 'castIds' | 'tableIds' | 'clockIds' | 'handoutIds' | 'encounterIds';

export function editScene({ id }: ShownScene, changes: InputOf<'scenes/edit'>['changes']): Promise<unknown> {
  return run('scenes/edit', { id, changes });
}

export function removePart(scene: ShownScene, field: PartField, id: number | string): Promise<unknown> {
  return editScene(scene, { [field]: scene[field].filter((each) => each !== id) });
}
