<!-- @component Minus and plus around a value. A side with no handler is disabled. -->
<script lang="ts">
  import { Minus, Plus } from 'lucide';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    text: string | number;
    onlower?: (() => unknown) | false;
    onraise?: (() => unknown) | false;
  }
  const { label, text, onlower, onraise }: Props = $props();
</script>

<span class="stepper" data-repeats>
  <button type="button" aria-label="Lower {label}" disabled={!onlower} onclick={onlower || null}>
    <Icon of={Minus} size={12} />
  </button>
  <span>{text}</span>
  <button type="button" aria-label="Raise {label}" disabled={!onraise} onclick={onraise || null}>
    <Icon of={Plus} size={12} />
  </button>
</span>

<style>
  .stepper {
    display: inline-flex;
    flex: none;
    align-items: center;
  }
  .stepper > span {
    min-width: 3.2em;
    text-align: center;
  }
  button {
    width: 24px;
    min-height: 24px;
    padding: 0;
  }
  button:disabled {
    opacity: 0.25;
  }
</style>
