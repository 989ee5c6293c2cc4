<!-- @component How well a bot plays, in stars. Buddy, who keeps level with you, has a heart. -->
<script lang="ts">
  import { t } from '../../text/catalogue';
  import { BOTS } from '../../ui/art';

  let { bot }: { bot: (typeof BOTS)[number] } = $props();
</script>

<span role="img" aria-label={t(`new-game-levels-${bot}-detail`)} class={{ heart: bot === 'buddy' }}>
  {#each { length: bot === 'buddy' ? 1 : BOTS.indexOf(bot) + 1 }, at (at)}<i></i>{/each}
</span>

<style>
  span {
    display: flex;
    order: 1;
  }

  i {
    width: 13px;
    height: 13px;
    background: var(--wood-dark);
    mask: url('/art/stickers/star.svg') center / contain;
  }

  .heart i {
    background: var(--red);
    mask-image: url('/art/stickers/heart.svg');
  }
</style>
