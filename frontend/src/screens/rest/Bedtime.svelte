<!-- @component Shown in place of the table while a child's moves must wait for the morning. -->
<script lang="ts">
  import Guide from '../../guide/Guide.svelte';
  import { session } from '../../sync/session/session.svelte';
  import { t } from '../../text/catalogue';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';

  interface Props {
    until: Date;
    /** Whether a move came too late. */
    refused?: boolean;
  }

  let { until, refused = false }: Props = $props();

  const detail = $derived(t(refused ? 'bedtime-refused' : 'bedtime-detail', { until }));

  const CHECK_MS = 30_000;

  // The server says when bedtime is over: a parent may end it early, and a child can set a clock.
  $effect(() => {
    const timer = setInterval(() => document.hidden || session.refresh(), CHECK_MS);
    return () => clearInterval(timer);
  });
</script>

<Notice night picture="/art/moon.svg" title={t('bedtime-title')} {detail}>
  <Button icon="home" label={t('app-home')} tone="sun" href="/" />
  <Guide small text="{t('bedtime-title')} {t('bedtime-spoken', { refused })}" />
</Notice>
