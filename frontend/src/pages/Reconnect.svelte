<script lang="ts">
  import { api } from "../api/client";
  import SetKey from "../settings/SetKey.svelte";
  import { logIn } from "../sources/login";
  import { loading } from "../state/loading.svelte";
  import { href } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";

  let { slug, ondone }: { slug: string; ondone: () => void } = $props();
  let isAsking = $state(false);
  const sources = loading(() => api.GET("/api/sources"));
  const login = $derived(sources.value?.find((source) => source.slug === slug)?.login);
</script>

<div class="notice waits row wrap" role="alert">
  <span class="grow">@{slug} has lost its login, so this page cannot reach it.</span>
  {#if login}
    <button
      class="button"
      onclick={() => (login === "key" ? (isAsking = true) : attempt(() => logIn(slug).then(ondone)))}
    >
      Reconnect
    </button>
  {:else}
    <a class="button" href={href("sources")}>Sources</a>
  {/if}
</div>

{#if isAsking}<SetKey name="@{slug}" onset={ondone} onclose={() => (isAsking = false)} />{/if}
