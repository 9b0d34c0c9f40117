import { only } from './choices.ts';
import { finishRebuild, reopen } from './deeds/characters.ts';
import { acceptSheet, fillSheet, importFile, importRoster } from './deeds/paper.ts';
import { deed, finished } from './deeds/picking.ts';
import { attend } from './deeds/sessions.ts';
import { live } from './model/books.ts';
import { standingOnScreen } from './reading.ts';

/** `first` does a thing and gives the way to do it again, which must change nothing more. */
const twice = (what, first) => async (gm, pick) => {
  const again = await first(gm, pick);
  const before = await standingOnScreen(gm);
  await again();
  const lines = before
    .against(await standingOnScreen(gm))
    .map(([line, was, now]) => `${line} goes from ${was ?? 'none'} to ${now ?? 'none'}`);
  gm.insist(lines.length === 0, `Law 3: ${what} counts twice.\n${lines.slice(0, 8).join('\n')}`);
};

export const repeatDeeds = {
  'law 3: a rebuild': deed(
    0.5,
    twice('a rebuild with no edit', (gm, pick) => {
      const character = pick.one(finished(gm.books));
      return () => reopen(gm, character).then(() => finishRebuild(gm, character));
    }),
  ),

  'law 3: a tick': deed(
    0.5,
    twice('the same tick', async (gm, pick) => {
      const [session, { id }, present] = [
        pick.one(live(gm.books.sessions)),
        pick.one(finished(gm.books)),
        pick.chance(0.5),
      ];
      await attend(gm, session, id, present);
      return () => attend(gm, session, id, present);
    }),
  ),

  'law 3: an import': deed(
    0.2,
    twice('the same import', async (gm, pick) => {
      await importRoster(gm, pick);
      return () => importFile(gm, gm.desk.files.at(-1));
    }),
  ),

  'law 3: a returned sheet': deed(
    0.2,
    twice('the same sheet', async (gm, pick) => {
      const sheet = await fillSheet(gm, pick);
      await acceptSheet(gm, pick, sheet);
      const input = { answers: sheet.answers, keys: only(sheet.accepted) };
      return () =>
        gm.do('returnedSheets/accept', input, undefined, { meekly: true, told: `${sheet.name} again` });
    }),
  ),
};
