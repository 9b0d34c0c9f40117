import type { Support } from '#shared/content/supports.ts';
import type { SupportRequest } from '#shared/support.ts';
import { missions } from '../missions/missions.ts';
import { storesLeft, supportOf } from '../support/calls.ts';
import { callsOf } from '../support/requests.ts';
import { known } from './known.ts';
import { view, type Lens } from './view.ts';

function termsOf(support: Support, { line }: Lens) {
  const { uses, delay, lasts } = support;
  return {
    name: line(support.name),
    summary: line(support.summary),
    useName: line(support.useName),
    uses,
    used: 0,
    delay,
    lasts,
    variants: support.variants.map(({ name, summary }) => ({ name: line(name), summary: line(summary) })),
    stores: support.stores.map(({ name, count }) => ({ name: line(name), count, left: count })),
    restricted: support.restriction !== null,
    mission: '',
  };
}

/** A support as it is offered, and as it stands once granted. The GM's reasons are in neither. */
export const supportViews = {
  support: view((support: Support) => !support.withdrawn, termsOf),

  grantedSupport: view(
    (request: SupportRequest) => request.decision === 'granted',
    (request: SupportRequest, lens) => {
      const { file, line } = lens;
      const mission = missions.find(file, request.missionId);
      return {
        ...termsOf(supportOf(file, request), lens),
        uses: request.uses,
        used: callsOf(file, request.id).length,
        stores: storesLeft(file, request).map(({ name, count, left }) => ({ name: line(name), count, left })),
        mission: mission && known.mission(mission) ? line(mission.name) : '',
      };
    },
  ),
};
