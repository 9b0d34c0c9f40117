import { z } from 'zod';
import type { Content } from '#shared/content/index.ts';
import type { PeopleRules } from '../../people.ts';
import { plainStats, statOf, templateOf, type StatLimits } from '../../plain-stats/stats.ts';
import { pick } from '../../random.ts';
import { isZombie, sheet, tracks } from './sheet.ts';

const limits: StatLimits = (ratingId) => ({ min: ratingId === 'rep' ? 1 : 0, max: 6 });

/** A template's columns, one row for each face of a die. REP and weapon are rolled apart. */
const columnsSchema = z.object({
  rep: z.array(z.int()).catch([]),
  weapon: z.array(z.string().nullable()).catch([]),
});

export function atzPeople(content: Content): PeopleRules {
  const stats = plainStats(content, limits);
  return {
    ...stats,
    bioFields: [
      { id: 'rank', name: 'Rank or trade' },
      { id: 'figure', name: 'Miniature' },
    ],
    tracks,
    creationGuide:
      'There are no points to spend. Give the figure a REP (3 is green, 4 trained, 5 a veteran), PEP and SAV below it, and a skill or two.',
    quickNpc({ templateId, best }, random) {
      const template = templateOf(content, templateId ?? 'civilian');
      const build = stats.startingBuild(template.id);
      const columns = columnsSchema.parse(template.stats);
      const rep = columns.rep.length > 0 ? pick(random, columns.rep) : statOf(build, 'rep');
      const itemId = columns.weapon.length > 0 ? pick(random, columns.weapon) : null;
      const kit = [...template.kit, ...(itemId ? [{ itemId, quantity: 1, worn: false }] : [])];
      if (isZombie(content, build)) return { build, kit };
      // As in the printed squad, one of PEP and SAV is just under REP and the other a point lower.
      const stronger = best.find((id) => id === 'pep' || id === 'sav') ?? pick(random, ['pep', 'sav']);
      const weaker = Math.max(0, rep - 2);
      return {
        build: {
          ...build,
          ratings: { ...build.ratings, rep, pep: weaker, sav: weaker, [stronger]: rep - 1 },
        },
        kit,
      };
    },
    sheet: (person) => sheet(content, person),
  };
}
