<!-- @component A tactic's picture on a rosette, `--medal` wide. -->
<script lang="ts">
  import { tacticPictures, type Tactic } from '../../play/message';
  import Icon from '../../ui/Icon.svelte';

  let { tactic }: { tactic: Tactic } = $props();

  const { icon, picture } = $derived(tacticPictures[tactic]);
</script>

<span>
  {#if icon}<Icon name={icon} size="40%" />{:else}<img src={picture} alt="" />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--medal);
    height: var(--medal);
    background: url('/art/medal.svg') center / contain;
    color: var(--ink);
  }

  span > :global(*) {
    margin-top: -14%;
  }

  img {
    width: 44%;
  }
</style>
