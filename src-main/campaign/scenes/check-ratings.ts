import { foldName, sameName } from '#shared/names.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import type { SceneCheck } from '#shared/scenes.ts';
import { readCheck, type TypedCheck } from '#main/rules/checks/reading.ts';
import { renamedCheck } from '#main/rules/checks/renaming.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { builtInEntries } from '../homebrew/built-in.ts';
import { rulesOf } from '../ruleset.ts';

/** A check's text, and the ratings that its names stood for when it was typed. */
export type Wording = Pick<SceneCheck, 'text' | 'ratings'>;

/** Ties a text that has just been typed to the ratings that it names. One on offer comes before one withdrawn. */
export function wordingOf(file: CampaignFile, text: string): Wording {
  const ratings = [...rulesOf(file).content.ratings.values()]
    .filter(({ name }) => foldName(text).includes(foldName(name)))
    .toSorted((a, b) => Number(a.withdrawn) - Number(b.withdrawn));
  return { text, ratings: ratings.map(({ id, name }) => ({ id, name })) };
}

/**
 * Reads a stored check, with its ratings under the names that they have now. A name that is tied to nothing, as in
 * an adventure's checks, is the one that the game ships.
 */
export function readAsOfNow(file: CampaignFile, { text, ratings }: Wording): TypedCheck & { text: string } {
  const rules = rulesOf(file);
  const known = [...ratings, ...builtInEntries(rules.game.id, 'ratings')];

  function nameNow(typed: string): string | undefined {
    const then = known.find(({ name }) => sameName(name, typed));
    const now = then && rules.content.ratings.get(then.id)?.name;
    return now && sameName(now, typed) ? typed : now;
  }

  /** An opponent ends in the name of a rating. */
  function rivalNow(rival: string): string {
    const words = rival.split(' ');
    for (let split = 1; split < words.length; split++) {
      const name = nameNow(words.slice(split).join(' '));
      if (name) return [...words.slice(0, split), name].join(' ');
    }
    return rival;
  }

  return renamedCheck(text, readCheck(rules, text), (step) => ({
    ratings: step.ratings.map((name) => nameNow(name) ?? name),
    rival: step.rival && rivalNow(step.rival),
  }));
}

/** What a stored check says today. */
export function textNow(file: CampaignFile, wording: Wording): string {
  const check = orRefusal(() => readAsOfNow(file, wording));
  return check instanceof Refusal ? wording.text : check.text;
}
