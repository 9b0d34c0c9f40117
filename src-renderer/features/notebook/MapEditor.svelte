<script lang="ts">
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import { addPicture, choosePicture, pictureUrl } from '#renderer/ui/pictures.ts';
  import MapView from './MapView.svelte';
  import type { EditNote, OpenNote } from './note.ts';
  import type { Point } from '#renderer/ui/points.ts';

  const { map, edit }: { map: OpenNote; edit: EditNote } = $props();

  let selected = $derived(Number(route.query.get('pin')));
  const pin = $derived(map.pins.find(({ id }) => id === selected));

  async function take(file: File | undefined): Promise<void> {
    const picture = file && (await addPicture(file));
    if (picture) await edit({ picture });
  }

  async function addPin({ x, y }: Point): Promise<void> {
    selected = (await run('pins/add', { mapId: map.id, x, y }, { quiet: true }))?.id ?? selected;
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void take(event.dataTransfer?.files[0]);
  }
</script>

<div role="group" aria-label="Picture" ondragover={(event) => event.preventDefault()} {ondrop}>
  {#if map.picture}
    <MapView
      src={pictureUrl(map.picture, 'full')}
      pins={map.pins}
      {selected}
      onselect={(id) => (selected = id)}
      onmove={(id, changes) => run('pins/edit', { id, changes }, { quiet: true })}
      onadd={addPin}
    />
  {:else}
    <Empty title="This map needs a picture" text="Choose a PNG, JPEG or WebP file, or drop one here.">
      <button class="primary" onclick={async () => take(await choosePicture())}>Choose a picture</button>
    </Empty>
  {/if}
</div>
{#if pin}
  {#key pin.id}
    <div class="row notice">
      <b>Pin</b>
      <div class="grow text">
        <MarkdownEditor
          label="Pin label"
          look="inline"
          focus={pin.text === ''}
          value={pin.text}
          save={saveField('pins/edit', pin.id, 'text')}
          placeholder="A label, or [[ to link to anything"
        />
      </div>
      <label>
        <input
          type="checkbox"
          bind:checked={
            () => pin.shared,
            (shared) => run('pins/edit', { id: pin.id, changes: { shared } }, { quiet: true })
          }
        />
        Players see it
      </label>
      <button class="small" onclick={() => run('pins/delete', { id: pin.id })}>Delete pin</button>
    </div>
  {/key}
{:else if map.picture}
  <div class="row">
    <small class="muted grow">Double-click to add a pin. Drag to pan, scroll to zoom.</small>
    <button class="small quiet" onclick={async () => take(await choosePicture())}>Replace the picture</button>
  </div>
{/if}

<style>
  .text {
    margin-inline: 6px;
  }
</style>
