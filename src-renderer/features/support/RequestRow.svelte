<script lang="ts">
  import { Flag, X } from 'lucide';
  import type { RequestLine } from '#main/campaign/support/listing.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Icon from '#renderer/ui/Icon.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';
  import TextField from '#renderer/ui/TextField.svelte';
  import { dotted } from '#shared/wording.ts';
  import CallDialog from './CallDialog.svelte';
  import MissionDialog from './MissionDialog.svelte';

  interface Props {
    request: RequestLine;
    /** The session that rulings and calls count in, when not the current one. */
    sessionId?: number;
    withMission: boolean;
  }
  const { request, sessionId, withMission }: Props = $props();

  const { id, what, state: standing, uses, usesLeft } = $derived(request);
  const ruling = $derived({ id, sessionId });
  const item = $derived(request.itemId !== null);
  const onCall = $derived(standing === 'granted' && !item);
  const tones = { pending: 'accent', granted: 'good', refused: 'bad', used: 'muted', expired: 'muted' };
  let dialog = $state<'call' | 'note' | 'mission' | null>(null);
  const onclose = (): null => (dialog = null);

  async function refuse(): Promise<void> {
    const reason = await askForText({
      key: ['refusal', id],
      title: `Refuse ${what}`,
      label: 'Reason',
      confirm: 'Refuse',
      initial: request.objection ?? '',
    });
    if (reason) await run('support/refuse', { ...ruling, reason });
  }
</script>

<li aria-label={what}>
  <div class="grow">
    <div>
      <b>{what}</b>
      <span class={['pill', tones[standing]]}>{request.standing}</span>
      {#if onCall}
        {dotted([
          usesLeft === null ? 'unlimited' : uses !== 1 && `${usesLeft} of ${uses} left`,
          ...request.stores.map(({ name, left, count }) => `${name} ${left}/${count}`),
        ])}
      {/if}
      {request.reason}
      {#if standing === 'pending'}<span class="accent">{request.objection}</span>{/if}
    </div>
    <small class="muted">
      {dotted([
        request.who,
        request.sessionNumber !== null && `Session ${request.sessionNumber}`,
        withMission && request.missionName,
        request.note,
      ])}
    </small>
    {#each request.overrides as reason, index (index)}<small class="accent call">
        <Icon of={Flag} size={12} /> Overridden: {reason}
      </small>{/each}
    {#each request.calls as call, index (call.id)}
      <small class="call">
        <span>
          {dotted([`${request.useName} ${index + 1}`, call.who !== request.who && call.who, call.text])}
        </span>
        <button
          class="quiet"
          aria-label="Cancel {request.useName} {index + 1}"
          title="Cancel this call"
          onclick={() => run('support/cancelCall', { id: call.id })}
        >
          <Icon of={X} size={12} />
        </button>
      </small>
    {/each}
  </div>
  {#if standing === 'pending'}
    <button class="small" onclick={() => run('support/grant', ruling)}>Grant</button>
    <button class="small" onclick={refuse}>Refuse</button>
  {:else if onCall}
    <button class="small" onclick={() => (dialog = 'call')}>Call it in</button>
  {:else if standing === 'granted'}
    <button class="small" onclick={() => run('support/expire', ruling)}> Recall </button>
  {/if}
  <Menu
    small
    label="More for {what}"
    items={[
      { label: 'Change mission…', run: () => (dialog = 'mission') },
      { label: 'Note…', run: () => (dialog = 'note') },
      standing === 'refused' && { label: 'Grant after all', run: () => run('support/grant', ruling) },
      (onCall || standing === 'pending') && {
        label: 'Let it expire',
        run: () => run('support/expire', ruling),
      },
      standing !== 'pending' &&
        request.calls.length === 0 && { label: 'Back to pending', run: () => run('support/reopen', ruling) },
      { label: 'Delete', danger: true, run: () => run('support/delete', { id }) },
    ]}
  />
  {#if dialog === 'call'}<CallDialog {request} {sessionId} {onclose} />{/if}
  {#if dialog === 'mission'}<MissionDialog {request} {onclose} />{/if}
  {#if dialog === 'note'}
    <Dialog title={what} onsubmit={onclose} {onclose}>
      <TextField label="Note" value={request.note} save={saveField('support/edit', id, 'note')} />
      {#if standing === 'refused' || standing === 'expired'}
        <TextField label="Reason" value={request.reason} save={saveField('support/edit', id, 'reason')} />
      {/if}
    </Dialog>
  {/if}
</li>

<style>
  li[aria-label] {
    align-items: start;
  }

  .call {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-left: 8px;
    border-left: 2px solid var(--line);
  }

  .call span::first-letter {
    text-transform: uppercase;
  }

  .call button {
    min-height: 24px;
  }
</style>
