<script lang="ts">
  import type { Person } from '../../api/types';
  import { t } from '../../text/catalogue';
  import { AVATARS } from '../../ui/art';
  import Avatar from '../../ui/Avatar.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';

  let { value = $bindable(), large = false }: { value: Person['avatar']; large?: boolean } =
    $props();
  const group = $props.id();
</script>

<div class={{ large }}>
  <Picks
    legend={t('avatar-legend')}
    quiet={large}
    width={large ? 'max(64px, 14%)' : 'max(44px, 14%)'}
    stretch
  >
    {#each AVATARS as avatar (avatar)}
      <Pick
        label={t(`avatar-names-${avatar}`)}
        pictureOnly
        {group}
        chosen={avatar === value}
        onpick={() => (value = avatar)}
      >
        <Avatar {avatar} size={large ? '56px' : '40px'} />
      </Pick>
    {/each}
  </Picks>
</div>

<style>
  div:not(.large) {
    --gap: 5px;
  }
</style>
