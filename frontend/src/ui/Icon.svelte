<script lang="ts">
  import { icons, type IconName } from './icons';

  let { name, size = '1.5em' }: { name: IconName; size?: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" style:width={size} style:height={size}>
  <path d={icons[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: var(--stroke, 2.6);
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
</style>
