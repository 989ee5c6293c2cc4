<!-- @component Every lesson by its picture, with a star on those that are done. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import TileRow from '../../board/TileRow.svelte';
  import Guide from '../../guide/Guide.svelte';
  import { tacticPictures } from '../../play/message';
  import { lessonsDone } from '../../sync/progress/milestones';
  import { FIRST_LESSON } from '../../learning/teaching';
  import { t } from '../../text/catalogue';
  import { stickerPicture } from '../../ui/art';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import { course } from '../../learning/course';

  let { player }: { player: Player } = $props();

  const done = $derived(lessonsDone(player));
  const next = $derived(course.find(({ name }) => !done.includes(name))?.name);
</script>

<main class="page">
  <TopBar title={t('lessons-title')}>
    <Guide text={t('lessons-choose')} pointsAt="[data-next]" small />
  </TopBar>
  <ol>
    {#each course as { name, tactic, example, icon } (name)}
      <li>
        <Button
          label={t(`lesson-${name}-title`)}
          big
          tone={name === next ? 'go' : 'plain'}
          pulses={name === next}
          data-next={name === next ? '' : undefined}
          href="/lessons/{name}"
        >
          <span class="felt">
            <TileRow tiles={example} />
            {#if icon || name === FIRST_LESSON}
              <span class="tactic corner"><Icon name={icon ?? 'flag'} size="22px" /></span>
            {:else if !tactic}
              <span class="tactic corner steps">
                {#each { length: name === 'two-steps' ? 2 : 3 }}<Icon
                    name="hand"
                    size="22px"
                  />{/each}
              </span>
            {:else if tactic !== 'lay' || name === 'opening'}
              <span class="tactic corner">
                <Icon name={tacticPictures[tactic].icon ?? 'swap'} size="22px" />
              </span>
            {/if}
          </span>
          {#if done.includes(name)}<img
              width="46"
              height="46"
              src={stickerPicture('star')}
              alt={t('lessons-done')}
            />{/if}
        </Button>
      </li>
    {/each}
  </ol>
  <div class="choices"><Button icon="people" label={t('how-to-title')} href="/how-to" /></div>
</main>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 45%), 1fr));
    gap: 12px;
  }

  li {
    display: grid;
  }

  li > :global(.button.big) {
    position: relative;
    padding: 8px;
  }

  .felt {
    --tile: 28px;
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 78px;
    border-radius: 12px;
    background: var(--felt);
  }

  .tactic {
    top: -4px;
    left: -4px;
    background: var(--sky);
  }

  .steps {
    border-radius: 15px;
  }

  img {
    position: absolute;
    top: -10px;
    right: -6px;
  }
</style>
