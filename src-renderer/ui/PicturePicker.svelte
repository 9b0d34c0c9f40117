<!-- @component A portrait that is chosen by a click, or dropped or pasted onto it. -->
<script lang="ts">
  import { ImagePlus, X } from 'lucide';
  import Icon from './Icon.svelte';
  import { addPicture, choosePicture, pictureUrl } from './pictures.ts';

  interface Props {
    label: string;
    /** The picture's hash. */
    value: string | null;
    onchange: (hash: string | null) => unknown;
    /** Its side, in pixels. */
    size?: number;
  }
  const { label, value, onchange, size = 56 }: Props = $props();

  async function take(file: File | undefined): Promise<void> {
    const hash = file && (await addPicture(file));
    if (hash) onchange(hash);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void take(event.dataTransfer?.files[0]);
  }
</script>

<span class="picker" style:--side="{size}px">
  <button
    type="button"
    class={['picture', { empty: !value }]}
    aria-label={label}
    title="{label}: click, or drop or paste a picture here"
    onclick={async () => take(await choosePicture())}
    ondragover={(event) => event.preventDefault()}
    ondrop={drop}
    onpaste={(event) => take(event.clipboardData?.files[0])}
  >
    {#if value}<img src={pictureUrl(value, 'thumbnail')} alt="" />{:else}<Icon
        of={ImagePlus}
        size={18}
      />{/if}
  </button>
  {#if value}
    <button type="button" class="remove" aria-label="Remove the picture" onclick={() => onchange(null)}>
      <Icon of={X} size={12} />
    </button>
  {/if}
</span>

<style>
  .picker {
    position: relative;
    display: inline-flex;
    flex: none;
  }
  .picture {
    width: var(--side);
    height: var(--side);
    padding: 0;
    overflow: hidden;
    color: var(--muted);
  }
  .empty {
    border: 1px dashed var(--line-strong);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .remove {
    position: absolute;
    top: -8px;
    right: -8px;
    width: 20px;
    min-height: 20px;
    padding: 0;
    border-radius: 50%;
    opacity: 0;
  }
  .picker:is(:hover, :focus-within) .remove {
    opacity: 1;
  }
</style>
