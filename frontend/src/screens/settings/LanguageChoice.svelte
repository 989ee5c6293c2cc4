<!-- @component Each language under its own name, so that whoever reads only that one finds it. -->
<script lang="ts">
  import { LANGUAGES, t } from '../../text/catalogue';
  import { languageName } from '../../text/languages';
  import Pick from '../../ui/Pick.svelte';
  import Picks from '../../ui/Picks.svelte';

  let { value = $bindable(), quiet = false }: { value: string; quiet?: boolean } = $props();
  const group = $props.id();
</script>

<Picks legend={t('language-label')} {quiet} width="6rem" stretch>
  {#each LANGUAGES as language (language)}
    <Pick
      label={languageName(language)}
      lang={language}
      {group}
      chosen={value === language}
      onpick={() => (value = language)}
    />
  {/each}
</Picks>
