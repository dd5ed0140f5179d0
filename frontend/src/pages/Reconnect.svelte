<!-- @component Logging in to a source again. The page stays open meanwhile, with all that was typed in it. -->
<script lang="ts">
  import { api, BAD_INPUT, Refused } from "../api/client";
  import SetKey from "../settings/SetKey.svelte";
  import { logIn } from "../sources/login";
  import { loading } from "../state/loading.svelte";
  import { href } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";
  import type { Login } from "./login.svelte";
  import Notice from "./Notice.svelte";

  const WORDS = {
    lost: "has lost its login, so this page cannot reach it.",
    refused: "refused the new key too, so this page cannot reach it.",
    untried: "has a new key, which is not tried yet. Try again in the page.",
    back: "is connected again. Try again in the page.",
  };

  let { login, onreload }: { login: Login; onreload: () => void } = $props();
  let isAsking = $state(false);
  const sources = loading(() => api.GET("/api/sources"));
  const way = $derived(sources.value?.find((source) => source.slug === login.source)?.login);
  const isBack = $derived(login.state === "back");

  function reconnect() {
    if (way === "key") isAsking = true;
    else attempt(() => logIn(login.source).then(() => (login.state = "back")));
  }

  async function tryKey() {
    await login.tryNewKey();
    if (login.state === "refused") throw new Refused(BAD_INPUT, `@${login.source} refused that key`, "Copy it again.");
  }
</script>

{#if login.state}
  <Notice words="@{login.source} {WORDS[login.state]}" tone={isBack ? "good" : "waits"} role="alert">
    {#if isBack || login.state === "untried"}
      <button class="button" onclick={onreload}>Reload the page</button>
      <button class="button" onclick={() => (login.state = undefined)}>Dismiss</button>
    {:else if way}
      <button class="button" onclick={reconnect}>Reconnect</button>
    {:else}
      <a class="button" href={href("sources")}>Sources</a>
    {/if}
  </Notice>
{/if}

{#if isAsking}<SetKey name="@{login.source}" onset={tryKey} onclose={() => (isAsking = false)} />{/if}
