import type { ResultOf } from '#main/api/table.ts';
import type { Session } from '#shared/sessions.ts';

export type ShownSession = ResultOf<'sessions/get'>;

export const stateNames: Record<Session['state'], string> = {
  planned: 'planned',
  open: 'playing now',
  played: '',
};
