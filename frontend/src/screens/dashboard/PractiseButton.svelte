<!-- @component Puts a topic's lesson and puzzles first on a child's Home, or takes them off. -->
<script lang="ts">
  import type { Topic } from '../../api/dashboard';
  import { cancelPractice, startPractice } from '../../api/path';
  import { t } from '../../text/catalogue';
  import RequestButton from '../../ui/RequestButton.svelte';

  interface Props {
    child: string;
    topic: Topic;
    underWay: boolean;
    onchange: () => Promise<void>;
  }

  let { child, topic, underWay, onchange }: Props = $props();

  const send = () => (underWay ? cancelPractice : startPractice)(child, topic).then(onchange);
</script>

<RequestButton
  icon={underWay ? 'close' : 'puzzle'}
  label={underWay ? t('practice-cancel') : t('practice-start')}
  {send}
/>
