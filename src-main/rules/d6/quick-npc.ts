import type { Build } from '#shared/build.ts';
import type { Kit } from '#shared/content/people.ts';
import { PIPS_PER_DIE } from '#shared/dice/code.ts';
import type { QuickNpcRequest } from '../people.ts';
import { pick, type Random } from '../random.ts';
import { ratingValue } from '../ratings.ts';
import { attributeIds, startingBuild } from './creation.ts';
import type { D6Ruleset } from './style.ts';

const BEST_SKILLS = 2;

/** Plain attributes, two good skills, and a fair one under the same attribute as each of those. */
export function quickNpc(
  ruleset: D6Ruleset,
  request: QuickNpcRequest,
  random: Random,
): { build: Build; kit: Kit } {
  const { content, definition } = ruleset;
  const template = content.templates.get(request.templateId ?? '');
  const build = startingBuild(ruleset, request.templateId);
  const attributes = attributeIds(ruleset);
  for (const id of attributes)
    build.ratings[id] = template?.ratings[id] ?? definition.npc.attribute * PIPS_PER_DIE;

  const taken = new Set([...request.best, ...request.fair]);
  const draw = (parents: (string | null | undefined)[]): string[] => {
    const open = [...content.ratings.values()].filter(
      ({ id, parent, withdrawn }) => parents.includes(parent) && !withdrawn && !taken.has(id),
    );
    if (open.length === 0) return [];
    const { id } = pick(random, open);
    taken.add(id);
    return [id];
  };
  const chosen = request.best.length > 0;
  const best = chosen ? request.best : Array.from({ length: BEST_SKILLS }, () => draw(attributes)).flat();
  const fair =
    chosen || request.fair.length > 0
      ? request.fair
      : best.flatMap((id) => draw([content.ratings.get(id)?.parent]));

  // A template's attribute may already be above the NPC rule's dice, and a skill is never below its attribute.
  const raise = (id: string, dice: number): void => {
    const parent = ratingValue(content, build, content.ratings.get(id)?.parent ?? null);
    if (content.ratings.has(id)) build.ratings[id] = Math.max(0, dice * PIPS_PER_DIE - parent);
  };
  for (const id of fair) raise(id, definition.npc.fair);
  for (const id of best) raise(id, definition.npc.best);
  return { build, kit: template?.kit ?? [] };
}
