import type { Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import { POINTS, type Currency } from '#shared/currency.ts';
import type { PeopleRules } from '../../people.ts';
import { plainStats, templateOf } from '../../plain-stats/stats.ts';
import {
  budgetOf,
  comesOnlyWithRole,
  fullFate,
  offer,
  pointsSpent,
  review,
  roleOf,
  rollBuild,
  STAT_LIMITS,
} from './creation.ts';
import { sheet, wounds } from './sheet.ts';
import { costOf, effectOf } from './traits.ts';

export const fate: Currency = { id: 'fate', name: 'Fate', unit: 'fate', kind: 'token' };

export function helicopterPeople(content: Content): PeopleRules {
  const stats = plainStats(content, () => STAT_LIMITS);

  function startingBuild(templateId: string | null): Build {
    const build = stats.startingBuild(templateId);
    return { ...build, features: roleOf(content, build).free.map((id) => ({ id, subject: '', rank: 1 })) };
  }

  return {
    ...stats,
    bioFields: [
      { id: 'call-sign', name: 'Call sign' },
      { id: 'rank', name: 'Rank' },
      { id: 'home', name: 'Home colony' },
    ],
    tracks: [wounds],
    creationGuide:
      'Each point of a stat costs 1 CP, and every stat runs from 1 to 10. Advantages cost CP too, a trait is free, and points left over are kept.',
    startingBuild,
    creationPrice(featureId) {
      const feature = content.features.get(featureId);
      if (feature && comesOnlyWithRole(content, feature)) return 'with its template only';
      const cost = feature && costOf(feature);
      return cost ? `${cost} CP` : 'free';
    },
    review: (person) => review(content, person),
    opening: ({ build, leader }) => ({
      ...templateOf(content, build.templateId).opening,
      [POINTS]: Math.max(0, budgetOf(content, build, leader) - pointsSpent(content, build)),
      [fate.id]: fullFate(content, build),
    }),
    quickNpc(request, random) {
      const start = startingBuild(request.templateId ?? 'named-npc');
      return {
        build: rollBuild(content, start, request, random),
        kit: templateOf(content, start.templateId).kit,
      };
    },
    sheet: (person) => sheet(content, person),
    advancement: {
      guide:
        'A point of a stat costs 1 CP, and an advantage what it does at creation. Traits are not for sale.',
      inferred: 'The game prices only creation. Advances are sold at the same prices.',
    },
    offer: ({ build }, target) => offer(content, build, target),
    grantedBy(target) {
      const feature = target.kind === 'feature' && content.features.get(target.id);
      const granted = feature ? effectOf(feature).fate : 0;
      return granted > 0 ? { [fate.id]: granted } : {};
    },
  };
}
