<!-- @component How far a child is along the puzzle path. -->
<script lang="ts">
  import type { Learning } from '../../api/dashboard';
  import { t } from '../../text/catalogue';
  import Section from '../../ui/Section.svelte';
  import Picture from '../path/Picture.svelte';
  import Chart from './Chart.svelte';
  import Legend from './Legend.svelte';

  let { chapter: latest, chapters }: Learning['path'] = $props();

  const keys = $derived([
    { label: t('learning-outcomes-solved'), colour: 'var(--felt)' },
    { label: t('learning-outcomes-helped'), colour: 'var(--wood)' },
  ]);
  const sum = (of: 'solved' | 'puzzles') => chapters.reduce((total, each) => total + each[of], 0);
</script>

<Section title={t('path-title')} icon="flag">
  <p>
    {latest
      ? t('learning-path', {
          solved: sum('solved'),
          count: sum('puzzles'),
          title: t(`chapter-${latest}-title`),
        })
      : t('learning-path-none')}
  </p>
  <Chart
    summary={t('learning-path-chart')}
    corner={t('learning-path-chapter')}
    columns={[t('learning-puzzles'), ...keys.map(({ label }) => label)]}
    rows={chapters.map(({ chapter, puzzles, solved, helped }) => [
      t(`chapter-${chapter}-title`),
      puzzles,
      solved - helped,
      helped,
    ])}
  >
    <div class="chapters">
      {#each chapters as { chapter, puzzles, solved, helped } (chapter)}
        <Picture name={chapter} filled={solved / puzzles} />
        <span class={{ latest: chapter === latest }}>{t(`chapter-${chapter}-title`)}</span>
        <span class="bar">
          <span style:width="{(100 * (solved - helped)) / puzzles}%"></span>
          <span class="helped" style:width="{(100 * helped) / puzzles}%"></span>
        </span>
        <span class="hint">{solved}/{puzzles}</span>
      {/each}
    </div>
    <Legend {keys} />
  </Chart>
</Section>

<style>
  .chapters {
    --picture: 26px;
    display: grid;
    grid-template-columns: auto auto minmax(2rem, 1fr) auto;
    align-items: center;
    gap: 3px 8px;
    font-size: 0.9rem;
    font-weight: 600;
  }

  .latest {
    font-weight: 1000;
  }

  .bar {
    display: flex;
    height: 12px;
    overflow: hidden;
    border-radius: 6px;
    background: var(--paper-shade);
  }

  .bar span {
    background: var(--felt);
  }

  .bar .helped {
    background: var(--wood);
  }
</style>
