<script lang="ts">
  import { t } from '../../text/catalogue';
  import Section from '../../ui/Section.svelte';
  import Pin from '../settings/Pin.svelte';
  import Trips from '../trips/Trips.svelte';
  import DeviceList from './DeviceList.svelte';
  import OpenCodes from './OpenCodes.svelte';
  import ParentFrame from './ParentFrame.svelte';
</script>

<ParentFrame title={t('devices-title')}>
  <Section icon="phone" title={t('devices-signed-in')}>
    <p class="hint">{t('devices-about')}</p>
    <DeviceList />
  </Section>
  <OpenCodes />
  <Trips />
  <Pin />
</ParentFrame>
