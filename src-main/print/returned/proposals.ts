import type { Character } from '#shared/characters.ts';
import { onOffer } from '#shared/content/entry.ts';
import { formatAmount, MONEY, parseAmount, POINTS } from '#shared/currency.ts';
import { amount as amountSchema, dayOf, type Id } from '#shared/fields.ts';
import { foldName, sameName } from '#shared/names.ts';
import { clamp } from '#shared/numbers.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import { stepsDown } from '#shared/sheet.ts';
import { counted, eitherOf } from '#shared/wording.ts';
import { buyAdvance } from '#main/campaign/advancement/advances.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { conditionsOf, setCondition } from '#main/campaign/characters/conditions.ts';
import { setUses, usesOf } from '#main/campaign/characters/feature-uses.ts';
import { personOf, sheetOf } from '#main/campaign/characters/person.ts';
import { changeRounds, roundsOf, spendAmmunition } from '#main/campaign/equipment/ammunition.ts';
import { loseItem } from '#main/campaign/equipment/moves.ts';
import { possessions } from '#main/campaign/equipment/possessions.ts';
import { buy } from '#main/campaign/equipment/trade.ts';
import { post, shortfall } from '#main/campaign/ledger/ledger.ts';
import { enforce } from '#main/campaign/overrides/overrides.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { nth } from '#main/rules/encounter/fight.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { fieldName, SHOPPING_ROWS, type Stamp } from './stamp.ts';

export type Answers = Record<string, string | boolean>;

interface Change {
  label: string;
  /** What it costs by today's rules, whatever the sheet said. */
  price?: { currency: string; amount: number };
  apply(given: { sessionId?: Id | null; override?: string }): void;
}

/** One change that a player asks for. Its key is the name of the field that asks. */
export interface Proposal extends Change {
  key: string;
}

interface Returned {
  file: CampaignFile;
  character: Character;
  stamp: Stamp;
  answers: Answers;
}

type Parts = (string | number)[];

function answer({ answers, stamp }: Returned, ...parts: Parts): string | boolean | undefined {
  const value = answers[fieldName(stamp.characterId, ...parts)];
  return typeof value === 'string' ? value.trim() : value;
}

/** An answer that makes no sense is still shown, with the reason that it cannot be accepted. */
function propose({ stamp }: Returned, parts: Parts, asked: string, read: () => Change): Proposal {
  const key = fieldName(stamp.characterId, ...parts);
  const change = orRefusal(read);
  if (!(change instanceof Refusal)) return { key, ...change };
  return {
    key,
    label: asked,
    apply() {
      throw change;
    },
  };
}

function wholeNumber(text: string, least: number): number {
  if (!/^\d{1,6}$/.test(text) || Number(text) < least)
    throw new Refusal(`"${text}" is not a whole number from ${least} up.`);
  return Number(text);
}

function conditions(sheet: Returned): Proposal[] {
  const { file, character, stamp } = sheet;
  return rulesOf(file).people.tracks.flatMap((ladder) => {
    const { id: track, name, levels } = ladder;
    const ticks = levels.map(({ id }) => answer(sheet, 'condition', track, id));
    if (ticks.every((tick) => tick === undefined)) return [];
    const ticked = levels.filter((_, index) => ticks[index] === true);
    // A player who ticks a new box often leaves the old one ticked.
    const level = ticked.findLast(({ id }) => id !== stamp.conditions[track]) ?? ticked[0] ?? levels[0];
    if (!level || level.id === stamp.conditions[track]) return [];
    const printed = stepsDown(ladder, stamp.conditions);
    const now = stepsDown(ladder, conditionsOf(file, character.id));
    const steps = levels.indexOf(level) + (ladder.counts ? now - printed : 0);
    const to = nth(levels, clamp(steps, 0, levels.length - 1));
    return propose(sheet, ['condition', track], name, () => ({
      label: `${name}: ${now === printed ? '' : `${nth(levels, now).name} → `}${to.name}`,
      apply: ({ sessionId }) =>
        setCondition(file, {
          characterId: character.id,
          track,
          level: to.id,
          reason: 'From a returned sheet',
          sessionId,
        }),
    }));
  });
}

/** The boxes are printed empty, so each tick is one use more. */
function uses(sheet: Returned): Proposal[] {
  const { file, character } = sheet;
  return sheetOf(file, character).features.flatMap(({ id, name, usesPerSession }) => {
    const used = Array.from({ length: usesPerSession ?? 0 }).filter(
      (_, use) => answer(sheet, 'use', id, use) === true,
    ).length;
    if (used === 0) return [];
    return propose(sheet, ['use', id], name, () => ({
      label: `${name}: ${counted(used, 'use')}`,
      apply: ({ sessionId }) =>
        setUses(file, character, id, (usesOf(file, character.id, sessionId)[id] ?? 0) + used, sessionId),
    }));
  });
}

function balances(sheet: Returned): Proposal[] {
  const { file, character, stamp } = sheet;
  const currencies = rulesOf(file).currencies.filter(({ id }) => id !== POINTS);
  return ['gained', 'spent'].flatMap((way) =>
    currencies.flatMap((currency) => {
      const typed = String(answer(sheet, way, currency.id) ?? '');
      if (/^[0-]?$/.test(typed)) return [];
      const why = String(answer(sheet, 'why', currency.id) ?? '').slice(0, 400);
      return propose(sheet, [way, currency.id], `${currency.name} ${way}: ${typed}`, () => {
        const read = parseAmount(currency, typed, stamp.locale);
        if (!amountSchema.safeParse(read).success)
          throw new Refusal(`"${typed}" is more than the ledger can hold.`);
        // "Spent −20" means the same as "spent 20".
        const amount = way === 'spent' ? -Math.abs(read) : read;
        return {
          label: `${currency.name} ${way}: ${formatAmount(currency, way === 'spent' ? -amount : amount, stamp.locale)}${why && ` (${why})`}`,
          apply({ sessionId, override }) {
            enforce(file, character.id, [shortfall(file, character, currency.id, -amount)], override);
            const kind = amount < 0 ? 'spend' : 'adjustment';
            post(file, {
              holderId: character.id,
              currency: currency.id,
              amount,
              kind,
              reason: why || 'From a returned sheet',
              sessionId,
            });
          },
        };
      });
    }),
  );
}

/** Rounds are a change from the number printed, on top of whatever was fired or loaded since. */
function gear(sheet: Returned): Proposal[] {
  const { file, character, stamp } = sheet;
  return stamp.gear.flatMap(({ id, name, rounds }) => {
    function held(): ReturnType<typeof possessions.get> {
      const stack = possessions.find(file, id);
      if (stack?.holderId !== character.id || stack.deleted)
        throw new Refusal(`${character.name} no longer has ${name}.`);
      return stack;
    }
    const [left, used] = [String(answer(sheet, 'rounds', id) ?? ''), String(answer(sheet, 'used', id) ?? '')];
    function fired(): Change {
      const change = (rounds ?? 0) - wholeNumber(left, 0);
      const load = roundsOf(file, held());
      if (!load || Number(left) > Math.max(load.full, rounds ?? 0))
        throw new Refusal(`${name} holds ${counted(load?.full ?? 0, 'round')}.`);
      const after = clamp(load.left - change, 0, load.full);
      return {
        label: `${name}: ${counted(Math.abs(change), 'round')} ${change < 0 ? 'loaded' : 'fired'}, leaving ${after}`,
        apply: ({ sessionId }) =>
          change > 0
            ? spendAmmunition(file, { id, rounds: change, sessionId })
            : changeRounds(file, { id, sessionId }, change),
      };
    }
    const lost = (): Change => ({
      label: `${name}: ${wholeNumber(used, 1)} used or lost`,
      apply: ({ sessionId }) =>
        loseItem(file, { id: held().id, quantity: Number(used), how: 'used', sessionId }),
    });
    return [
      ...(left && Number(left) !== rounds
        ? [propose(sheet, ['rounds', id], `${name}: rounds left`, fired)]
        : []),
      ...(/^0?$/.test(used) ? [] : [propose(sheet, ['used', id], `${name}: used or lost`, lost)]),
    ];
  });
}

function purchases(sheet: Returned): Proposal[] {
  const { file, character } = sheet;
  const items = onOffer(rulesOf(file).content.items);
  return SHOPPING_ROWS.flatMap((row) => {
    const typed = String(answer(sheet, 'buy', row) ?? '');
    if (!typed) return [];
    return propose(sheet, ['buy', row], `Buy ${typed}`, () => {
      const quantity = wholeNumber(String(answer(sheet, 'count', row) ?? '') || '1', 1);
      const near = items.filter(({ name }) => foldName(name).includes(foldName(typed)));
      const item = near.length === 1 ? near[0] : near.find(({ name }) => sameName(name, typed));
      if (!item) {
        const names = near.slice(0, 4).map(({ name }) => name);
        throw new Refusal(
          near.length > 0 ? `That could be ${eitherOf(names)}.` : 'The catalog has nothing of that name.',
        );
      }
      return {
        label: `Buy ${quantity} × ${item.name}`,
        price: item.price === null ? undefined : { currency: MONEY, amount: item.price * quantity },
        apply: (given) =>
          buy(file, { holderId: character.id, lines: [{ itemId: item.id, quantity }], ...given }),
      };
    });
  });
}

function advances(sheet: Returned): Proposal[] {
  const { file, character, stamp } = sheet;
  return stamp.advances.flatMap(({ target, label }, index) => {
    if (answer(sheet, 'advance', index) !== true) return [];
    return propose(sheet, ['advance', index], label, () => {
      const offer = rulesOf(file).people.offer(personOf(file, character), target);
      if (!offer) throw new Refusal('Points can no longer buy that.');
      return {
        label: offer.label === label ? label : `${offer.label} (the sheet said ${label})`,
        price: { currency: POINTS, amount: offer.cost },
        apply: (given) => buyAdvance(file, character, target, given),
      };
    });
  });
}

function note(sheet: Returned): Proposal[] {
  const { file, character } = sheet;
  const text = String(answer(sheet, 'note') ?? '').replace(/\r\n?/g, '\n');
  if (!text) return [];
  function apply(): void {
    const added = `From the sheet returned on ${dayOf(new Date())}:\n\n${text}`;
    characters.update(file, character.id, {
      notes: `${characters.get(file, character.id).notes}\n\n${added}`.trimStart(),
    });
  }
  return [propose(sheet, ['note'], text, () => ({ label: `Add to your notes: “${text}”`, apply }))];
}

/** In the order that they are made, so that what was gained can pay for what is bought. */
export function proposalsIn(sheet: Returned): Proposal[] {
  return [conditions, uses, balances, gear, purchases, advances, note].flatMap((read) => read(sheet));
}
