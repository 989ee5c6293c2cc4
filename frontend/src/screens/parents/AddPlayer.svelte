<script lang="ts">
  import { untrack } from 'svelte';
  import { api, unwrap } from '../../api/client';
  import type { Person } from '../../api/types';
  import { t } from '../../text/catalogue';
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

  const send = async () => onadded(await unwrap(api.POST('/api/v1/players', { body })));
</script>

<Dialog title={t('family-add')} {onclose}>
  <Form action={t('new-player-add')} icon="plus" {send}>
    <NameField label={t('new-player-name')} bind:value={body.name} />
    <Choice
      legend={t('new-player-role')}
      hint={t(`new-player-role-hints-${body.role}`)}
      options={ROLES.map((value) => ({ value, label: t(`role-${value}`) }))}
      bind:value={body.role}
    />
    <AvatarPicker bind:value={body.avatar} />
  </Form>
</Dialog>
