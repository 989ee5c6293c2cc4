<script lang="ts">
  import { untrack } from 'svelte';
  import { answer, api } from '../../api/client';
  import type { Person } from '../../api/types';
  import { family, newPlayer, roles } from '../../text/parents';
  import { AVATARS } from '../../ui/art';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import AvatarPicker from '../settings/AvatarPicker.svelte';
  import NameField from '../settings/NameField.svelte';

  interface Props {
    everyone: Person[];
    onadded: (person: Person) => void;
    onclose: () => void;
  }

  let { everyone, onadded, onclose }: Props = $props();

  const ROLES = ['child', 'relative', 'parent'] as const;
  const unused = untrack(() => AVATARS.find((a) => everyone.every(({ avatar }) => avatar !== a)));

  const body = $state<Pick<Person, 'name' | 'role' | 'avatar'>>({
    name: '',
    role: 'child',
    avatar: unused ?? AVATARS[0],
  });

  const send = async () => onadded(await answer(api.POST('/api/v1/players', { body })));
</script>

<Dialog title={family.add} {onclose}>
  <Form action={newPlayer.add} icon="plus" {send}>
    <NameField label={newPlayer.name} bind:value={body.name} />
    <Choice
      legend={newPlayer.role}
      hint={newPlayer.roleHints[body.role]}
      options={ROLES.map((value) => ({ value, label: roles[value] }))}
      bind:value={body.role}
    />
    <AvatarPicker bind:value={body.avatar} />
  </Form>
</Dialog>
