<!-- @component The answer "draw" or "pass" to a question, looking like the button under the rack. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { drawPicture } from './message';

  interface Props {
    passing: boolean;
    label: string;
    big?: boolean;
    onclick: () => void;
  }

  let { passing, label, big = false, onclick }: Props = $props();
</script>

<Button icon={passing ? 'pass' : undefined} {label} {big} tone="sky" {onclick}>
  {#if !passing}<img src={drawPicture} alt="" style:height={big ? '2.4em' : '1.8em'} />{/if}
</Button>
