<!-- @component Asks before something that cannot be taken back. -->
<script lang="ts">
  import { forms } from '../text/app';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { Errand } from './errand.svelte';
  import type { IconName } from './icons';
  import Mishap from './Mishap.svelte';

  interface Props {
    title: string;
    detail: string;
    action: string;
    icon: IconName;
    send: () => Promise<unknown>;
    onclose: () => void;
  }

  let { title, detail, action, icon, send, onclose }: Props = $props();

  const errand = new Errand();
</script>

<Dialog {title} {onclose}>
  <p>{detail}</p>
  <Mishap {errand} />
  <div class="choices">
    <Button icon="back" label={forms.cancel} onclick={onclose} />
    <Button {icon} label={action} tone="danger" onclick={() => errand.run(send)} />
  </div>
</Dialog>

<style>
  p {
    text-align: center;
  }
</style>
