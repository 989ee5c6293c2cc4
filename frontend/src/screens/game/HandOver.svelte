<!-- @component Between two players of one device. No rack is on screen until the next has it. -->
<script lang="ts">
  import type { Player } from '../../api/types';
  import { about } from '../../guide/animals';
  import Guide from '../../guide/Guide.svelte';
  import { session } from '../../sync/session/session.svelte';
  import { t } from '../../text/catalogue';
  import { avatarPicture } from '../../ui/art';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import RequestButton from '../../ui/RequestButton.svelte';

  type Sitter = Record<'id' | 'name' | 'avatar', string>;

  let { from, to, onstay }: { from: Player; to: Sitter; onstay: () => void } = $props();
  const title = $derived(about(to, (name) => t('hand-over-title', { name })));
</script>

<Notice picture={avatarPicture(to.avatar)} title={title.text}>
  <div class="take">
    <RequestButton
      icon="hand"
      label={t('hand-over-take', { name: to.name })}
      tone="go"
      pulses
      data-take-over
      {@attach (button: HTMLElement) => button.focus()}
      send={() => session.switchTo(to.id)}
    >
      <Avatar avatar={to.avatar} size="3rem" />
    </RequestButton>
  </div>
  <Button icon="home" label={t('app-home')} pictureOnly href="/" />
  <Button label={t('hand-over-stay', { name: from.name })} onclick={onstay}>
    <Avatar avatar={from.avatar} size="1.7rem" />
  </Button>
  <Guide text={title.spoken} pointsAt="[data-take-over]" small />
</Notice>

<style>
  .take {
    flex-basis: 100%;
    margin-bottom: 4vh;
    font-size: 1.4rem;
  }
</style>
