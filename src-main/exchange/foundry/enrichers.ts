const REFERENCE = /[@&](\w{1,20})\[([^[\]]{1,300})\](?:\{([^{}]{1,300})\})?/g;
const ROLL =
  /\[\[(\/\w{1,12} )?([^[\]#]{1,200})(?:\[[^[\]]{1,40}\] ?)?(?:#[^[\]]{0,80})?\]\](?:\{([^{}]{0,100})\})?/g;
const DICE = /(?<!\p{L})d(?:[\d%]|f\b)|\dd\b/iu;

/** What to write in place of each of the things that Foundry draws as a button. */
interface Writer {
  /** `words` is its label, or else the name that it points to. A bare id says nothing. */
  reference(reference: { words: string; id: string; isTable: boolean }): string;
  roll(roll: { written: string; code: string; label: string | undefined }): string;
}

/** Rewrites `@UUID[Scene.k3Jd8sLq0aZx71Bc]{Port Sorrow}`, `&Reference[prone]` and `[[/r 1d6]]`, but no `[[link]]`. */
export function replaceEnrichers(text: string, writer: Writer): string {
  return text
    .replace(ROLL, (written, command: string | undefined, code: string, label: string | undefined) =>
      command || label || (DICE.test(code) && !/\s\p{L}{3}/u.test(code))
        ? writer.roll({ written, code: code.trim(), label })
        : written,
    )
    .replace(REFERENCE, (_, kind: string, target: string, label: string | undefined) => {
      const id = target.replace(/^(?:[\w-]+\.)+/, '');
      const words = label ?? id.replace(/^[a-z\d]{16}\b.*/i, '');
      return writer.reference({ words, id, isTable: `${kind}.${target}`.includes('RollTable') });
    });
}

/** A reference as its words, and a roll as its label or its dice. */
export function withoutEnrichers(text: string): string {
  return replaceEnrichers(text, {
    reference: ({ words }) => words,
    roll: ({ code, label }) => label || code,
  });
}
