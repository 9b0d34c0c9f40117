import { z } from 'zod';
import type { Character } from '#shared/characters.ts';
import { dayOf } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import { columnSchema, type Column } from '#shared/wrap-up.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { absenceRule, awardRulesOf } from '../awards/awards.ts';
import { awards } from '../awards/shares.ts';
import { characters } from '../characters/characters.ts';
import { command, done, query } from '../endpoint.ts';
import { rosterOf } from '../sessions/roster.ts';
import { dateNotices } from '../sessions/schedule.ts';
import { sessions } from '../sessions/sessions.ts';
import { previewOf } from '../standings/report.ts';
import { recordables } from './columns.ts';
import { occasionInput, previewWrapUp, wrappedSession, wrapUp, wrapUpInput } from './wrap-up.ts';

type Hints = Record<Column, { name: string; detail: string; unit?: string }[]>;

function hintsFor(file: CampaignFile, character: Character, session: Session): Hints {
  const columns = columnSchema.options.map((column) => {
    const options = recordables[column](file, { character, session, override: undefined });
    return [
      column,
      [
        ...new Map(
          options.map(({ name, detail, currency }) => [name, { name, detail, unit: currency?.unit }]),
        ).values(),
      ],
    ];
  });
  return Object.fromEntries(columns) as Hints;
}

export const wrapUpHandlers = {
  'wrapUp/likelySessions': query({
    summary: 'Names the session that is due a wrap-up, and the next one that is planned for later.',
    input: z.strictObject({}),
    run(file) {
      const today = dayOf(new Date());
      const unplayed = sessions.where(file, "state != 'played'").sort((a, b) => a.number - b.number);
      const isDue = ({ state, date }: Session): boolean => state === 'open' || date <= today;
      return {
        dueId: unplayed.find(isDue)?.id ?? null,
        plannedId: unplayed.find((session) => !isDue(session))?.id ?? null,
      };
    },
  }),

  'wrapUp/grid': query({
    summary: 'Gives the wrap-up grid for a session or a date: its rows, and what each cell can name.',
    input: occasionInput,
    run: (file, occasion) =>
      file.rehearse(() => {
        const session = wrappedSession(file, occasion);
        const { usual = null } = awardRulesOf(file);
        return {
          number: session.number,
          date: session.date,
          title: session.title,
          usual,
          absence: absenceRule.get(file),
          awarded: awards.where(file, 'sessionId = ? AND amount > 0', session.id).length > 0,
          rows: rosterOf(file, session)
            .filter(({ presence }) => presence !== 'out')
            .map(({ id, name, presence }) => ({
              id,
              name,
              present: presence === 'present',
              hints: hintsFor(file, characters.get(file, id), session),
            })),
        };
      }),
  }),

  'wrapUp/preview': previewOf('wrapping up a session', wrapUpInput, previewWrapUp),

  'wrapUp/apply': command({
    summary:
      'Records a whole session as one step: attendance, awards, spending, wounds, ammunition and losses.',
    input: wrapUpInput,
    run(file, input) {
      const { problems, session } = wrapUp(file, input);
      if (problems.length > 0) throw new Refusal(problems.map(({ message }) => message).join(' '));
      return { ...done(`Wrap up session ${session.number}`, session), notices: dateNotices(session) };
    },
  }),
};
