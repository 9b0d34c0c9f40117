/** What the typing walk does inside the page. */

/** Shortens the pause after which typing is saved, and gives the page `window.typist`. */
export function installTypist() {
  const { setTimeout, fetch } = window;
  window.setTimeout = (work, delay, ...more) => setTimeout(work, delay === 400 ? 5 : delay, ...more);
  let underWay = 0;
  window.fetch = (...request) => {
    underWay++;
    return fetch(...request).finally(() => underWay--);
  };

  const BOX = `textarea, .cm-content,
    input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=search], [role=combobox])`;
  const part = () => document.querySelector('dialog[open]') ?? document.querySelector('main');
  const textOf = (box) => box.value ?? box.innerText;
  const labelOf = (box) => box.getAttribute('aria-label') ?? box.closest('label')?.innerText.trim();

  /** The rows of a list are alike, so two of them will do. */
  function boxes() {
    const rowsOf = new Map();
    return [...part().querySelectorAll(BOX)].filter((box) => {
      const row = box.closest('tr, li, [role=listitem]');
      if (!row || !part().contains(row)) return true;
      const rows = rowsOf.get(row.parentElement) ?? new Set();
      rowsOf.set(row.parentElement, rows);
      return (rows.size < 2 ? rows.add(row) : rows).has(row);
    });
  }

  /** Something new that the box can take: another day, number or code, or else more words. */
  function nextText(box, word) {
    const { value, type, min, max, inputMode, placeholder } = box;
    if (type === 'date') return value.replace(/\d$/, (digit) => (digit === '1' ? '2' : '1'));
    if (type === 'number' || inputMode === 'decimal') {
      const number = Math.max(parseInt(value) || 0, Number(min));
      return String(max !== '' && number >= Number(max) ? number - 1 : number + 1);
    }
    const code =
      /^[\ddD+–-]+$/.test(value || placeholder) && /\d/.test(value || placeholder) && (value || placeholder);
    return code ? code.replace(/\d+/, (digits) => Number(digits) + 1) : `${value} ${word}`.trim();
  }

  async function saved() {
    do await new Promise((done) => setTimeout(done, 12));
    while (underWay > 0);
  }

  window.typist = {
    read: () => ({
      texts: boxes().map(textOf),
      isDraft: part().querySelector('[aria-label="Discard the draft"]') !== null,
    }),

    /** Types in each box without leaving it, and gives what each should hold from now on. */
    async type(word) {
      const typed = [];
      for (let at = 0; at < boxes().length; at++) {
        const box = boxes()[at];
        let text = word;
        if (box.isContentEditable) {
          box.focus();
          document.execCommand('insertText', false, `${word} `);
        } else {
          box.value = text = nextText(box, word);
          box.dispatchEvent(new InputEvent('input', { bubbles: true }));
        }
        typed.push({ label: labelOf(box), text: text.includes(word) ? word : text });
        await saved();
      }
      return typed;
    },

    async leave() {
      for (const box of boxes())
        for (const type of ['change', 'blur', 'focusout'])
          box.dispatchEvent(new Event(type, { bubbles: type !== 'blur' }));
      await saved();
    },
  };
}
