import { z } from 'zod';
import { realDiceSchema } from '#shared/dice/roll.ts';
import { id, line, name } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { sceneName, type Attempt } from '#shared/scenes.ts';
import type { Session } from '#shared/sessions.ts';
import { listed } from '#shared/wording.ts';
import { canFail } from '#main/rules/checks/reading.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { deleteCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { rulesOf } from '../ruleset.ts';
import { currentSession, sessions } from '../sessions/sessions.ts';
import { attemptCheck, harmedIn } from './attempts.ts';
import { textNow, wordingOf } from './check-ratings.ts';
import { acceptCheck, attendeesOf, outlookOf, understand } from './checks.ts';
import { homeOf, sceneChecks, scenes } from './scenes.ts';

function tally(attempts: readonly Attempt[]): string {
  const passed = attempts.filter((attempt) => attempt.passed).length;
  if (attempts.length === 1) return passed ? 'passed' : 'failed';
  return `${passed} of ${attempts.length} passed`;
}

/** A check's harm counts in the current session, which the GM may not mean when its scene is in another. */
function outOfItsSession(file: CampaignFile, home: Session): string[] {
  const now = currentSession(file);
  if (home.id === now?.id) return [];
  const standing = home.state === 'planned' ? 'has not started' : 'is over';
  const counts = now ? `counts in session ${now.number}` : 'counts as before play began';
  return [`Session ${home.number} ${standing}. What this roll does goes on the sheets now, and ${counts}.`];
}

export const checkHandlers = {
  'scenes/tryCheck': query({
    summary: 'Reads a check as it is typed, and gives its chances and this game’s examples.',
    input: z.strictObject({ sessionId: id, text: line }),
    run(file, { sessionId, text }) {
      const { examples, summary, inferred } = rulesOf(file).hazards;
      const attendees = attendeesOf(file, sessions.get(file, sessionId));
      return {
        examples,
        summary,
        inferred,
        outlook: text.trim() ? outlookOf(file, wordingOf(file, text), attendees) : null,
      };
    },
  }),

  'scenes/addCheck': command({
    summary: 'Adds a check to a scene: “Strength or Dodge 14, else 2D damage: the crush”.',
    input: z.strictObject({ sceneId: id, text: name }),
    run(file, { sceneId, text }) {
      const wording = acceptCheck(file, text);
      const check = sceneChecks.insert(file, {
        sceneId: scenes.get(file, sceneId).id,
        ...wording,
        attempts: [],
      });
      return done(`Add the check ${text}`, check);
    },
  }),

  'scenes/editCheck': command({
    summary: 'Retypes a check, and clears the results shown beside it.',
    input: z.strictObject({ id, text: name }),
    run(file, { id, text }) {
      const before = sceneChecks.get(file, id);
      // A new name such as “Search and Rescue” cannot be read back, so a text that is unchanged keeps its ties.
      const wording = text === textNow(file, before) ? {} : acceptCheck(file, text);
      sceneChecks.update(file, id, { ...wording, attempts: [] });
      return done(`Edit the check ${text}`);
    },
  }),

  'scenes/deleteCheck': deleteCommand(sceneChecks, ({ text }) => `the check ${text}`),

  'scenes/rollCheck': command({
    summary: 'Rolls a check for one character or all who attend, and applies what a failure brings.',
    input: z.strictObject({
      id,
      characterId: id.optional(),
      /** What that character rolled at the table. */
      real: realDiceSchema.optional(),
      /** Lets a scene outside the current session do harm. */
      anyway: z.boolean().default(false),
    }),
    run(file, { id, characterId, real, anyway }) {
      if (real !== undefined && !characterId) throw new Refusal('Say whose dice those are.');
      const check = sceneChecks.get(file, id);
      const scene = scenes.get(file, check.sceneId);
      const typed = understand(file, check);
      const first = typed.stages[0] ?? [];
      const home = homeOf(file, scene);
      const who = characterId ? [characters.get(file, characterId)] : attendeesOf(file, home);
      const reason = typed.purpose || sceneName(scene);
      const attempts = attemptCheck(file, typed, who, { reason, real });
      const others = check.attempts.filter((old) =>
        attempts.every((fresh) => fresh.characterId !== old.characterId),
      );
      sceneChecks.update(file, id, { attempts: [...others, ...attempts] });
      const label = `Roll ${listed(first.map(({ text }) => text))} for ${characterId ? who[0]?.name : 'everyone'}`;
      const notices = harmedIn(attempts) > 0 ? outOfItsSession(file, home) : [];
      if (notices.length > 0 && !anyway)
        throw new Refusal(`${notices.join(' ')} Nothing was rolled: add "anyway": true to go ahead.`);
      return { ...done(first.some(canFail) ? `${label}: ${tally(attempts)}` : label, attempts), notices };
    },
  }),
};
