import { only } from '../choices.ts';
import { balancesOf, ratingsOf } from '../model/balances.ts';
import { byId, live, strike } from '../model/books.ts';
import { begun, listedIn, numberOf } from '../model/calendar.ts';
import { asPlayedIn } from '../model/endings.ts';
import { gain, heldBy, OUTSET, swapKit } from '../model/gear.ts';
import {
  inPlay,
  join,
  levelOf,
  mark,
  minding,
  playerCharacters,
  seat,
  statusOf,
  noticeable,
} from '../model/party.ts';
import { revive } from '../model/succession.ts';
import { ratingsOn } from '../reading.ts';
import { canSwapKit, deed, finished, isShort, occasion, retcon, noteFate } from './picking.ts';
import { swapKitVehicle } from './vehicles.ts';

export const hasRoom = (books) => books.characters.length < 6;

/** What a character starts with is theirs from the first. */
export function addCharacter(books, { kit = [], ...character }) {
  books.characters.push({ kind: 'pc', veteran: true, guestAt: [], ...character });
  for (const item of kit) gain(books, null, { holderId: character.id, ...item }).order = OUTSET;
  if (character.kind !== 'npc') join(books, books.characters.at(-1));
}

/** Writes down someone whom Muster made, from their sheet as it first appears. */
export async function copyDown(gm, id) {
  const { name, kind, veteran, sheet, balances, build } = await gm.ask('characters/get', { id });
  const { stacks } = await gm.ask('equipment/get', { holderId: id });
  const kit = stacks.map(({ itemId, quantity }) => ({ itemId, quantity }));
  const built = ratingsOn(gm.game, sheet);
  const { templateId } = build;
  addCharacter(gm.books, {
    id,
    name,
    kind,
    veteran,
    built,
    kit,
    templateId,
    opening: balances,
    usual: usualFor(gm.game, await gm.ask('characters/builder', { id })),
  });
}

/** What a build starts with: its template's balances, any budget that is kept as points, and Additional Fate. */
function usualFor(game, { templateId, review, held }) {
  const { opening = {} } = byId(game.templates, templateId) ?? {};
  const kept = review?.budgets.find((budget) => budget.kept);
  const fate = (opening.fate ?? 0) + (byId(held, 'additional-fate')?.rank ?? 0);
  return { ...opening, fate, ...(kept && { points: Math.max(0, kept.total - kept.spent) }) };
}

const kitOf = (game, templateId) => byId(game.templates, templateId)?.kit ?? [];

async function shapeDraft(gm, pick, id) {
  const ratingId = pick.one(gm.game.ratings);
  const edits = [
    ['characters/moveRating', { ratingId, move: pick.one(['raise', 'lower']) }],
    ['characters/setRating', { ratingId, to: pick.number(1, 4) }],
    ['characters/spendAsSuggested', {}],
    ...gm.game.features.map((featureId) => ['characters/setFeature', { featureId, rank: pick.number(0, 1) }]),
  ];
  for (const [name, input] of edits)
    if (pick.chance(0.3)) await gm.do(name, { id, ...input }, undefined, { mayRefuse: true });
}

export async function makeCharacter(gm, pick, kind = 'pc') {
  const { game, books } = gm;
  const [name, veteran, templateId] = [pick.name('Pat'), pick.chance(0.4), pick.one(game.templates).id];
  const { id } = await gm.do('characters/create', { name, kind, veteran, templateId });
  await shapeDraft(gm, pick, id);
  const builder = await gm.ask('characters/builder', { id });
  const [{ sheet }, usual] = [builder, usualFor(game, builder)];
  const opening = veteran
    ? Object.fromEntries(game.currencies.map((each) => [each, pick.number(0, 30)]))
    : builder.opening;
  const [built, kit] = [ratingsOn(game, sheet), kitOf(game, templateId)];
  await gm.do('characters/finish', veteran ? { id, opening, withKit: true } : { id }, () => {
    addCharacter(books, { id, name, kind, veteran, templateId, built, kit, usual, opening: { ...opening } });
    return swapKitVehicle(gm, byId(books.characters, id));
  });
  return byId(books.characters, id);
}

export const reopen = (gm, character) =>
  gm.do('characters/reopen', { id: character.id }, () => (character.draft = true));

/** Points and tokens move by the difference between the builds. Money and debt become the new build's, if it differs. */
export async function finishRebuild(gm, character) {
  const { game, books } = gm;
  const [{ id }, opening] = [character, { ...character.opening }];
  const builder = await gm.ask('characters/builder', { id });
  const [{ sheet, templateId }, usual] = [builder, usualFor(game, builder)];
  for (const currency of character.veteran ? [] : game.currencies) {
    const [was, now] = [character.usual[currency] ?? 0, usual[currency] ?? 0];
    const isMoney = ['money', 'debt'].includes(currency);
    if (now !== was) opening[currency] = isMoney ? now : (opening[currency] ?? 0) + now - was;
  }
  const lost = (character.opening.points ?? 0) - (opening.points ?? 0);
  const breaksRule = isShort(books, id, 'points', lost);
  const swapsKit = !character.veteran && templateId !== character.templateId;
  const kits = [kitOf(game, character.templateId), kitOf(game, templateId)];
  only(!swapsKit || canSwapKit(books, character, ...kits));
  const record = async () => {
    if (swapsKit) swapKit(books, character, ...kits);
    Object.assign(character, { draft: false, templateId, usual, opening, built: ratingsOn(game, sheet) });
    if (swapsKit) await swapKitVehicle(gm, character);
    await noteFate(gm, character);
  };
  await gm.do('characters/finish', { id }, record, { breaksRule });
}

/** A deleted character's shares stand still, so the model leaves alone those whose successor would feel that. */
export const deleteCharacter = (gm, character) =>
  only(!gm.books.estates.some(({ fromId }) => fromId === character.id)) &&
  gm.do('characters/delete', { id: character.id }, () => (character.deleted = true));

export function setStatus(gm, id, status, [said, sessionId]) {
  const record = () => mark(gm.books, sessionId, id, 'status', status);
  return gm.do('characters/setStatus', { id, status, ...said }, record);
}

function someHurt(gm, pick) {
  const track = pick.one(gm.game.tracks);
  return { track: track.id, level: pick.one(track.levels).id };
}

/** Strikes out a change of condition, found on the Retcon tab by its place among that character's. */
export async function strikeCondition(gm, change, handBack = false) {
  const { books } = gm;
  const session = only(change.sessionId !== null && listedIn(books, change.sessionId));
  const { id, name } = byId(books.characters, change.characterId);
  const theirs = noticeable(books).filter(
    (each) =>
      each.characterId === id && each.sessionId !== null && listedIn(books, each.sessionId) === session,
  );
  const { conditions } = await gm.ask('retcons/get', { sessionId: session.id });
  const listed = conditions.filter(({ holder }) => holder === name).sort((a, b) => a.id - b.id);
  gm.insist(
    listed.length === theirs.length,
    `Law 5: the Retcon tab of ${session.name} lists ${listed.length} of ${name}’s ${theirs.length} changes of condition.`,
  );
  const record = () => {
    minding(books, id, () => strike(books, (fact) => fact === change));
    if (change.track === 'status' && inPlay(books, id, numberOf(books, session.id)))
      revive(books, id, handBack);
  };
  await retcon(
    gm,
    session.id,
    { kind: 'strikeCondition', changeId: listed[theirs.indexOf(change)].id, handBack },
    record,
  );
}

export const characterDeeds = {
  'characters/create characters/moveRating characters/setRating characters/setFeature characters/spendAsSuggested characters/finish':
    deed(
      4,
      (gm, pick) => only(hasRoom(gm.books)) && makeCharacter(gm, pick, pick.chance(0.8) ? 'pc' : 'npc'),
    ),

  'characters/createReady': deed(1, (gm, pick) => {
    only(hasRoom(gm.books));
    const input = { name: pick.name('Pat'), templateId: pick.one(gm.game.templates).id };
    const record = ({ id }) => copyDown(gm, id).then(() => swapKitVehicle(gm, byId(gm.books.characters, id)));
    return gm.do('characters/createReady', input, record, { mayRefuse: true });
  }),

  'characters/quickNpc characters/copyReadyMade': deed(1, async (gm, pick) => {
    only(hasRoom(gm.books));
    const name = pick.name('Pat');
    const record = async () =>
      copyDown(gm, (await gm.ask('characters/list')).find((each) => each.name === name).id);
    if (pick.chance(0.4)) return gm.do('characters/quickNpc', { name }, record);
    const input = { name, entryIds: [pick.one(gm.game.library).id], kind: pick.one(['pc', 'npc']) };
    return gm.do('characters/copyReadyMade', input, record);
  }),

  'characters/duplicate characters/edit': deed(1, async (gm, pick) => {
    const { books } = gm;
    only(hasRoom(books));
    const [original, name] = [pick.one(finished(books)), pick.name('Pat')];
    const { id } = await gm.do('characters/duplicate', { id: original.id }, async ({ id }) => {
      const { veteran } = await gm.ask('characters/get', { id });
      const { kind, templateId, usual } = original;
      const kit = heldBy(books, original.id)
        .filter(({ loan }) => !loan)
        .map(({ itemId, quantity }) => ({ itemId, quantity }));
      const [built, opening] = [ratingsOf(books, original), balancesOf(books, original.id)];
      addCharacter(books, { id, name, kind, veteran, templateId, usual, kit, built, opening });
    });
    await gm.do('characters/edit', { id, changes: { name } });
  }),

  'characters/reopen characters/setTemplate': deed(2, async (gm, pick) => {
    const character = pick.one(
      finished(gm.books).filter(({ templateId }) => byId(gm.game.templates, templateId)),
    );
    await reopen(gm, character);
    const { id } = character;
    if (pick.chance(0.4))
      await gm.do('characters/setTemplate', { id, templateId: pick.one(gm.game.templates).id });
    if (pick.chance(0.5)) await shapeDraft(gm, pick, id);
    if (pick.chance(0.5)) await finishRebuild(gm, character);
  }),

  'characters/finish: a rebuild': deed(6, (gm, pick) =>
    finishRebuild(gm, pick.one(live(gm.books.characters).filter(({ draft }) => draft))),
  ),

  'characters/setJoined': deed(1, (gm, pick) => {
    const character = pick.one(playerCharacters(gm.books).filter(({ draft }) => !draft));
    const { id } = pick.one([{ id: null }, ...begun(gm.books).filter(({ state }) => state === 'played')]);
    const record = () => {
      character.joinedAfter = id;
      for (const { id: sessionId, attendance } of begun(gm.books).slice(0, numberOf(gm.books, id)))
        if (!character.guestAt.includes(sessionId)) seat(attendance, character.id, false);
    };
    return gm.do('characters/setJoined', { id: character.id, afterSessionId: id }, record, { names: [] });
  }),

  'characters/delete': deed(1, (gm, pick) => deleteCharacter(gm, pick.one(finished(gm.books)))),

  'characters/setStatus': deed(3, (gm, pick) => {
    const { id } = pick.one(finished(gm.books));
    const status = statusOf(gm.books, id) === 'active' ? pick.one(['dead', 'captured', 'retired']) : 'active';
    return setStatus(gm, id, status, occasion(gm, pick));
  }),

  'characters/setCondition': deed(2, (gm, pick) => {
    const [{ id }, [said, sessionId], hurt] = [
      pick.one(finished(gm.books)),
      occasion(gm, pick),
      someHurt(gm, pick),
    ];
    const record = () => mark(gm.books, sessionId, id, hurt.track, hurt.level);
    return gm.do('characters/setCondition', { id, ...hurt, ...said }, record);
  }),

  'characters/tryRemedy': deed(1, async (gm, pick) => {
    const { books } = gm;
    const { id } = pick.one(finished(books).filter((each) => levelOf(books, each.id, 'wounds')));
    const { track, name, to, rollers } = pick.one(await gm.ask('characters/remedies', { id }));
    await gm.do(
      'characters/tryRemedy',
      { id, track, remedy: name, rollerId: pick.one(rollers).id },
      async () => {
        const [roll] = await gm.ask('dice/recent', { limit: 1 });
        if (roll.result.outcome === 'success') mark(books, begun(books).at(-1)?.id ?? null, id, track, to);
      },
    );
  }),

  'retcons/apply: add a wound or a death': deed(2, (gm, pick) => {
    const [{ id }, session] = [pick.one(finished(gm.books)), pick.one(begun(gm.books))];
    const { track, level } = pick.chance(0.5)
      ? someHurt(gm, pick)
      : { track: 'status', level: pick.one(['dead', 'active']) };
    const change = { kind: 'addCondition', characterId: id, track, level };
    return retcon(gm, session.id, change, async () => {
      await asPlayedIn(gm.books, session.id, () => mark(gm.books, session.id, id, track, level));
      if (track === 'status' && level === 'active') revive(gm.books, id, false);
    });
  }),

  'retcons/apply: strike a wound or a death': deed(3, (gm, pick) => {
    const { id } = pick.one(
      finished(gm.books).filter((each) =>
        noticeable(gm.books).some(({ characterId }) => characterId === each.id),
      ),
    );
    const theirs = noticeable(gm.books).filter(({ characterId }) => characterId === id);
    return strikeCondition(gm, theirs[pick.number(0, theirs.length - 1)], pick.chance(0.5));
  }),
};
