<!-- @component Counts as columns. A `part` of one is drawn darker. -->
<script lang="ts">
  let { columns }: { columns: readonly { label: string; count: number; part?: number }[] } =
    $props();

  /** So that a single game does not tower. */
  const LEAST_TOP = 4;
  const top = $derived(Math.max(LEAST_TOP, ...columns.map(({ count }) => count)));
</script>

<div class="columns">
  {#each columns as { label, count, part } (label)}
    <div class="column">
      <span class={{ none: !count }}>{count}</span>
      <span class="bar" style:--share={count / top}>
        {#if part}<span style:height="{(100 * part) / count}%"></span>{/if}
      </span>
      <span class="label">{label}</span>
    </div>
  {/each}
</div>

<style>
  .columns {
    --tallest: 7.5rem;
    display: flex;
    align-items: end;
    height: calc(var(--tallest) + 3rem);
    text-align: center;
  }

  .column {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .bar {
    display: grid;
    align-items: end;
    justify-self: center;
    width: min(68%, 2.6rem);
    height: calc(var(--share) * var(--tallest));
    overflow: hidden;
    border-radius: 9px 9px 0 0;
    background: var(--wood);
  }

  .bar span {
    background: var(--felt);
  }

  .label,
  .none {
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 600;
  }

  .label {
    padding-top: 3px;
    border-top: 2px solid var(--paper-edge);
  }
</style>
