<!-- @component A whole screen that says one thing, with a picture and the ways onward. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    title: string;
    detail?: string;
    icon?: IconName;
    /** The address of a picture, in place of an icon. */
    picture?: string;
    night?: boolean;
    children?: Snippet;
  }

  let { title, detail, icon, picture, night = false, children }: Props = $props();
</script>

<main class={{ night }}>
  {#if picture}<img src={picture} alt="" />{:else if icon}<Icon name={icon} size="6rem" />{/if}
  <h1>{title}</h1>
  {#if detail}<p>{detail}</p>{/if}
  <div class="choices">{@render children?.()}</div>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: min(20px, 3vh);
    min-height: var(--screen-height);
    padding: 16px 24px;
    text-align: center;
  }

  .night {
    background:
      radial-gradient(circle, #fff8 1.5px, transparent 2px) 10px 20px / 130px 170px,
      radial-gradient(circle, #fff5 1px, transparent 2px) 60px 0 / 90px 110px,
      var(--night);
  }

  img {
    width: min(11rem, 32vh);
    aspect-ratio: 1;
    animation: pop 400ms var(--bounce);
  }

  h1 {
    font-size: 1.75rem;
  }

  p {
    max-width: 24rem;
    font-size: 1.15rem;
  }
</style>
