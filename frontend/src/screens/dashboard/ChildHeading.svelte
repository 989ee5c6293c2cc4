<script lang="ts">
  import Avatar from '../../ui/Avatar.svelte';

  let { child, detail }: { child: { name: string; avatar: string }; detail: string } = $props();
</script>

<div class="heading">
  <Avatar avatar={child.avatar} size="3.75rem" />
  <div>
    <h2>{child.name}</h2>
    <p class="hint">{detail}</p>
  </div>
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  h2 {
    font-size: 1.35rem;
  }
</style>
