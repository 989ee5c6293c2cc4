<!-- @component Shown in place of the table while a child's moves must wait for the morning. -->
<script lang="ts">
  import Repeat from '../../play/Repeat.svelte';
  import { session } from '../../sync/session.svelte';
  import { app } from '../../text/app';
  import { bedtime } from '../../text/game';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { until, readAloud }: { until: Date; readAloud: boolean } = $props();

  const CHECK_MS = 30_000;

  // The server says when bedtime is over: a parent may end it early, and a child can set a clock.
  $effect(() => {
    const timer = setInterval(() => document.hidden || session.refresh(), CHECK_MS);
    return () => clearInterval(timer);
  });
</script>

<Notice night picture="/art/moon.svg" title={bedtime.title} detail={bedtime.detail(until)}>
  <Button icon="home" label={app.home} tone="sun" href="/" />
  <Repeat text="{bedtime.title} {bedtime.detail(until)}" {readAloud} />
</Notice>
