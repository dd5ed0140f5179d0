<!-- @component Audio or a picture. It is fetched by script, because only a script can send the token. -->
<script lang="ts">
  import { api } from "../api/client";
  import { Loaded } from "../state/work.svelte";
  import Problem from "../ui/Problem.svelte";
  import { nameOf } from "../words";
  import { mediaType } from "./media";

  let { path, width }: { path: string; width?: string } = $props();
  let src = $state<string>();
  const type = $derived(mediaType(path));
  const content = new Loaded<Blob>(() =>
    api.GET("/api/file/content", { params: { query: { path } }, parseAs: "blob" }),
  );
  content.load();

  $effect(() => {
    if (!content.value) return;
    const made = (src = URL.createObjectURL(new Blob([content.value], { type })));
    return () => URL.revokeObjectURL(made);
  });
</script>

<Problem of={content.refusal} />
{#if src && type?.startsWith("audio")}
  <audio controls {src} aria-label={nameOf(path)}></audio>
{:else if src}
  <img {src} {width} alt={nameOf(path)} />
{/if}

<style>
  audio {
    display: block;
    width: 100%;
    height: 36px;
  }

  img {
    align-self: start;
    max-width: 100%;
    border-radius: var(--radius);
  }
</style>
