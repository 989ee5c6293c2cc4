<script lang="ts">
  import { devices } from '../../text/parents';
  import Section from '../../ui/Section.svelte';
  import Pin from '../settings/Pin.svelte';
  import DeviceList from './DeviceList.svelte';
  import ParentFrame from './ParentFrame.svelte';
</script>

<ParentFrame title={devices.title}>
  <Section icon="phone" title={devices.signedIn}>
    <p class="hint">{devices.about}</p>
    <DeviceList />
  </Section>
  <Pin />
</ParentFrame>
