<script lang="ts">
  import { sendSticker } from '../../api/games';
  import { stickers } from '../../text/game';
  import { stickerPicture, STICKERS } from '../../ui/art';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Mishap from '../../ui/Mishap.svelte';

  let { game, onclose }: { game: string; onclose: () => void } = $props();

  const errand = new Errand();
</script>

<Dialog title={stickers.send} {onclose}>
  <div>
    {#each STICKERS as sticker (sticker)}
      <Button
        label={stickers.names[sticker]}
        pictureOnly
        onclick={() => errand.run(() => sendSticker(game, sticker).then(onclose))}
      >
        <img src={stickerPicture(sticker)} alt="" />
      </Button>
    {/each}
  </div>
  <Mishap {errand} />
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
  }

  img {
    width: 64px;
    height: 64px;
    margin: 10px;
  }
</style>
