<!-- @component Says so, on every screen, when the campaign's file has gone or is only for reading, or its backups are failing. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import SaveAs from './SaveAs.svelte';

  const app = live('app/state');
  let dismissed = $state<string>();
</script>

{#if app.value?.path}
  {const path = $derived(app.value.path)}
  {const { readOnly, displacement, backupFailure } = $derived(app.value)}
  {#if readOnly}
    <div class="row notice bad" role="status">
      <p><b>For reading only.</b> {readOnly}</p>
      <SaveAs />
    </div>
  {:else if displacement === 'missing'}
    <div class="row notice bad" role="alert">
      <p>
        <b>{path} was moved or deleted.</b> Nothing is lost, but nothing more can be saved until it has a file.
      </p>
      <button class="primary" onclick={() => run('app/saveAs', { path })}>Put it back</button>
      <SaveAs />
    </div>
  {:else if displacement === 'replaced'}
    <div class="row notice bad" role="alert">
      <p>
        <b>{path} was replaced,</b> perhaps by a sync service. You are looking at the version from before,
        which
        {backupFailure ? 'could not be backed up' : 'is now among its backups'}.
      </p>
      <button class="primary" onclick={() => run('app/open', { path })}>Open the new version</button>
      <SaveAs />
    </div>
  {:else if backupFailure && backupFailure !== dismissed}
    <div class="row notice bad" role="alert">
      <p><b>The last backup failed.</b> {backupFailure}</p>
      <button onclick={() => run('backups/make', {})}>Try again</button>
      <button onclick={() => (dismissed = backupFailure)}>Dismiss</button>
    </div>
  {/if}
{/if}

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: auto 0 0 var(--rail-width);
    padding: 10px 22px;
    border-top: 1px solid var(--bad);
    border-radius: 0;
  }
  p {
    flex: 1 1 300px;
    min-width: 0;
  }
</style>
