import type { Content } from '#shared/content/index.ts';
import type { PeopleRules } from '../../people.ts';
import { plainStats, templateOf, type StatLimits } from '../../plain-stats/stats.ts';
import { rollDie } from '../../random.ts';
import { roleOf } from './roles.ts';
import { MOST_ENDURANCE, sheet, tracks } from './sheet.ts';

const limits: StatLimits = (ratingId) =>
  ratingId === 'endurance' ? { min: 1, max: MOST_ENDURANCE } : { min: 0, max: 6 };

export function smugglerPeople(content: Content): PeopleRules {
  const stats = plainStats(content, limits);
  return {
    ...stats,
    bioFields: [
      { id: 'home', name: 'Home world' },
      { id: 'hired', name: 'Hired at' },
    ],
    tracks,
    creationGuide:
      'The role decides what they may carry and what they are paid. There are no points to spend: set the ratings, or let a quick NPC make the hiring rolls. The starting kit is ours, as is the money that a captain has to pay the crew.',
    quickNpc({ templateId }, random) {
      const build = stats.startingBuild(templateId);
      for (const [ratingId, { plus, min }] of Object.entries(roleOf(content, build).hiring)) {
        build.ratings[ratingId] = Math.max(min, rollDie(random, 6) + plus);
      }
      return { build, kit: templateOf(content, templateId).kit };
    },
    sheet: (person) => sheet(content, person),
  };
}
