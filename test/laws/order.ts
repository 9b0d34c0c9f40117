import { choicesFrom, only } from './choices.ts';
import { DEEDS, playStep } from './deeds/all.ts';
import { hasRoom, makeCharacter } from './deeds/characters.ts';
import { giveAwards, someGrant } from './deeds/ledger.ts';
import { planMission } from './deeds/missions.ts';
import { deed, freeDay, unended } from './deeds/picking.ts';
import { attend, createSession } from './deeds/sessions.ts';
import { byId } from './model/books.ts';
import { openSession } from './model/calendar.ts';
import { standingOf } from './model/standing.ts';
import { standingOnScreen } from './reading.ts';

/** Two campaigns must show the same books. The model has no say in it. */
export async function sameBooks(law, first, second) {
  const differences = (await standingOnScreen(first)).against(await standingOnScreen(second));
  const lines = differences.map(
    ([line, one, other]) => `${line} is ${one ?? 'none'} one way, and ${other ?? 'none'} the other`,
  );
  if (lines.length === 0) return;
  first.calls.push(...second.calls.slice(second.calls.findLastIndex((call) => call.startsWith('# Or'))));
  first.insist(false, `${law}\n${lines.slice(0, 8).join('\n')}`);
}

const LAW = 'Law 1: the order of entry matters.';

/** Plays `deeds` in one copy of the campaign, and backwards in another. */
async function bothWays(gm, deeds, areIndependent = () => true) {
  using first = gm.twin('Either');
  using second = gm.twin('Or');
  for (const deed of deeds) await deed(first);
  for (const deed of deeds.toReversed()) await deed(second);
  if (!areIndependent(first, second)) return;
  await sameBooks(LAW, first, second);
  await second.compare();
}

const named = (records, name) => records.find((record) => record.name === name);

export const orderDeeds = {
  'law 1: any three facts': deed(1, (gm, pick) => {
    const deeds = [1, 2, 3].map(() => [DEEDS[pick.one(Object.keys(DEEDS))].play, pick.number(0, 1e6)]);
    // They are independent if the model, which knows no ids or times, keeps the same books either way.
    const areIndependent = (...twins) => {
      const [one, other] = twins.map(({ books, game }) => standingOf(books, game));
      return one.against(other).length === 0;
    };
    return bothWays(
      gm,
      deeds.map(
        ([play, seed]) =>
          (twin) =>
            playStep(twin, play, seed),
      ),
      areIndependent,
    );
  }),

  'law 1: a character, or the session that they played in': deed(0.3, async (gm, pick) => {
    only(hasRoom(gm.books) && !openSession(gm.books));
    const [name, day, seed, grant] = [
      pick.name('Night'),
      freeDay(gm, pick, true),
      pick.number(0, 1e6),
      someGrant(gm, pick),
    ];
    const entering = (enter) => async (twin) => {
      await enter(twin);
      const [session, character] = [
        named(twin.books.sessions, name),
        twin.books.characters[gm.books.characters.length],
      ];
      if (!session || !character) return;
      await attend(twin, session, character.id, true);
      await giveAwards(twin, session.id, { everyone: [grant] });
    };
    await bothWays(gm, [
      entering((twin) => makeCharacter(twin, choicesFrom(seed))),
      entering((twin) => createSession(twin, { name, day, state: 'played' })),
    ]);
  }),

  'law 1: a rating left blank, or typed as it stands': deed(0.1, async (gm, pick) => {
    const [templateId, ratingId] = [pick.one(gm.game.templates).id, pick.one(gm.game.ratings)];
    using twin = gm.twin('In a copy');
    async function veteranWith(ratings) {
      const { id } = await twin.do('characters/create', { name: 'Twin', veteran: true, templateId, ratings });
      await twin.do('characters/finish', { id });
      const { sheet, offers } = await twin.ask('characters/get', { id });
      const lines = sheet.groups.flatMap((group) => group.lines);
      const { text } = only(byId(lines, ratingId));
      return [text, offers.find(({ target }) => target.id === ratingId)?.label];
    }
    const [text, blank] = await veteranWith({});
    const [, typed] = await veteranWith({ [ratingId]: text });
    twin.insist(blank === typed, `${LAW}\nOne is offered ${blank}, and the other ${typed}.`);
  }),

  'law 1: a character, a planned session, or its mission': deed(0.3, (gm, pick) => {
    only(hasRoom(gm.books) && unended(gm.books).length === 0);
    const [name, day, seed, mission] = [
      pick.name('Night'),
      freeDay(gm, pick, true),
      pick.number(0, 1e6),
      pick.name('Raid'),
    ];
    return bothWays(gm, [
      (twin) => makeCharacter(twin, choicesFrom(seed)),
      (twin) => createSession(twin, { name, day, state: 'planned' }),
      (twin) => planMission(twin, mission),
    ]);
  }),
};
