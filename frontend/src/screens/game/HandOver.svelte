<!-- @component Between two players of one device. No rack is on screen until the next has it. -->
<script lang="ts">
  import type { Person, Player } from '../../api/types';
  import { session } from '../../sync/session.svelte';
  import { app } from '../../text/app';
  import { handOver } from '../../text/game';
  import { avatarPicture } from '../../ui/art';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Repeat from '../../play/Repeat.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Mishap from '../../ui/Mishap.svelte';

  let { from, to, onstay }: { from: Player; to: Person; onstay: () => void } = $props();

  const errand = new Errand();
  const title = $derived(handOver.title(to.name));
</script>

<Notice picture={avatarPicture(to.avatar)} {title}>
  <div class="take">
    <Button
      icon="hand"
      label={handOver.take(to.name)}
      tone="go"
      beckons
      {@attach (button: HTMLElement) => button.focus()}
      onclick={() => errand.run(() => session.switchTo(to.id))}
    >
      <Avatar avatar={to.avatar} size="3rem" />
    </Button>
  </div>
  <Button icon="home" label={app.home} pictureOnly href="/" />
  <Button label={handOver.stay(from.name)} onclick={onstay}>
    <Avatar avatar={from.avatar} size="1.7rem" />
  </Button>
  <Repeat text={title} readAloud={from.read_aloud} />
  <Mishap {errand} />
</Notice>

<style>
  .take {
    flex-basis: 100%;
    margin-bottom: 4vh;
    font-size: 1.4rem;
  }
</style>
