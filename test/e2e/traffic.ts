/** Counts a page's requests and socket messages, and knows whether it is still waiting for an answer. */
export function trafficOf(page) {
  const unanswered = new Set();
  let count = 0;
  const asked = (what) => (count++, unanswered.add(what));
  const answered = (what) => (count++, unanswered.delete(what));
  const idIn = ({ payload }) => /^\{"id":(\d+)/.exec(payload)?.[1];

  page.on('request', asked).on('requestfinished', answered).on('requestfailed', answered);
  page.on('websocket', (socket) => {
    socket.on('framesent', (frame) => asked(idIn(frame)));
    socket.on('framereceived', (frame) => answered(idIn(frame)));
    socket.on('close', () => unanswered.clear());
  });
  // What an earlier document asked for may never be reported as finished.
  page.on('domcontentloaded', () => unanswered.clear());
  return { count: () => count, isWaiting: () => unanswered.size > 0 };
}
