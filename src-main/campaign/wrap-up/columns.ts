import { STATUS, statusSchema, type Character } from '#shared/characters.ts';
import { onOffer } from '#shared/content/entry.ts';
import { isMoney, POINTS } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import type { SupportRequest } from '#shared/support.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import type { Column } from '#shared/wrap-up.ts';
import { ammunitionOf } from '#main/rules/vehicles/machine.ts';
import { findRating } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { buyAdvance, offersOf } from '../advancement/advances.ts';
import { setCondition } from '../characters/conditions.ts';
import { currentBuild } from '../characters/person.ts';
import { roundsOf, spendAmmunition } from '../equipment/ammunition.ts';
import { loseItem } from '../equipment/moves.ts';
import { stacksFor } from '../equipment/stack-past.ts';
import { post, shortfall } from '../ledger/ledger.ts';
import { enforce } from '../overrides/overrides.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { missionPlayedIn } from '../missions/belonging.ts';
import { useSupport } from '../support/calls.ts';
import { beforeLapsing, hasLapsed } from '../support/lapsing.ts';
import { missionIdOfRequest, STATE, supportRequests } from '../support/requests.ts';
import { grantRequest, requestSupport } from '../support/workflow.ts';
import { saveState, vehicleIn } from '../vehicles/damage.ts';
import { setDamage, setSpent } from '../vehicles/upkeep.ts';
import { machineFor, pilotedBy, vehicleRulesOf } from '../vehicles/vehicles.ts';
import type { Nameable } from './shorthand.ts';

/** Something that a cell can name, and how to record so many of it. */
export interface Recordable extends Nameable {
  /** Shown beside it: a price, or what is left. */
  detail: string;
  record(count: number): unknown;
}

/** One character's row of the grid. */
export interface Row {
  character: Character;
  session: Session;
  override: string | undefined;
}

/** Nobody buys or calls one thing more often than this in an evening. */
const MOST_REPEATS = 50;

function repeat(name: string, count: number, once: () => unknown): void {
  if (count > MOST_REPEATS)
    throw new Refusal(`That is ${count} of ${name}, and the limit is ${MOST_REPEATS}.`);
  for (let made = 0; made < count; made++) once();
}

/** The newest of their vehicles that was in service in that session. */
function ridesOf(file: CampaignFile, { id }: Character, session: Session): Vehicle[] {
  return pilotedBy(file, [id])
    .map((vehicle) => vehicleIn(file, vehicle.id, session.id))
    .filter(({ destroyed }) => !destroyed)
    .slice(-1);
}

function spent(file: CampaignFile, { character, session, override }: Row): Recordable[] {
  const { content, currencies } = rulesOf(file);
  const build = currentBuild(file, character);
  const sessionId = session.id;
  const advances = offersOf(file, character).flatMap(({ target, cost, label }) => {
    const bought =
      target.kind === 'rating' ? findRating(content, build, target.id) : content.features.get(target.id);
    if (!bought || target.kind === 'shed') return [];
    const record = (count: number): void =>
      repeat(bought.name, count, () => buyAdvance(file, character, target, { sessionId, override }));
    return [
      {
        name: bought.name,
        detail: `${label.replace(bought.name, '').trim()} for ${cost}`,
        counted: true,
        record,
      },
    ];
  });
  const used = currencies
    .filter(({ kind }) => ['points', 'token', 'money'].includes(kind))
    .map((currency) => ({
      name: currency.name,
      detail: currency.id === POINTS ? 'spent on rolls' : 'spent',
      counted: true,
      currency,
      record(count: number): void {
        const cost = isMoney(currency) ? Math.round(count * 100) : count;
        enforce(file, character.id, [shortfall(file, character, currency.id, cost)], override);
        const row = { holderId: character.id, currency: currency.id, amount: -cost, sessionId };
        post(file, { ...row, kind: 'spend', reason: 'Spent in play' });
      },
    }));
  return [...used, ...advances];
}

function wounds(file: CampaignFile, { character, session }: Row): Recordable[] {
  const level = (track: string, id: string, name: string): Recordable => ({
    name,
    detail: '',
    counted: false,
    record: () => setCondition(file, { characterId: character.id, track, level: id, sessionId: session.id }),
  });
  const damage = ridesOf(file, character, session).flatMap((vehicle) =>
    vehicleRulesOf(file)
      .tracks(machineFor(file, vehicle))
      .map((track) => ({
        name: track.name,
        detail: `taken by ${vehicle.name}`,
        counted: true,
        record(count: number): void {
          const now = vehicleIn(file, vehicle.id, session.id);
          setDamage(file, now, track.id, (now.damage[track.id] ?? 0) + count, session.id);
        },
      })),
  );
  return [
    ...rulesOf(file).people.tracks.flatMap((track) =>
      track.levels.map(({ id, name }) => level(track.id, id, name)),
    ),
    ...statusSchema.exclude(['active']).options.map((status) => level(STATUS, status, status)),
    ...damage,
  ];
}

/** Like weapons on one vehicle are emptied in turn. */
function fireMounts(
  file: CampaignFile,
  vehicleId: Id,
  fittingId: string,
  rounds: number,
  sessionId: Id,
): void {
  let owed = rounds;
  const mounts = machineFor(file, vehicleIn(file, vehicleId, sessionId)).mounts.filter(
    (each) => each.fittingId === fittingId,
  );
  for (const mount of mounts) {
    const fired = Math.min(owed, (ammunitionOf(mount)?.full ?? 0) - mount.spent);
    setSpent(file, vehicleIn(file, vehicleId, sessionId), mount.id, mount.spent + fired, sessionId);
    owed -= fired;
  }
  if (owed > 0) throw new Refusal(`That is ${rounds} fired, and there are only ${rounds - owed} left.`);
}

function ammunition(file: CampaignFile, { character, session }: Row): Recordable[] {
  const carried = stacksFor(file, character.id, session.id).flatMap((stack) => {
    const loaded = roundsOf(file, stack);
    const record = (rounds: number): unknown =>
      spendAmmunition(file, { id: stack.id, rounds, sessionId: session.id });
    const { name } = entryOf(file, 'items', stack.itemId);
    return loaded ? [{ name, detail: `${loaded.left} left`, counted: true, record }] : [];
  });
  const mounted = ridesOf(file, character, session).flatMap((vehicle) =>
    machineFor(file, vehicle)
      .mounts.filter((mount) => ammunitionOf(mount))
      .map(({ fitting }) => ({
        name: fitting.name,
        detail: `on ${vehicle.name}`,
        counted: true,
        record: (rounds: number) => fireMounts(file, vehicle.id, fitting.id, rounds, session.id),
      })),
  );
  return [...carried, ...mounted];
}

function losses(file: CampaignFile, { character, session }: Row): Recordable[] {
  const items = stacksFor(file, character.id, session.id).map(({ id, itemId, quantity: held }) => ({
    name: entryOf(file, 'items', itemId).name,
    detail: held > 1 ? `has ${held}` : '',
    counted: true,
    record: (quantity: number) => loseItem(file, { id, quantity, sessionId: session.id }),
  }));
  const wrecks = ridesOf(file, character, session).map(({ id, name }) => ({
    name,
    detail: 'destroyed',
    counted: false,
    record: () => saveState(file, id, { destroyed: true }, session.id),
  }));
  return [...items, ...wrecks];
}

/** A support that is on call, or was when the mission ended, is used. Any other is asked for and granted first, out of the allowance. */
function supports(file: CampaignFile, { character, session, override }: Row): Recordable[] {
  const sessionId = session.id;
  const missionId = missionPlayedIn(file, session);
  function isWithin(request: SupportRequest): boolean {
    const own = missionIdOfRequest(file, request);
    if (own !== null) return own === missionId || own === session.missionId;
    // What was granted outside any mission spares no other session's mission its allowance.
    return missionId === null || request.sessionId === sessionId || !rulesOf(file).support?.allowance;
  }
  const onCall = (): SupportRequest[] =>
    supportRequests
      .where(
        file,
        `itemId IS NULL AND (${STATE} = 'granted' OR decision = 'expired' AND missionId = ?) ORDER BY id`,
        missionId,
      )
      .filter((request) => (request.decision === 'granted' ? isWithin(request) : hasLapsed(file, request)));
  function call(name: string, supportId: string | undefined): void {
    const request = onCall().find(({ what }) => what === name);
    const asking = {
      characterId: character.id,
      sessionId,
      ...(missionId !== null && { missionId }),
      ...(supportId ? { supportId } : { what: name }),
    };
    beforeLapsing(
      file,
      request ?? grantRequest(file, { id: requestSupport(file, asking).id, sessionId, override }),
      ({ id }) => useSupport(file, { id, characterId: character.id, sessionId }),
    );
  }
  const offered = onOffer(rulesOf(file).content.supports);
  const granted = onCall().map(({ what }) => what);
  return [...new Set([...granted, ...offered.map(({ name }) => name)])].map((name) => ({
    name,
    detail: granted.includes(name) ? 'on call' : '',
    counted: true,
    record: (count) => repeat(name, count, () => call(name, offered.find((each) => each.name === name)?.id)),
  }));
}

/** What each column of the grid can record for one character. */
export const recordables: Record<Column, (file: CampaignFile, row: Row) => Recordable[]> = {
  spent,
  wounds,
  ammunition,
  losses,
  supports,
};
