<!-- @component A modal, open for as long as it is rendered. Escape or a tap outside calls `onclose`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../text/catalogue';
  import Button from './Button.svelte';
  import TapShield from './TapShield.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** Shown above the title, for those who do not read. */
    picture?: Snippet;
    children: Snippet;
  }

  let { title, onclose, picture, children }: Props = $props();
  const titleId = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function cancel(event: Event): void {
    event.preventDefault();
    onclose();
  }
</script>

<dialog
  {@attach open}
  aria-labelledby={titleId}
  oncancel={cancel}
  onclick={(event) => event.target === event.currentTarget && onclose()}
>
  <div class="sheet stack">
    {#if picture}<div class="picture">{@render picture()}</div>{/if}
    <h2 id={titleId}>{title}</h2>
    {@render children()}
    <div class="close">
      <Button icon="close" label={t('app-close')} pictureOnly onclick={onclose} />
    </div>
  </div>
  <TapShield />
</dialog>

<style>
  dialog {
    width: min(26rem, 100vw - 24px);
    max-width: none;
    max-height: none;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    font-size: 1rem;
  }

  dialog::backdrop {
    background: rgb(6 30 22 / 0.62);
  }

  .sheet {
    position: relative;
    gap: 14px;
    max-height: calc(var(--screen-height) - 16px);
    padding: 18px 16px;
    overflow: auto;
    border: 5px solid var(--wood);
    border-radius: 26px;
    background: var(--paper);
    box-shadow: 0 7px 0 var(--wood-dark);
    color: var(--ink);
    animation: pop 220ms var(--bounce);
  }

  .picture {
    display: flex;
    justify-content: center;
  }

  h2 {
    font-size: 1.35rem;
    text-align: center;
  }

  /* Whatever comes first stays clear of the close button. */
  .sheet > :first-child {
    min-height: 36px;
    padding-inline: 40px;
  }

  .close {
    position: absolute;
    top: 8px;
    right: 8px;
  }
</style>
