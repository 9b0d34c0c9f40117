import { untrack } from 'svelte';
import { MediaQuery, SvelteSet } from 'svelte/reactivity';
import type { Pool } from '#shared/dice/pool.ts';
import type { Check } from '#shared/dice/roll.ts';

const FOLDED = 'muster.trayFolded';

const narrow = new MediaQuery('width < 1100px');

class Tray {
  /** What is ready to be rolled. */
  check = $state.raw<Check | null>(null);
  /** What is in the code box. It is empty unless the roll was typed. */
  code = $state('');
  /** Why the code gives no roll. */
  codeProblem = $state('');
  /** What is in the box for real dice. */
  realDice = $state('');
  /** The difficulty that chances are shown against, on every screen. Undefined is the game's usual one. */
  difficulty = $state<number>();
  #folded = $state(localStorage.getItem(FOLDED) === 'true');
  #calledUp = $state(false);
  /** A screen may ask for the room before the one that it replaces has given it back. */
  readonly #crowding = new SvelteSet<symbol>();

  /** A narrow window or a crowded screen has no room to spare, so the tray lies over it, and only when called up. */
  get overlays(): boolean {
    return narrow.current || this.#crowding.size > 0;
  }

  /** Gives the screen the tray's room, until the function that it returns is called. */
  makeRoom(): () => void {
    const asker = Symbol();
    untrack(() => this.#crowding.add(asker));
    return () => {
      this.#crowding.delete(asker);
      this.#calledUp = false;
    };
  }

  get folded(): boolean {
    return this.overlays ? !this.#calledUp : this.#folded;
  }

  set folded(folded: boolean) {
    if (this.overlays) {
      this.#calledUp = !folded;
      return;
    }
    this.#folded = folded;
    localStorage.setItem(FOLDED, String(folded));
  }

  /** Puts a roll in the tray, and opens it. An ordinary roll with no difficulty takes the chosen one. */
  load(check: Check, code = ''): void {
    this.empty(code);
    const ordinary = check.pool.mechanic === undefined && check.pool.formula === undefined;
    this.check = {
      ...check,
      difficulty: check.difficulty === undefined && ordinary ? this.difficulty : check.difficulty,
    };
    this.folded = false;
  }

  /** Takes the roll out, and leaves only the `code` that is being typed. */
  empty(code = '', problem = ''): void {
    [this.check, this.code, this.codeProblem] = [null, code, problem];
  }

  change(changes: Partial<Check>): void {
    if (this.check) this.check = { ...this.check, ...changes };
  }

  changePool(changes: Partial<Pool>): void {
    if (this.check) this.change({ pool: { ...this.check.pool, ...changes } });
  }

  /** Nothing of one campaign may show in the next. */
  reset(): void {
    this.empty();
    this.realDice = '';
    this.difficulty = undefined;
  }
}

export const tray = new Tray();
