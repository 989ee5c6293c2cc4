<!-- @component Falls once over the nearest positioned box. -->
<script lang="ts">
  const PIECES = 28;
</script>

<div class="confetti">
  {#each { length: PIECES }}
    <i style:left="{Math.random() * 100}%" style:animation-delay="{Math.random() * 1.6}s"></i>
  {/each}
</div>

<style>
  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -20px;
    width: 9px;
    height: 14px;
    border-radius: 3px;
    background: var(--red);
    animation: fall 2.6s ease-in;
  }

  i:nth-child(4n + 1) {
    background: var(--yellow);
  }

  i:nth-child(4n + 2) {
    background: var(--green);
  }

  i:nth-child(4n + 3) {
    background: var(--blue);
  }

  @keyframes fall {
    to {
      rotate: 900deg;
      translate: 0 32rem;
    }
  }
</style>
