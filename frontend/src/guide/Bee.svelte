<!-- @component The guide, `--bee` wide. Each new `line` sets her talking; then she comes to rest. -->
<script lang="ts">
  import type { Mood } from './mood';

  let { mood = 'calm', line = '' }: { mood?: Mood; line?: unknown } = $props();

  const FACES: Record<Mood, { brows: string; mouth: string; arms: string }> = {
    calm: { brows: '', mouth: 'M42 57h16q-1 10-8 10t-8-10z', arms: 'M30 72L17 79M70 70L87 58' },
    think: {
      brows: 'M30 33q6-5 11-2M59 34h11',
      mouth: 'M46 61q5-3 10 0q-5 3-10 0z',
      arms: 'M30 72L17 79M72 78L66 69',
    },
    cheer: { brows: '', mouth: 'M39 55h22q-1 14-11 14t-11-14z', arms: 'M30 70L10 52M70 70L90 52' },
    groan: {
      brows: 'M30 37l10-5M70 37l-10-5',
      mouth: 'M44 65q0-8 6-8t6 8z',
      arms: 'M30 76L20 64M70 76L80 64',
    },
  };

  const face = $derived(FACES[mood]);
  const hands = $derived([...face.arms.matchAll(/L(\d+) (\d+)/g)]);
</script>

{#key line}
  <svg class={mood} viewBox="0 0 100 100" aria-hidden="true" data-mood={mood}>
    <g class="wings" fill="#dff5ff" stroke="#8fd0f2" stroke-width="2.5">
      <path d="M30 58C2 62-4 26 12 24s22 20 18 34M70 58c28 4 34-32 18-34S66 44 70 58" />
    </g>
    <path d={face.arms} stroke="#33261c" stroke-width="4" />
    <ellipse cx="50" cy="77" rx="22" ry="20" fill="#ffb81f" />
    <path d="M30 78q20 11 40 0M38 90q12 5 24 0" fill="none" stroke="#4a3324" stroke-width="6" />
    <path d="M41 22q-1-10-8-13M59 22q1-10 8-13" fill="none" stroke="#4a3324" stroke-width="3" />
    <circle cx="31" cy="8" r="5.5" fill="#ee3d5b" /><circle cx="69" cy="8" r="5.5" fill="#38b6ff" />
    <ellipse cx="50" cy="47" rx="32" ry="28" fill="#ffd23f" stroke="#e9a400" stroke-width="2" />
    <path d="M36 22q14-7 28 0q-3 8-10 4q-4 7-8 0q-7 4-10-4" fill="#4a3324" />
    <path d="M24 57h5M71 57h5" stroke="#ff8f7a" stroke-width="8" />
    {#if mood === 'cheer'}
      <path d="M31 47q6-11 12 0M57 47q6-11 12 0" fill="none" stroke="#33261c" stroke-width="4" />
    {:else}
      <g class="eyes">
        <path d="M37 43v4M63 43v4" stroke="#33261c" stroke-width="11" />
        <path d="M39 42h.01M65 42h.01" stroke="#fff" stroke-width="4.5" />
      </g>
    {/if}
    <path d={face.brows} fill="none" stroke="#4a3324" stroke-width="2.5" />
    <path class="mouth" d={face.mouth} fill="#a3203a" stroke="#a3203a" stroke-width="2" />
    {#each hands as [, cx, cy], at (at)}
      <circle {cx} {cy} r="6" fill="#fff" stroke="#33261c" stroke-width="2" />
    {/each}
  </svg>
{/key}

<style>
  svg {
    display: block;
    flex: none;
    width: var(--bee, 3rem);
    height: var(--bee, 3rem);
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
    animation: hover 1.2s ease-in-out 2;
  }

  .wings,
  .eyes,
  .mouth {
    transform-box: fill-box;
    transform-origin: center;
  }

  .wings {
    animation: flutter 160ms 12;
  }

  .eyes {
    animation: blink 2.4s 2;
  }

  .mouth {
    transform-origin: top;
    animation: talk 280ms 7;
  }

  .cheer {
    animation: cheer 500ms ease-in-out 4;
  }

  .think {
    rotate: -7deg;
  }

  .think .eyes {
    translate: 2px -2px;
  }

  .groan {
    animation: wiggle 400ms ease-in-out 2;
  }

  @keyframes hover {
    50% {
      translate: 0 -6%;
    }
  }

  @keyframes flutter {
    50% {
      scale: 0.86 1;
    }
  }

  @keyframes talk {
    50% {
      scale: 0.9 0.35;
    }
  }

  @keyframes blink {
    90%,
    100% {
      scale: 1;
    }
    95% {
      scale: 1 0.1;
    }
  }
</style>
