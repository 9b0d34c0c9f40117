/** Muster will not do what was asked. The message says why, in a sentence that a GM can act on. */
export class Refusal extends Error {
  /**
   * `rule`: the same command goes through with an `override` reason. `stale`: the text changed elsewhere.
   * `cancelled`: long work was stopped. `busy`: the same command goes through once long work has ended.
   * `effects`: it goes through once the GM has been shown what else it changes.
   * `closed`: it goes through once its campaign is open again.
   */
  readonly kind: 'input' | 'rule' | 'stale' | 'cancelled' | 'busy' | 'effects' | 'closed';

  constructor(message: string, kind: Refusal['kind'] = 'input') {
    super(message);
    this.kind = kind;
  }
}

/** What `work` gives, or the refusal that it throws. Any other error is a fault, and is thrown on. */
export function orRefusal<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function unlessRefused<Value>(work: () => Value): Value | undefined {
  const result = orRefusal(work);
  return result instanceof Refusal ? undefined : result;
}
