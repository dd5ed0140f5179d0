<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { toasts } from "../state/toasts.svelte";
  import { once } from "../ui/once";
  import Ticked from "../ui/Ticked.svelte";
</script>

<div class="stack toasts" role="status">
  {#each toasts.all as toast (toast)}
    <div class={["row toast", { bad: toast.isBad }]}>
      <span class="grow"><Ticked text={toast.text} /></span>
      {#if toast.offer}
        <button
          class="button"
          onclick={once(() => {
            toast.offer?.take();
            toasts.dismiss(toast);
          })}
        >
          {toast.offer.label}
        </button>
      {/if}
      <button class="button icon" aria-label="Dismiss" onclick={() => toasts.dismiss(toast)}><X /></button>
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 2;
    bottom: 20px;
    left: 50%;
    width: max-content;
    max-width: min(520px, 100vw - 24px);
    translate: -50%;
  }

  .toast {
    padding: 6px 6px 6px 14px;
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: 13px;
  }

  .bad {
    color: var(--bad);
  }

  @media (width < 720px) {
    .toasts {
      bottom: 68px;
    }
  }
</style>
