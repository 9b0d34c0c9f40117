import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { concealed, edited, marking } from '#shared/markdown/marking.ts';
import { parseProse, withoutSecrets } from '#shared/markdown/parse.ts';
import { passagesIn, revealing } from '#shared/markdown/passages.ts';
import { unclosedIn } from '#shared/markdown/secrets.ts';
import { plainText } from '#shared/markdown/tree.ts';

const party = { isGm: false, answersTo: () => false, follow: () => null };
const mara = { ...party, answersTo: () => true };
const read = (source, reader = party) => plainText(parseProse(source, reader));

const HIDDEN = [
  ...['dm', 'Spoiler', 'hidden', 'private', 'recipe', 'info|gm', 'note|wide gm-only'].map(
    (type) => `> [!${type}]\n> TWIST`,
  ),
  '> [!note]- GM only\n> TWIST',
  '> [!warning] Not for players\n> a\nTWIST',
  '> [!quote] Said\n> > [!dm] TWIST',
  '- a\n  > [!dm]\n  > TWIST',
  '```ad-secret\na\n\nTWIST\n```',
  '````ad-gm\n```js\na\n```\nTWIST\n````',
  '```ad-note\ntitle: For the DM\nTWIST\n```',
  '> ```ad-gm\n> TWIST\n> ```',
  '~~~spoiler\nTWIST\n~~~',
  ':::gm\nTWIST\n:::',
  '!!! secret\n    a\n\n    TWIST',
  '<div hidden><div>a</div>\n\nTWIST</div>',
  '<div title="a<b" hidden>TWIST</div>',
  '<SECTION CLASS="big secret" id="s1">TWIST</SECTION>',
  '<span style="display: none">TWIST</span>',
  '<p data-visibility="gm">TWIST</p>',
  '<details><summary>More</summary>TWIST</details>',
  '<plot>TWIST</plot>',
  '## GM Notes\n\na\n\n### Deeper\n\nTWIST',
  '## Motives (secret)\n\n```\n# a\n```\n\nTWIST',
  '## The DM’s eyes only\nTWIST',
  'GM notes\n--------\n\nTWIST',
  '**GM notes**\n\nTWIST',
  'GM NOTES\nTWIST',
  '**GM note:** TWIST',
  'G.M. note: TWIST',
  'It is bright. GM note: a\nTWIST',
  'Weight: 2; GM Notes: TWIST',
  '| a | b |\n|-|-|\n| Secret: TWIST | c |',
  '- Secret: a\n  - TWIST',
  'secret:: TWIST',
  'She smiles [gm:: TWIST] and goes.',
  'She smiles (GM: TWIST (really)) and goes.',
  'TWIST\nand more #gm-only',
  '- TWIST #secret\n- a',
  'It is ||TWIST||.',
  '| Who | GM notes |\n|---|---|\n| [[a|b]] | TWIST |',
  'Secret | Who\n---|---\nTWIST | a',
  '**GM only**\n\nTWIST',
  '**GM only:**\n\nTWIST',
  '*For the GM*\n\nTWIST',
  '%% GM start %%\n\na\n\n## Deeper\n\nTWIST\n\n%% GM end %%',
  '<!-- secret -->\n\nTWIST\n\n<!-- /secret -->',
  '%%GM only%%\nTWIST',
  '<!-- DM notes -->\n\nTWIST',
  '%%GM only%%\n## Cellar\n\nTWIST',
  '| a | b |\n|-|-|\n| Secret | TWIST |',
  '| a | b | c |\n|-|-|-|\n| **GM notes** | d | TWIST |\n| e | f | g |',
  '- Secrets\n  - a\n\n    TWIST\n- b',
  '1. **GM notes:**\n   - TWIST',
  '*DM note - TWIST*',
  'She nods *GM note: TWIST*',
  'Secret—TWIST',
  'She nods (DM only - TWIST) and goes.',
  'Bo Reed (secretly TWIST)',
  '[GM] TWIST',
  'Note to self: TWIST',
  '- **(GM only)** TWIST',
  '**Secret.** TWIST',
  '**Secret**. TWIST',
  'Secret (DC 15): TWIST',
  'Motive (secret): TWIST',
  'It is [spoiler]a\n\nTWIST[/spoiler].',
  '[SPOILER=Ending]TWIST[/SPOILER]',
  '> [!warning] Players: do not read\n> TWIST',
  "## What the players don't know\n\nTWIST",
  '## Secret Motivation\n\nTWIST',
  '> [gm] a\n>\n> TWIST',
  '> ![gm]\n> TWIST',
  '##GM notes\n\nTWIST',
  '#GM notes\n\nTWIST\n\n# Part two',
  '<table><tr><th>Roll<th>GM only<tr><td>1<td>TWIST</table>',
  '<table><tr><td>Age</td><td>9</td></tr><tr><th>Secret</th><td>TWIST</td></tr></table>',
  '<table><tr><th colspan="2">a</th><th>Secret</th></tr><tr><td rowspan="2">b</td></tr><tr><td>c</td><td>TWIST</td></tr></table>',
];
const around = (passage) => `Before.\n\n${passage}\n\n## Next\n\nAfter.`;

describe.each(HIDDEN)('%j', (passage) => {
  const source = around(passage);

  test('is hidden from players, and nothing around it is', () => {
    expect(read(source)).toMatch(/^Before\.[^]*Next\nAfter\.$/);
    expect(read(source)).not.toContain('TWIST');
    expect(read(source.replaceAll('\n', '\r\n'))).toBe(read(source));
    expect(withoutSecrets(source)).not.toContain('TWIST');
    expect(read(source, { ...party, isGm: true })).toContain('TWIST');
  });

  test('is one passage, and is revealed in one step', () => {
    const passages = passagesIn(source);
    expect(passages).toMatchObject([{ text: expect.stringContaining('TWIST') }]);
    const revealed = edited(source, revealing(passages));
    expect(passagesIn(revealed)).toEqual([]);
    expect(read(revealed)).toContain('TWIST');
    expect(read(revealed)).not.toContain('revealed');
  });

  test('is kept from the one player whose block it is in', () => {
    expect(read(`> [!for Mara]\n> ${source.replaceAll('\n', '\n> ')}`, mara)).not.toContain('TWIST');
  });
});

test.each([
  '> [!note] Tides\n> High at noon.',
  '> [!TIP]- Folded\n> a',
  '```ad-warning\na\n```',
  '## The Hidden Valley\n\na',
  '## The Secret Door\n\na',
  '## Secretary Olsen\n\na',
  '## The Secret Garden\n\na',
  '**The Secret Garden**\n\na',
  '**Hidden Valley.** A day north.',
  '- Hidden Valley\n  - a',
  '- Secrets\n- Lies',
  'Private Jones - a cook (Private Jones - again)',
  '| Rank | Pay |\n|-|-|\n| Private | 3 |\n| Private Jones | 4 |',
  'It was **hidden** - nobody (secretly) looked.',
  '> [Secret](map.md) and [[Secret]] ways',
  'Hide: 4D',
  'SECRET\n\nOrders follow.',
  'Yours,\n\nGM',
  '!!! Wanted !!!',
  'Sign <your name> here, <Private Jones>, if 3 < 4.',
  '<div class="wide"><b>a</b></div>',
  '[![badge](a.png)](https://example.org)',
  '| a || b ||\n|-|-|-|-|\n|1||2||',
  'if (a || b || c)',
  'Room #12 #docks',
])('%j is open', (source) => {
  expect(passagesIn(source)).toEqual([]);
});

test.each(['GM: she lies', '*DM note - she lies*', '[GM] she lies'])(
  '%j is listed, and shown to the GM, as written',
  (line) => {
    expect(passagesIn(line)).toMatchObject([{ text: line }]);
    expect(read(line, { ...party, isGm: true })).toContain(line.replaceAll('*', ''));
  },
);

test.each([
  ['a\n\n%%b%%\n\n%%c%%\n\nd', 'a\n\nd'],
  ['a\n%%b%%\nd', 'a\nd'],
  ['a\n%%b%%\n\nd %%e%%\nf', 'a\n\nd\nf'],
])('no gap shows where the secrets of %j were', (source, open) => {
  expect(withoutSecrets(source)).toBe(open);
});

test('a comment over a paragraph does not take the end of a later range', () => {
  expect(read('%%GM only%%\na\n\nShown\n\n%% GM start %%\nb\n%% GM end %%')).toBe('Shown');
});

test('revealing a passage leaves the secrets inside it', () => {
  const source = '## GM notes\n\nShown %%TWIST%%\n\n> [!dm]\n> TWIST';
  expect(read(edited(source, revealing(passagesIn(source))))).toBe('GM notes\nShown');
});

test.each([
  ['Up 20%% today.\n\nMore.', 'Players get nothing after “Up 20”, because a %% is never closed.'],
  ['a <div hidden>b', 'Players get nothing after “a”, because a hidden <div> is never closed.'],
  ['```ad-gm\nb', 'Players get nothing, because its “gm” block is never closed.'],
  ['a %%b%% c', undefined],
])('the warning of an open mark in %j', (source, warning) => {
  expect(unclosedIn(source)).toBe(warning);
});

describe('marking a text', () => {
  const LINE = 'Open %%the mayor lies%% end.';
  const marked = (source, from, to, kind = 'gm') => edited(source, marking(source, from, to, kind));

  test.each([
    [0, LINE.length, '%%Open the mayor lies end.%%'],
    [5, 23, LINE],
    [7, 21, LINE],
    [11, 16, LINE],
    [0, 10, '%%Open the mayor lies%% end.'],
    [17, 27, 'Open %%the mayor lies end%%.'],
  ])('from %i to %i takes in the secret that it touches', (from, to, expected) => {
    expect(marked(LINE, from, to)).toBe(expected);
  });

  test('hides what is selected and shows nothing, whatever is selected', async () => {
    const part = fc.constantFrom(
      ...HIDDEN,
      '%%TWIST%%',
      '{{TWIST}}',
      '<!-- TWIST -->',
      '> [!gm] TWIST',
      '> [!for Mara]\n> a %%TWIST%% b',
      'up 5%',
      'a }} b',
    );
    const text = fc
      .array(part, { minLength: 1, maxLength: 3 })
      .map((parts) => parts.map(around).join('\n\nWORD\n\n'));
    await fc.assert(
      fc.property(text, fc.nat(), fc.nat(), fc.constantFrom('gm', 'redaction'), (source, a, b, kind) => {
        const [from, to] = [a % source.length, b % source.length].sort((x, y) => x - y);
        const shown = read(marked(source, from, to, kind), mara);
        expect(shown).not.toMatch(/TW|WI|IS|ST/);
        const words = (some) => some.split('WORD').length - 1;
        expect(words(shown)).toBeLessThanOrEqual(words(source) - words(source.slice(from, to)));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test('any text can be concealed whole, beside any other', async () => {
    const text = fc.string({
      unit: fc.constantFrom('%', '%%', '{{', '}}', '<!--', '-->', '-', '\n\n', ' ', '[!gm]', 'TWIST'),
    });
    await fc.assert(
      fc.property(text, fc.constantFrom('a', 'a %%b%%', 'a 20%%', 'a {{b'), (secret, open) => {
        expect(withoutSecrets(`${open}\n${concealed(secret, open)}`)).toBe(withoutSecrets(open));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
