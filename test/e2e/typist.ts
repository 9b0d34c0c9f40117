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

  const { send } = WebSocket.prototype;
  const heard = ({ data }) => data.startsWith('{"id"') && underWay--;
  WebSocket.prototype.send = function (message) {
    underWay++;
    this.addEventListener('message', heard);
    send.call(this, message);
  };

  /** Empty boxes that take only a dice code. */
  const TAKES_A_CODE = /^(Hover|Maneuver in hover|Rear armour)$/;
  /** A list is typed in so far down. */
  const ROWS = 2;
  /** A box can show on several screens, and a number that was typed in it is left there. */
  const given = new Set();
  /** Search boxes, a forecast’s what-ifs and the difficulty that chances are shown against, only choose what to look at. */
  const BOX = `textarea, .cm-content,
    input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=search], [role=combobox], [aria-label=Difficulty],
      li[aria-busy] *)`;
  const part = () => document.querySelector('dialog[open]') ?? document.querySelector('main');
  const textOf = (box) => box.value ?? box.innerText;
  const labelOf = (box) => box.getAttribute('aria-label') ?? box.closest('label')?.innerText.trim();

  /** The rows of a list are alike. */
  function boxes() {
    const rowsOf = new Map();
    return [...part().querySelectorAll(BOX)].filter((box) => {
      const row = box.closest('tr, li, .line');
      if (!row || !part().contains(row)) return true;
      const rows = rowsOf.get(row.parentElement) ?? new Set();
      rowsOf.set(row.parentElement, rows);
      return (rows.size < ROWS ? rows.add(row) : rows).has(row);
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
    const code = TAKES_A_CODE.test(labelOf(box)) ? '1D' : value || placeholder;
    return /^[≤+−-]?\d[\ddD+–-]*( km)?$/.test(code)
      ? code.replace(/\d+/, (digits) => Number(digits) + 1)
      : `${value} ${word}`.trim();
  }

  async function saved() {
    do await new Promise((done) => setTimeout(done, 12));
    while (underWay > 0 || document.querySelector('nav').textContent.includes('Saving'));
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
        const before = textOf(box);
        if (box.isContentEditable) {
          box.focus();
          document.execCommand('insertText', false, `${word} `);
          // The editor reads what was typed at the next frame.
          await new Promise(requestAnimationFrame);
        } else if (given.has(`${labelOf(box)} ${box.value}`)) {
          text = box.value;
        } else {
          box.value = text = nextText(box, word);
          if (!text.includes(word) && part().matches('main')) given.add(`${labelOf(box)} ${text}`);
          box.dispatchEvent(new InputEvent('input', { bubbles: true }));
        }
        typed.push({ label: labelOf(box), text: text.includes(word) ? word : text, isNew: text !== before });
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
