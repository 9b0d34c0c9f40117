import type { Pool } from '#shared/dice/pool.ts';
import type { Check } from '#shared/dice/roll.ts';

const FOLDED = 'muster.trayFolded';

class Tray {
  /** What is ready to be rolled. */
  check = $state.raw<Check | null>(null);
  /** The difficulty that chances are shown against, on every screen. Undefined is the game's usual one. */
  difficulty = $state<number>();
  #folded = $state(localStorage.getItem(FOLDED) === 'true');

  get folded(): boolean {
    return this.#folded;
  }

  set folded(folded: boolean) {
    this.#folded = folded;
    localStorage.setItem(FOLDED, String(folded));
  }

  /** Puts a roll in the tray, and opens it. An ordinary roll with no difficulty takes the chosen one. */
  load(check: Check): void {
    const ordinary = check.pool.mechanic === undefined && check.pool.formula === undefined;
    this.check = {
      ...check,
      difficulty: check.difficulty === undefined && ordinary ? this.difficulty : check.difficulty,
    };
    this.folded = false;
  }

  change(changes: Partial<Check>): void {
    if (this.check) this.check = { ...this.check, ...changes };
  }

  changePool(changes: Partial<Pool>): void {
    if (this.check) this.change({ pool: { ...this.check.pool, ...changes } });
  }

  /** Nothing of one campaign may show in the next. */
  reset(): void {
    this.check = null;
    this.difficulty = undefined;
  }
}

export const tray = new Tray();
