import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseProse, withoutSecrets } from '#shared/markdown/parse.ts';
import { BAR, inlinesOf, plainText } from '#shared/markdown/tree.ts';

const HASH = 'a'.repeat(32);
const port = { kind: 'note', id: 1, name: 'Port Arthur', noun: 'Place', route: '/notebook/1' };
const follow = ({ embed, target, label }) => {
  if (embed) return null;
  if (target === 'SECRET') return label ? null : { type: 'redaction' };
  return { type: 'wikiLink', value: label ?? target, target, to: target === port.name ? port : null };
};
const party = { isGm: false, answersTo: () => false, follow };
const mara = { ...party, answersTo: (name) => name === 'Mara' };
const gm = { ...party, isGm: true };
const read = (source, reader = party) => plainText(parseProse(source, reader));

describe('what players read', () => {
  test.each([
    ['a %%SECRET%% b', 'a  b'],
    ['a {{SECRET}} b', `a ${BAR} b`],
    ['a <!-- SECRET --> b', 'a  b'],
    ['a %%SECRET\n\n# SECRET\n\nSECRET%% b', 'a  b'],
    ['a %%SECRET\n\nSECRET', 'a'],
    ['a {{SECRET\n\nSECRET', `a ${BAR}`],
    ['a {{SECRET {{SECRET}} SECRET}} b', `a ${BAR} b`],
    ['a {{ %% }} SECRET %%SECRET%%', `a ${BAR}`],
    ['a\n> [!gm] SECRET\n> SECRET\nSECRET\n\nb', 'a\nb'],
    ['> [!SECRET]- SECRET\r\n>\r\n> SECRET\r\n\r\nb', 'b'],
    ['> a\n> > [!gm]\n> > SECRET\n> >\n> > SECRET\n>\n> b', 'a\nb'],
    ['- a\n- > [!gm] SECRET\n  > SECRET\n\nb', 'a\nb'],
    ['> [!gm] 50%%\n\nSECRET %%SECRET%%', ''],
    ['`a %%SECRET%%`', 'a '],
    ['```\na {{SECRET}}\n> [!gm] SECRET\n\n```', `a ${BAR}\n\n`],
    ['| a | b |\n|---|---|\n| %%SECRET | SECRET%% | c |', 'a\tb\n\tc'],
    ['[a](https://example.org/{{SECRET}} "SECRET")', 'a'],
    [`![a %%SECRET%%](${HASH})`, ''],
    ['%%[a][b]%%c\n\n[b]: https://example.org/SECRET', 'c'],
    ['a%%[^1]%%\n\n[^1]: SECRET', 'a'],
    ['[[SECRET]], [[SECRET|a stranger]], `[[SECRET]]`', `${BAR}, a stranger, ${BAR}`],
    ['![[SECRET.png]]a', 'a'],
    ['> [!for Mara]\n> SECRET\n\nb', 'b'],
  ])('%j', (source, expected) => {
    expect(read(source)).toBe(expected);
    expect(JSON.stringify(parseProse(source, party))).not.toMatch(/secret/i);
  });

  test('a block for one player reaches that player, without the secrets inside it', () => {
    const source = 'All.\n> [!for Ilya, Mara] Yours %%SECRET%%\n> and {{SECRET}}\n\n> [!for Wen]\n> SECRET';
    expect(read(source, mara)).toBe(`All.\nYours\nand ${BAR}`);
  });

  test('no surrounding Markdown uncovers a secret', async () => {
    const noise = fc
      .array(
        fc.constantFrom(
          ...'` ``` ~~~ \\ * _ [ ] ( ) [[ ]] ![ | # - <a> " : [^1] &# a'.split(' '),
          '\n',
          '\n\n',
          '> ',
          '    ',
        ),
      )
      .map((parts) => parts.join(''));
    const wrap = fc.constantFrom(
      (text) => `%%${text}%%`,
      (text) => `{{${text}}}`,
      (text) => `%%${text}`,
      (text) => `\n> [!gm]\n> ${text.replaceAll('\n', '\n> ')}\n\n`,
      (text) => `\n> [!for Wen]\n> ${text.replaceAll('\n', '\n> ')}\n\n`,
    );
    await fc.assert(
      fc.property(noise, noise, noise, wrap, (before, inside, after, hide) => {
        const source = before + hide(`SECRET${inside}SECRET`) + after;
        expect(JSON.stringify(parseProse(source, mara))).not.toMatch(/secret/i);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('a name loses its secrets too', () => {
    expect(withoutSecrets('Agent {{Knight}} %%traitor%%')).toBe(`Agent ${BAR}`);
  });
});

test('the GM reads everything, with secrets marked', () => {
  expect(parseProse('a %%**b**%%\n> [!for Mara]\n> - c', gm)).toMatchObject([
    { children: [{ value: 'a ' }, { type: 'secret', label: 'GM only', children: [{ type: 'strong' }] }] },
    { type: 'secretBlock', label: 'Only Mara', children: [{ type: 'list' }] },
  ]);
});

test('links and pictures work inside a table', () => {
  const tree = parseProse(`| a |\n|---|\n| [[Port Arthur\\|the port]]![[${HASH}|Quay|200]] |`, party);
  expect(tree[0].rows[1][0]).toEqual([
    { type: 'wikiLink', value: 'the port', target: 'Port Arthur', to: port },
    { type: 'picture', hash: HASH, alt: 'Quay', width: 200 },
  ]);
});

test.each([
  '<script>alert(1)</script>',
  'a <img src=x onerror=alert(1)>',
  '[a](javascript:alert(1))',
  '[a](JaVaScRiPt&#58;alert(1))',
  '<javascript:alert(1)>',
  '[a][b]\n\n[b]: data:text/html,x',
  '![a](file:///etc/hosts)',
])('%j is only text', (source) => {
  expect(new Set(inlinesOf(parseProse(source, gm)).map(({ type }) => type))).toEqual(new Set(['text']));
});

test('a remote picture becomes a link, which is never fetched', () => {
  expect(inlinesOf(parseProse('![Quay](https://example.org/a.png)', gm))[0]).toMatchObject({ type: 'link' });
});

test.each(['>', '> ', '- ', '1. ', '> - '])(
  'thousands of nested "%s" are read, and keep their secrets',
  (mark) => {
    const source = `${mark.repeat(5000)}deep %%SECRET%%`;
    expect(read(source)).toMatch(/deep\s*$/);
    expect(read(source, gm)).toContain('SECRET');
  },
);

test.each([
  ['*', '*'],
  ['*a ', ' a*'],
  ['_a **a\n', '\na** a_'],
  ['~~a ', ' a~~'],
  ['![a', '](x)'],
])('thousands of nested %j are text, and leave the next paragraph its emphasis', (open, close) => {
  const source = `${open.repeat(5000)}deep%%SECRET%%${close.repeat(5000)}\n\n*Next **one***`;
  const prose = parseProse(source, party);
  expect(plainText(prose)).toContain(open.repeat(100));
  expect(prose.at(-1)).toMatchObject({ children: [{ type: 'emphasis' }] });
});

test('a long paragraph or list keeps all of its ordinary emphasis', () => {
  for (const line of ['**Mara:** so _be_ it\n', '* *a **b** c*\n'])
    expect(read(line.repeat(300))).not.toMatch(/[*_]/);
});

test('a plain line reads the same with and without the parser', async () => {
  const parts = fc.constantFrom(
    ...'aé1 .,;:?!\'"()+-',
    'www.',
    'http:',
    'mailto:',
    '[[Port Arthur]]',
    '%%b%%',
  );
  await fc.assert(
    fc.property(fc.string({ unit: parts, maxLength: 8 }), (line) => {
      // A blank line after it means nothing, but takes it to the parser.
      expect(parseProse(line, gm)).toEqual(parseProse(`${line}\n\n`, gm));
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['Open %%forgot\n\nThe killer is %%Bob%% of course', 'Open'],
  ['Open %%a%% too %%forgot\n\n> [!gm] It is %% Bob %%', 'Open  too'],
  ['Open %% forgot. It is %% Bob %% of course', 'Open'],
  ['Open %%a %%too', 'Open too'],
])('a marker left open does not turn later secrets inside out (%#)', (text, shown) => {
  expect(withoutSecrets(text)).toBe(shown);
});
