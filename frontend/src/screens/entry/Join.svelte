<!-- @component Joining by link or typed code. The code is used up only when its owner says yes. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { answer, api } from '../../api/client';
  import { Problem } from '../../api/problems';
  import type { Invited } from '../../api/types';
  import { router } from '../../router.svelte';
  import { session } from '../../sync/session.svelte';
  import { app, listed } from '../../text/app';
  import { join } from '../../text/entry';
  import { avatarPicture } from '../../ui/art';
  import Button from '../../ui/Button.svelte';
  import { Errand } from '../../ui/errand.svelte';
  import Form from '../../ui/Form.svelte';
  import Mishap from '../../ui/Mishap.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Doorway from './Doorway.svelte';
  import { enter, withZone } from './enter';

  let typed = $state(router.query('code') ?? '');
  let invited = $state.raw<Invited | null>(null);
  let spent = $state(false);

  const following = new Errand();
  const joining = new Errand();
  // Some will paste the whole link.
  const code = $derived(/code=(\w+)/.exec(typed)?.[1] ?? typed);

  async function preview(): Promise<void> {
    following.mishap = joining.mishap = null;
    invited = await answer(api.POST('/api/v1/auth/pair/preview', { body: { code } }));
  }

  async function followLink(): Promise<void> {
    await preview().catch((error: unknown) => {
      spent = error instanceof Problem && error.code === 'bad_code';
      throw error;
    });
  }

  const pair = async () =>
    enter(
      await withZone((time_zone) =>
        answer(api.POST('/api/v1/auth/pair', { body: { code, time_zone } })),
      ),
    );

  onMount(() => {
    if (typed) void following.run(followLink);
  });
</script>

{#if invited}
  <Notice
    picture={avatarPicture(invited.avatar)}
    title={join.question(invited.name)}
    detail={invited.family_name}
  >
    <div class="answers">
      {#if session.device}
        <p>{join.replaces(listed(session.device.players.map(({ name }) => name)))}</p>
      {/if}
      <Mishap errand={joining} />
      <Button icon="done" label={join.yes} tone="go" beckons onclick={() => joining.run(pair)} />
      <Button icon="close" label={join.no} onclick={() => (invited = null)} />
    </div>
  </Notice>
{:else if spent && session.player}
  <!-- People come back to the game by the link that they were first sent. -->
  <Notice
    picture={avatarPicture(session.player.avatar)}
    title={join.spent}
    detail={join.stillIn(session.player.name)}
  >
    <div class="answers"><Button icon="home" label={join.games} tone="go" href="/" /></div>
  </Notice>
{:else if !following.running}
  <Doorway title={join.title}>
    <div class="card">
      <Form action={join.next} icon="next" send={preview}>
        <TextField
          label={join.code}
          hint={join.codeHint}
          name="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          bind:value={typed}
        />
        <Mishap errand={following} />
      </Form>
    </div>
    <div class="choices"><Button icon="back" label={app.back} href="/" /></div>
  </Doorway>
{/if}

<style>
  .answers {
    display: grid;
    gap: 14px;
    width: min(20rem, 100vw - 48px);
    font-size: 1.25rem;
  }

  .answers :global(.go) {
    min-height: 72px;
    font-size: 1.5rem;
  }

  .card {
    font-size: 1.25rem;
  }

  .card :global(input) {
    font-size: 2rem;
    font-weight: 900;
    letter-spacing: 0.1em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
