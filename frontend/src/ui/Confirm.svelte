<!-- @component A button that asks first, for something that cannot be taken back. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../text/catalogue';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import ErrorMessage from './ErrorMessage.svelte';
  import RequestButton from './RequestButton.svelte';

  interface Props extends ComponentProps<typeof Button> {
    question: string;
    detail: string;
    warning?: string | null;
    /** What the button in the dialog says, if that is not `label`. */
    action?: string;
    send: () => Promise<unknown>;
    onask?: () => void;
  }

  let { question, detail, warning = null, action, send, onask, ...button }: Props = $props();

  let asking = $state(false);

  const close = () => (asking = false);
</script>

<Button icon="trash" {...button} onclick={() => ((asking = true), onask?.())} />
{#if asking}
  <Dialog title={question} onclose={close}>
    <p class="centred">{detail}</p>
    <ErrorMessage error={warning} />
    <div class="choices">
      <Button icon="back" label={t('form-cancel')} onclick={close} />
      <RequestButton
        icon={button.icon ?? 'trash'}
        label={action ?? button.label}
        tone="danger"
        send={() => send().then(close)}
      />
    </div>
  </Dialog>
{/if}
