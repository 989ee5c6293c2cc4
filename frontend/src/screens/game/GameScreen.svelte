<script lang="ts">
  import Lost from '../Lost.svelte';
</script>

<Lost />
